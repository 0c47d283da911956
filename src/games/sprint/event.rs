//! What happens in a sprint, and what it says.

use crate::engine::{Millis, TooLong};
use crate::questions::{Notation, Question, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Unless the answer was correct, the question is still open.
    Answered {
        question: Box<Question>,
        typed: String,
        verdict: Verdict,
        took: Millis,
    },
    /// The only try at this question was wrong.
    Missed {
        question: Box<Question>,
        typed: String,
    },
    Skipped(Box<Question>),
    /// The input was no answer at all, and cost nothing.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("Please type a number.")]
    NotANumber,
    #[error("Please type a number, or the letter of a choice.")]
    NotAChoice,
    #[error("There is no skipping in this round.")]
    NoSkipping,
}

impl Event {
    pub fn reply(&self, notation: Notation) -> Option<String> {
        Some(match self {
            Self::Answered { verdict, .. } => verdict.to_string(),
            Self::Missed { question, .. } => format!("No: {}.", question.solved(notation)),
            Self::Skipped(question) => format!("Skipped: {}.", question.solved(notation)),
            Self::Refused(refusal) => refusal.to_string(),
        })
    }
}
