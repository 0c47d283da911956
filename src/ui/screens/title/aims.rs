//! What a format's card gives a player to aim for: its stars, and a storm's later waves.

use ratatui::text::{Line, Span};

use crate::games::storm::BOSS_EVERY;
use crate::games::{AnyRules, FormatStars};
use crate::session::Profile;
use crate::settings::Value;
use crate::store::OptionsOf;
use crate::ui::context::Context;
use crate::ui::route::Go;
use crate::ui::theme::Tone;

const WAVE: &str = "wave";

#[derive(Default)]
pub struct Aims {
    stars: Option<FormatStars>,
    later_start: Option<LaterStart>,
}

/// For a player who has got past a storm's first wave.
#[derive(Clone, Copy)]
pub struct LaterStart {
    of: OptionsOf,
    first_wave: u32,
    furthest: u32,
}

impl Aims {
    pub fn read(profile: &Profile, rules: &AnyRules) -> Self {
        let first_wave = rules.values().into_iter().find_map(|setting| match setting {
            (WAVE, Value::Whole(wave)) => u32::try_from(wave).ok(),
            _ => None,
        });
        let later_start = first_wave.and_then(|first_wave| {
            let furthest = profile.furthest_wave(rules)?;
            Some(LaterStart { of: OptionsOf::Game(rules.kind()), first_wave, furthest })
        });
        Self { stars: profile.format_stars(rules, None), later_start }
    }

    pub fn later_start(&self) -> Option<LaterStart> {
        self.later_start
    }

    /// `★ 9   ☆☆ 14   ☆☆☆ 20`, and then how to start later.
    pub fn lines(&self, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let (theme, mut lines) = (cx.theme, Vec::new());
        if let Some(FormatStars { marks, won }) = self.stars {
            let gap = if width >= 36 { "    " } else { " " };
            let mark = |(count, score)| {
                let (star, style) = if count <= won {
                    ("★", theme.strong(Tone::Cheer))
                } else {
                    ("☆", theme.ink(Tone::Plain))
                };
                Span::styled(format!("{} {score}{gap}", star.repeat(count)), style)
            };
            lines.push((1..).zip(marks.scores).map(mark).collect());
        }
        if let Some(start) = self.later_start {
            let (key, verb) = cx.taps.wording(("w ", "picks a"), ("", "Pick a"));
            let text = format!("{verb} start: wave 1-{}", start.furthest);
            let key = Span::styled(key, theme.strong(Tone::Accent));
            lines.push(Line::from(vec![key, Span::styled(text, theme.ink(Tone::Muted))]));
        }
        lines
    }
}

impl LaterStart {
    /// The waves with a boss come in turn, then the furthest, and then the first again. Each first
    /// wave has its own high scores, so there are few to choose from.
    fn next(self) -> u32 {
        match self.first_wave < self.furthest {
            true => (self.first_wave + 1).next_multiple_of(BOSS_EVERY).min(self.furthest),
            false => 1,
        }
    }

    pub fn step(self, cx: &mut Context) -> Go {
        let set = cx.set_option(self.of, WAVE, Value::Whole(self.next().into()));
        cx.attempt(set.map(|()| Go::Stay))
    }
}
