//! A word that can be played.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

pub const SHORTEST: usize = 4;
pub const LONGEST: usize = 7;

/// Four to seven lower-case letters of any alphabet, with their accents composed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    letters: [char; LONGEST],
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("a word has letters only")]
    NotLetters,
    #[error("a word has {SHORTEST} to {LONGEST} letters")]
    Length,
}

impl Word {
    pub fn letters(&self) -> &[char] {
        &self.letters[..self.length()]
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    pub(super) fn count(&self, letter: char) -> usize {
        self.letters().iter().filter(|&&other| other == letter).count()
    }

    fn from_letters(letters: impl Iterator<Item = char>) -> Result<Self, WordError> {
        let mut word = Self { letters: ['\0'; LONGEST], length: 0 };
        for letter in letters {
            if !letter.is_alphabetic() {
                return Err(WordError::NotLetters);
            }
            *word.letters.get_mut(usize::from(word.length)).ok_or(WordError::Length)? = letter;
            word.length += 1;
        }
        if word.length() < SHORTEST { Err(WordError::Length) } else { Ok(word) }
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let text = text.trim();
        // A list may hold millions of words, and plain ones need no normalising.
        if text.is_ascii() {
            Self::from_letters(text.chars().map(|letter| letter.to_ascii_lowercase()))
        } else {
            // Turkish İ has no one-character lower case, but is a single letter.
            Self::from_letters(
                text.nfc().collect::<String>().replace('İ', "i").to_lowercase().nfc(),
            )
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.letters().iter().collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, word};

    #[test]
    fn case_spaces_and_the_way_accents_are_stored_do_not_matter() {
        assert_eq!(word(" CRANE\r").to_string(), "crane");
        assert_eq!(word("E\u{301}COLE"), word("école"));
        assert_eq!(word("İZMİR"), word("izmir"));
        assert_ne!(word("ecole"), word("école"));
    }

    #[test]
    fn other_text_is_no_word() {
        assert_eq!("cat".parse::<Word>(), Err(WordError::Length));
        assert_eq!("elephant".parse::<Word>(), Err(WordError::Length));
        assert_eq!("don't".parse::<Word>(), Err(WordError::NotLetters));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_word_is_read_back_as_written(text in "\\pL{4,7}") {
            if let Ok(word) = text.parse::<Word>() {
                prop_assert_eq!(word.to_string().parse(), Ok(word));
            }
        }
    }
}
