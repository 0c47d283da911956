//! Rules that can be raced.

use crate::engine::{Millis, Seed};
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::rules::Deal;
use crate::games::rounds::list::AnyRules;
use crate::games::rounds::round::Round;
use crate::settings::{SettingError, Value};

/// With less time left than this, a race is not worth joining.
const SHORTEST_LATE_ROUND: u32 = 5;

/// Rules under which a seed alone gives every player the same questions.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceFormat {
    rules: AnyRules,
    /// What the rules are called.
    preset: Option<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RaceFormatError {
    #[error("{0} can't be raced: only a game of questions can")]
    NoQuestions(&'static str),
    #[error("a drill can't be raced: its questions are picked for one player")]
    Drill,
}

impl RaceFormat {
    pub fn new(rules: AnyRules, mode: Mode) -> Result<Self, RaceFormatError> {
        match (rules.questions(), mode) {
            (None, _) => Err(RaceFormatError::NoQuestions(rules.kind().about().title)),
            (Some(_), Mode::Seeded) => Ok(Self { rules, preset: None }),
            (Some(_), _) => Err(RaceFormatError::Drill),
        }
    }

    pub fn called(self, preset: Option<String>) -> Self {
        Self { preset, ..self }
    }

    pub fn rules(&self) -> &AnyRules {
        &self.rules
    }

    /// The same questions for a latecomer, in the whole seconds that are left after `elapsed`.
    /// Only a game that counts down can be joined late.
    pub fn for_time_left(&self, elapsed: Millis) -> Option<(u32, Self)> {
        let countdown = self.deal(Seed::default()).ok()?.game().playable().countdown()?;
        let seconds = u32::try_from((countdown - elapsed).0 / 1000).ok()?;
        let shortened = self.lasting(seconds).ok().filter(|_| seconds >= SHORTEST_LATE_ROUND)?;
        Some((seconds, shortened))
    }

    /// These rules with another countdown, which makes them no longer the preset.
    pub fn lasting(&self, seconds: u32) -> Result<Self, SettingError> {
        let changes = [("seconds".into(), Value::Whole(seconds.into()))].into();
        Ok(Self { rules: self.rules.clone().with(&changes)?, preset: None })
    }

    /// That of every round in this format, but for the seed.
    pub fn origin(&self) -> Origin {
        Origin { preset: self.preset.clone(), ..Origin::default() }
    }

    pub fn deal(&self, seed: Seed) -> Result<Round, SettingError> {
        Ok(Round::new(Origin { seed, ..self.origin() }, self.rules.deal(Deal::seeded(seed))?))
    }
}
