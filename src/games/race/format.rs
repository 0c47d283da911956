//! Rules that can be raced.

use crate::engine::Seed;
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::rules::Deal;
use crate::games::rounds::list::AnyRules;
use crate::games::rounds::round::Round;
use crate::settings::SettingError;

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

    /// That of every round on this format, but for the seed.
    pub fn origin(&self) -> Origin {
        Origin { preset: self.preset.clone(), ..Origin::default() }
    }

    pub fn deal(&self, seed: Seed) -> Result<Round, SettingError> {
        Ok(Round::new(Origin { seed, ..self.origin() }, self.rules.deal(Deal::seeded(seed))?))
    }
}
