//! How a game went, in the figures that records and statistics need.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::millis::Millis;
use super::score::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// Played out, or won.
    Completed,
    /// Out of guesses, or out of lives short of a goal.
    Lost,
    /// Ended early by the player.
    #[default]
    Abandoned,
}

impl Ending {
    /// How a guessing game stands. Finding the secret with the last guess is a win.
    pub fn of_guessing(found: bool, guesses_left: Option<usize>) -> Option<Self> {
        match (found, guesses_left) {
            (true, _) => Some(Self::Completed),
            (false, Some(0)) => Some(Self::Lost),
            (false, _) => None,
        }
    }

    pub fn is_finished(self) -> bool {
        self != Self::Abandoned
    }
}

/// What a round is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    #[default]
    Points,
    /// Points, before a countdown runs out.
    Countdown,
    /// Questions right first time. With no clock and no penalty, the score would be much the same
    /// for everyone.
    FirstTries,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub ending: Ending,
    pub score: Score,
    /// What rounds under the same rules rank by; higher is better.
    pub ranking_score: Score,
    pub elapsed: Millis,
    /// Answers given, right or wrong, or guesses made.
    pub answers: usize,
    /// Questions that got an answer.
    pub attempted: usize,
    pub correct: usize,
    pub first_try: usize,
    pub fastest: Option<Millis>,
    pub hinted: bool,
    /// Whether the player stopped a clock that counts toward the rank.
    pub paused: bool,
    pub contest: Contest,
    /// The last wave begun, in a game that has waves.
    pub reached: Option<u32>,
}

/// Orders rounds under the same rules; greater is better.
pub type Rank = (Score, Reverse<Millis>);

impl Summary {
    /// The number that a player is shown as the round's result.
    pub fn figure(&self) -> Score {
        if self.contest == Contest::FirstTries { self.ranking_score } else { self.score }
    }

    /// Whether it achieved anything. A round of nothing but skips or misses is nobody's best.
    pub fn has_scored(&self) -> bool {
        self.figure() > Score::default()
    }

    pub fn rank(&self) -> Rank {
        (self.ranking_score, Reverse(self.elapsed))
    }

    /// The share of questions that were right first time, from 0 to 1.
    pub fn accuracy(&self) -> Option<f64> {
        share(self.first_try, self.attempted)
    }
}

/// `part` of `whole`, unless the whole is nothing.
pub fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
