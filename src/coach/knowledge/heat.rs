//! Grading the cells of the times-table map.

use super::memory::Memory;

/// A fact is graded after this many answers, or sooner if it is missed twice.
const ENOUGH_ANSWERS: usize = 3;
const MISSED_TWICE: f64 = 1.5;

/// The shares of its answers that make a fact often missed or slow, and that make it shaky.
const OFTEN: f64 = 0.5;
const SOMETIMES: f64 = 0.15;

/// How well a times-table fact is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Unasked,
    Unsure,
    Known,
    Slow,
    Shaky,
    Weak,
}

impl Heat {
    pub const ALL: [Self; 6] =
        [Self::Known, Self::Slow, Self::Shaky, Self::Weak, Self::Unasked, Self::Unsure];

    /// A sign that needs no colour, and what it means.
    pub fn legend(self) -> (char, &'static str) {
        match self {
            Self::Unasked => ('.', "not asked"),
            Self::Unsure => ('?', "not enough yet"),
            Self::Known => ('+', "known"),
            Self::Slow => ('~', "slow"),
            Self::Shaky => ('x', "some misses"),
            Self::Weak => ('#', "often missed"),
        }
    }

    pub(super) fn of(fact: &Memory) -> Self {
        match fact.missed_share() {
            OFTEN.. if fact.faded.missed >= MISSED_TWICE => Self::Weak,
            _ if fact.answers < ENOUGH_ANSWERS => Self::Unsure,
            SOMETIMES.. => Self::Shaky,
            _ if fact.slow_share() >= OFTEN => Self::Slow,
            _ => Self::Known,
        }
    }
}
