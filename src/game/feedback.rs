//! What a game says back to an input.

use super::math::{Question, Verdict};
use super::text::counted;
use super::word::{Marks, Word};
use super::{MAX_ENTRY_CHARS, guess};

#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    /// An answer was graded. Unless it was correct, the question is still open.
    Graded {
        typed: String,
        verdict: Verdict,
    },
    /// The only try at this question was wrong.
    Missed(Box<Question>),
    Skipped(Box<Question>),
    Compared(guess::Guess),
    Marked(Marks),
    Hint(Option<Word>),
    /// The input was no answer at all, and cost nothing.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That is too long: the limit is {MAX_ENTRY_CHARS} characters.")]
    TooLong,
    #[error("Please type a number.")]
    NotANumber,
    #[error("Please type a number, or the letter of a choice.")]
    NotAChoice,
    #[error("There is no skipping in this round.")]
    NoSkipping,
    #[error("Please type a whole number.")]
    NotWhole,
    #[error("Please guess between {min} and {max}.")]
    OutOfRange { min: i64, max: i64 },
    #[error("You already guessed {0}.")]
    Repeated(String),
    #[error("Please use letters only.")]
    NotLetters,
    #[error("Please type a word of {0} letters.")]
    WrongLength(usize),
    #[error("'{0}' is not in the word list.")]
    UnknownWord(Word),
    #[error("Hard mode: letter {place} must be {}.", .letter.to_uppercase())]
    LetterMoved { letter: char, place: usize },
    #[error("Hard mode: the guess needs {}.", counted(*.count, &.letter.to_uppercase().to_string()))]
    LetterMissing { letter: char, count: usize },
}
