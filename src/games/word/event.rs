//! What happens in the word game, and what it says.

use super::mark::GuessMarks;
use super::refusal::Refusal;
use super::spelling::Word;
use crate::questions::Notation;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Marked(GuessMarks),
    Hinted(Option<Word>),
    /// The input was no guess at all, and cost nothing.
    Refused(Refusal),
}

impl Event {
    pub fn reply(&self, _notation: Notation) -> Option<String> {
        Some(match self {
            Self::Marked(marks) => marks.to_string(),
            Self::Hinted(Some(word)) => format!("Hint: {word}"),
            Self::Hinted(None) => "No hint: no word that I know fits.".into(),
            Self::Refused(refusal) => refusal.to_string(),
        })
    }
}
