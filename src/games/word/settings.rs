//! The word game's settings.

use super::score::PENALTY_RATE;
use super::spelling::{LONGEST, SHORTEST};
use super::vocabulary::Vocabulary;
use crate::settings::{Flag, Setting, Settings, Stepped, Whole, settings};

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
            /// The length of the word. The built-in words have 4 to 7.
            "length" as "Letters" => length: Stepped(Whole(SHORTEST as u8, LONGEST as u8), &[4, 5, 6, 7]),
            /// The game is lost after this many guesses.
            "max_guesses" as "Guess limit" => max_guesses: Whole(1, 100),
            /// Guesses must use every clue so far.
            "hard" as "Hard mode" => hard: Flag,
            /// When off, extra guesses cost nothing.
            "penalty" => penalty: Flag,
            /// The share of the score that each extra guess costs.
            "penalty_rate" => penalty_rate: PENALTY_RATE,
        }
    }
}
