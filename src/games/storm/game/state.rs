//! What a storm is made of, and what a front end may read of it.

use crate::engine::{Ending, Millis, PlayVersion, Score, Seed};
use crate::games::storm::clock::Ticks;
use crate::games::storm::dealer::Dealer;
use crate::games::storm::gun::Gun;
use crate::games::storm::log::TurnLog;
use crate::games::storm::meteor::Meteor;
use crate::games::storm::points::Streak;
use crate::games::storm::settings::Rules;
use crate::games::storm::sky::Sky;
use crate::games::storm::wave::{Wave, WaveTally};
use crate::questions::{Question, Source};
use crate::settings::SettingError;

/// How long the answer to a landed meteor is shown.
const ANSWER_SHOWN_FOR: Millis = Millis(4000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WavePhase {
    Opening,
    Falling,
    Breather { until: Millis },
    Over(Ending),
}

#[derive(Clone, Debug)]
pub struct Storm {
    pub(super) version: PlayVersion,
    pub(super) rules: Rules,
    pub(super) seed: Seed,
    pub(super) dealer: Dealer,
    pub(super) phase: WavePhase,
    pub(super) wave: Wave,
    pub(super) sky: Sky,
    /// When the next meteor comes at the latest, by the sky's clock.
    pub(super) next_arrival: Ticks,
    pub(super) gun: Gun,
    pub(super) log: TurnLog,
    pub(super) points: usize,
    pub(super) streak: Streak,
    /// Whether the latest hit took only a small part of the gap.
    pub(super) quick: bool,
    pub(super) lives: u8,
    pub(super) bombs: u8,
    pub(super) last_landed: Option<(Millis, Meteor)>,
    /// Whether the clock was stopped with a question in the sky.
    pub(super) paused: bool,
}

impl Storm {
    pub const MAX_BOMBS: u8 = 3;

    pub fn new(rules: Rules, seed: Seed, source: Source) -> Result<Self, SettingError> {
        let mut dealer = Dealer::new((!rules.climb).then_some(&rules.ask), seed, source)?;
        // Passing over the earlier waves gives each wave the same questions from any start.
        for skipped in 1..rules.wave {
            Wave::new(&rules, seed, skipped, || dealer.draw(skipped));
        }
        Ok(Self {
            wave: Wave::new(&rules, seed, rules.wave, || dealer.deal(rules.wave)),
            version: PlayVersion::default(),
            lives: rules.lives,
            rules,
            seed,
            dealer,
            phase: WavePhase::Opening,
            sky: Sky::default(),
            next_arrival: 0,
            gun: Gun::default(),
            log: TurnLog::default(),
            points: 0,
            streak: Streak::default(),
            quick: false,
            bombs: 0,
            last_landed: None,
            paused: false,
        })
    }

    /// The same storm, to be graded by the rules of play of `version`.
    pub fn under(self, version: PlayVersion) -> Self {
        Self { version, ..self }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The sky at `now`, lowest meteor first.
    pub fn meteors(&self, now: Millis) -> impl Iterator<Item = Meteor> {
        self.sky.meteors().iter().map(move |falling| self.sky.meteor_at(falling, now))
    }

    /// The wave in play, or in a breather the one just ended.
    pub fn wave(&self) -> &Wave {
        &self.wave
    }

    pub fn score(&self) -> Score {
        Score::each(self.points)
    }

    pub fn streak(&self) -> Streak {
        self.streak
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn bombs(&self) -> u8 {
        self.bombs
    }

    /// When the jam ends, if the gun is jammed at `now`.
    pub fn jammed_until(&self, now: Millis) -> Option<Millis> {
        Some(self.gun.jammed_until()).filter(|&until| now < until)
    }

    /// When slow time ends, if it is slow at `now`.
    pub fn slow_until(&self, now: Millis) -> Option<Millis> {
        Some(self.sky.clock.slow_until()).filter(|&until| now < until)
    }

    /// Between waves: when the next begins, and how the last went.
    pub fn breather(&self) -> Option<(Millis, WaveTally)> {
        let WavePhase::Breather { until } = self.phase else { return None };
        Some((until, self.wave.tally))
    }

    /// The meteor that landed last, for as long as its answer is to be shown, and when that ends.
    pub fn last_landed(&self, now: Millis) -> Option<(Millis, &Meteor)> {
        let (landed_at, meteor) = self.last_landed.as_ref()?;
        Some((*landed_at + ANSWER_SHOWN_FOR, meteor)).filter(|&(until, _)| now < until)
    }

    /// The `count` fastest hits, each timed from its appearing, fastest first.
    pub fn fastest(&self, count: usize) -> impl Iterator<Item = (Millis, &Question)> {
        self.log.fastest(count)
    }
}
