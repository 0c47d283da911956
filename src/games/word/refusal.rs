//! Why a guess is not taken.

use super::letters::Word;
use crate::engine::TooLong;
use crate::engine::text::counted;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("You already guessed {0}.")]
    Repeated(Word),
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
