//! What a stage of the ladder came to.

use crate::engine::Summary;
use crate::games::ladder::{Climb, Gain, MOST_STARS, Stage};
use crate::ui::theme::Tone;
use crate::ui::widgets::text::stars;

pub struct Climbed {
    pub gain: Gain,
    /// The place of the stage to go on to.
    pub next: Option<usize>,
    boss: Option<String>,
}

impl Climbed {
    /// Adds the `round` of `stage` to `climb`.
    pub fn new(stage: &Stage, round: &Summary, climb: &mut Climb) -> Self {
        let before = std::mem::replace(climb, climb.after(stage, round));
        let gain = Gain::of(stage, round, &before, climb);
        let next = climb.next_after(stage).filter(|_| gain.stars > 0 || stage.is_optional());
        Self { gain, next, boss: stage.is_boss.then(|| stage.name.clone()) }
    }

    fn beaten(&self) -> Option<&str> {
        self.boss.as_deref().filter(|_| self.gain.stars > 0)
    }

    pub fn is_triumph(&self) -> bool {
        self.gain.stars == MOST_STARS || self.gain.promotion.is_some() || self.beaten().is_some()
    }

    pub fn headline(&self) -> (String, Tone) {
        let Gain { stars: won, promotion, advice, .. } = &self.gain;
        let victory = self.beaten().map(|boss| format!(" You beat {boss}!")).unwrap_or_default();
        let rank = promotion.map(|rank| format!("New rank: {}!", rank.name));
        let words = rank.or(advice.clone()).unwrap_or("Every star!".into());
        (
            format!("{}{victory} {words}", stars(*won)),
            if *won > 0 { Tone::Cheer } else { Tone::Near },
        )
    }

    pub fn opened(&self) -> Option<String> {
        match &self.gain.opened[..] {
            [] => None,
            [only] => Some(format!("Opened: {only}.")),
            many => Some(format!("Opened {} stages.", many.len())),
        }
    }
}
