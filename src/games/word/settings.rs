//! The word game's settings.

use super::score::PENALTY_RATE;
use super::spelling::{LONGEST, SHORTEST};
use super::vocabulary::Vocabulary;
use crate::settings::{Flag, Setting, Settings, Whole, settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub length: u8,
    pub max_guesses: u8,
    pub hard: bool,
    pub penalty: bool,
    pub penalty_rate: f64,
    /// No setting, but an own list keeps its rounds apart as one would.
    pub vocabulary: Vocabulary,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            length: 5,
            max_guesses: 6,
            hard: false,
            penalty: true,
            penalty_rate: 0.1,
            vocabulary: Vocabulary::BuiltIn,
        }
    }
}

impl Settings for Rules {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            "length" => length: Whole(SHORTEST as u8, LONGEST as u8),
            "max_guesses" => max_guesses: Whole(1, 100),
            "hard" => hard: Flag,
            "penalty" => penalty: Flag,
            "penalty_rate" => penalty_rate: PENALTY_RATE,
        }
    }
}
