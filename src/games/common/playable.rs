//! What every game can tell of itself, beyond what the engine needs. Times are on its own clock.

use std::fmt::Display;

use super::review::{Detail, ReviewItem};
use super::teaching::Teaching;
use crate::coach::{Trainer, Turn};
use crate::engine::{Ending, Input, Millis, PlayVersion, Summary};
use crate::questions::Notation;

pub trait Playable {
    /// The rules of play that grade it. A game whose play has never changed needs only the first.
    fn version(&self) -> PlayVersion {
        PlayVersion::V1
    }

    /// The questions asked, or the secret, as a recording stores them.
    fn asked(&self) -> Vec<String>;

    /// A secret that bars a record when it is met again.
    fn memorable_secret(&self) -> Option<String> {
        None
    }

    /// In a game of questions, each one asked by `end`.
    fn turns(&self, _end: Millis) -> Vec<Turn> {
        Vec::new()
    }

    /// How long its clock may run, in a game that counts down.
    fn countdown(&self) -> Option<Millis> {
        None
    }

    /// What chooses its questions, in a round of Train that is being played.
    fn trainer(&self) -> Option<&Trainer> {
        None
    }

    /// How it explains its questions.
    fn teaching(&self) -> Teaching {
        Teaching::default()
    }

    /// The input that asks for a hint, in a game that has them.
    fn hint(&self) -> Option<Input> {
        None
    }

    /// The lines that close the game.
    fn closing(&self, summary: &Summary) -> Vec<String>;

    fn review(&self, end: Millis, notation: Notation) -> Vec<ReviewItem> {
        ReviewItem::of_turns(self.turns(end), &self.teaching().taught(), notation)
    }

    fn details(&self, end: Millis) -> Vec<Detail> {
        (1..).zip(self.turns(end)).map(Detail::of_turn).collect()
    }
}

/// How a guessing game ends. `thing` is what the secret is called.
pub fn reveal(thing: &str, secret: impl Display, ending: Ending) -> String {
    match ending {
        Ending::Completed => "You got it! Congratulations!".into(),
        Ending::Lost => format!("Out of guesses. The {thing} was {secret}."),
        Ending::Abandoned => format!("The {thing} was {secret}."),
    }
}
