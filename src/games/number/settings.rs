//! The number game's settings.

use crate::settings::{OrOff, Setting, SettingError, Settings, Stepped, Whole, settings};

const LARGEST: i64 = 1_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub min: i64,
    pub max: i64,
    pub max_guesses: Option<u16>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { min: 1, max: 100, max_guesses: None }
    }
}

impl Settings for Rules {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            /// The smallest that the secret can be.
            "min" as "From" => min: Whole(-LARGEST, LARGEST),
            /// The largest that the secret can be.
            "max" as "Up to" => max: Stepped(Whole(-LARGEST, LARGEST), &[20, 100, 1000, 10_000]),
            /// The game is lost after this many guesses.
            "max_guesses" as "Guess limit" => max_guesses: OrOff(Whole(1, 10_000)),
        }
    }

    fn check(&self) -> Result<(), SettingError> {
        SettingError::unless_ordered(self.min, self.max)
    }
}

impl Rules {
    /// The guesses that halving needs at worst.
    pub fn par(&self) -> usize {
        (self.max.abs_diff(self.min) + 1).ilog2() as usize + 1
    }
}
