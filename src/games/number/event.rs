//! What happens in the number game, and what it says.

use std::cmp::Ordering;

use crate::engine::{Millis, TooLong};
use crate::questions::{NeedsShift, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub number: i64,
    /// How the guess compares with the secret.
    pub side: Ordering,
    pub at: Millis,
}

impl Guess {
    /// Which side of the secret it fell.
    pub fn verdict(self) -> &'static str {
        match self.side {
            Ordering::Less => "too low",
            Ordering::Equal => "right",
            Ordering::Greater => "too high",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Compared(Guess),
    /// The input was no guess at all, and cost nothing.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("Please type a number.")]
    NotANumber,
    #[error(transparent)]
    NeedsShift(#[from] NeedsShift),
    #[error("Please type a whole number.")]
    NotWhole,
    #[error("Please guess between {min} and {max}.")]
    OutOfRange { min: i64, max: i64 },
    #[error("You already guessed {0}.")]
    Repeated(i64),
}

impl Event {
    /// A right guess has no reply, because the ending follows.
    pub fn reply(&self, _notation: Notation) -> Option<String> {
        match self {
            Self::Compared(Guess { side: Ordering::Less, .. }) => Some("Too low!".into()),
            Self::Compared(Guess { side: Ordering::Greater, .. }) => Some("Too high!".into()),
            Self::Compared(_) => None,
            Self::Refused(refusal) => Some(refusal.to_string()),
        }
    }
}
