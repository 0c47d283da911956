//! The number game's settings.

use crate::settings::{OrOff, Setting, SettingError, Settings, Whole, settings};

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
            "min" => min: Whole(-LARGEST, LARGEST),
            "max" => max: Whole(-LARGEST, LARGEST),
            "max_guesses" => max_guesses: OrOff(Whole(1, 10_000)),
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
