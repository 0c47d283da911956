//! Why a guess is not taken.

use super::letter::Letter;
use super::spelling::Word;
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
    #[error("Hard mode: letter {place} must be {}.", .letter.capital())]
    LetterMoved { letter: Letter, place: usize },
    #[error("Hard mode: the guess needs {}.", counted(*.count, &.letter.capital()))]
    LetterMissing { letter: Letter, count: usize },
}
