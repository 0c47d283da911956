//! Rules that can be raced.

use crate::engine::Seed;
use crate::games::list::AnyRules;
use crate::games::origin::{Mode, Origin};
use crate::games::round::Round;
use crate::games::rules::Deal;
use crate::settings::SettingError;

/// Rules under which a seed alone gives every player the same questions.
#[derive(Clone, Debug, PartialEq)]
pub struct Course(AnyRules);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CourseError {
    #[error("{0} can't be raced: only a game of questions can")]
    NoQuestions(&'static str),
    #[error("a drill can't be raced: its questions are picked for one player")]
    Drill,
}

impl Course {
    pub fn new(rules: AnyRules, mode: Mode) -> Result<Self, CourseError> {
        match (rules.questions(), mode) {
            (None, _) => Err(CourseError::NoQuestions(rules.kind().about().title)),
            (Some(_), Mode::Seeded) => Ok(Self(rules)),
            (Some(_), _) => Err(CourseError::Drill),
        }
    }

    pub fn rules(&self) -> &AnyRules {
        &self.0
    }

    pub fn deal(&self, seed: Seed) -> Result<Round, SettingError> {
        Ok(Round::new(Origin { seed, ..Origin::default() }, self.0.deal(Deal::seeded(seed))?))
    }
}
