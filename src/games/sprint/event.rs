//! What happens in a sprint, and what it says.

use super::hint::Hint;
use crate::engine::{Millis, TooLong};
use crate::questions::{NeedsShift, Notation, OtherForm, Question, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Unless the answer was correct, the question is still open.
    Answered {
        question: Box<Question>,
        typed: String,
        verdict: Verdict,
        took: Millis,
    },
    /// The only or last try at this question was wrong.
    Missed {
        question: Box<Question>,
        typed: String,
    },
    Skipped(Box<Question>),
    /// The open question's time has run out. What came of that is the next event.
    TimeUp,
    /// No number had been typed when the time ran out.
    Unanswered(Box<Question>),
    /// A question has closed, under rules that don't tell how.
    Withheld,
    /// The open question has its next hint.
    Hinted(Box<Hint>),
    /// The player has typed the answer that a hint showed.
    Copied,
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
    #[error("Pick with one key: 1 to 4, or a to d.")]
    NotAChoiceKey,
    #[error(transparent)]
    NeedsShift(#[from] NeedsShift),
    #[error(transparent)]
    OtherForm(#[from] OtherForm),
    #[error("There is no skipping in this round.")]
    NoSkipping,
    #[error("Wait for the next question.")]
    TooSoon,
}

impl Event {
    pub fn reply(&self, notation: Notation) -> Option<String> {
        Some(match self {
            Self::Answered { verdict, .. } => verdict.to_string(),
            Self::Missed { question, .. } => format!("No: {}.", question.solved(notation)),
            Self::Skipped(question) => format!("Skipped: {}.", question.solved(notation)),
            Self::TimeUp => "Time is up.".into(),
            Self::Unanswered(question) => format!("Unanswered: {}.", question.solved(notation)),
            Self::Withheld => return None,
            Self::Hinted(hint) => format!("Hint: {}", hint.line(notation)),
            Self::Copied => "That is it. Shown answers don't count.".into(),
            Self::Refused(refusal) => refusal.to_string(),
        })
    }
}
