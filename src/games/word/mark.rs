//! Marking a guess against a secret.

use std::fmt;

use super::letters::{LONGEST, Word};
use super::refusal::Refusal;

/// What one letter of a guess shows. Later marks are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `0`: not in the word, or no more of it.
    Absent = 0,
    /// `1`: elsewhere in the word.
    Elsewhere = 1,
    /// `2`: in the right place.
    Right = 2,
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::Absent, Self::Elsewhere, Self::Right];
}

/// The marks for a whole guess. Displays as digits: `11210`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    marks: [Mark; LONGEST],
    length: usize,
}

impl Marks {
    /// How many different rows of marks there can be.
    pub(super) const PATTERNS: usize = Mark::ALL.len().pow(LONGEST as u32);

    /// Each letter of the secret earns one mark at most: for its own place first, and otherwise
    /// for the leftmost like letter of the guess.
    pub fn of(secret: &Word, guess: &Word) -> Self {
        let mut marks = [Mark::Absent; LONGEST];
        let mut unclaimed = [None; LONGEST];
        for (place, (&hidden, &guessed)) in secret.letters().iter().zip(guess.letters()).enumerate()
        {
            if hidden == guessed {
                marks[place] = Mark::Right;
            } else {
                unclaimed[place] = Some(hidden);
            }
        }
        for (mark, &guessed) in marks.iter_mut().zip(guess.letters()) {
            if *mark == Mark::Absent
                && let Some(hidden) = unclaimed.iter_mut().find(|hidden| **hidden == Some(guessed))
            {
                (*mark, *hidden) = (Mark::Elsewhere, None);
            }
        }
        Self { marks, length: guess.length() }
    }

    pub fn as_slice(&self) -> &[Mark] {
        &self.marks[..self.length]
    }

    /// A number below [`Self::PATTERNS`] that only these marks have.
    pub(super) fn pattern(&self) -> usize {
        self.marks.iter().fold(0, |pattern, &mark| pattern * Mark::ALL.len() + mark as usize)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().iter().try_for_each(|&mark| write!(f, "{}", mark as u8))
    }
}

/// A guess and its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub guess: Word,
    pub marks: Marks,
}

impl Row {
    pub fn new(secret: &Word, guess: Word) -> Self {
        Self { guess, marks: Marks::of(secret, &guess) }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (char, Mark)> {
        self.guess.letters().iter().copied().zip(self.marks.as_slice().iter().copied())
    }

    /// The best mark that `letter` has had in `rows`.
    pub(super) fn best_mark(rows: &[Self], letter: char) -> Option<Mark> {
        let tiles = rows.iter().flat_map(Self::tiles);
        tiles.filter(|&(other, _)| other == letter).map(|(_, mark)| mark).max()
    }

    /// Whether `word` could be the secret that earned these marks.
    pub(super) fn fits(&self, word: &Word) -> bool {
        Marks::of(word, &self.guess) == self.marks
    }

    /// Hard mode's rule: `word` keeps this row's right letters in place, and has all it revealed.
    pub(super) fn check_used_by(&self, word: &Word) -> Result<(), Refusal> {
        for (place, ((letter, mark), &used)) in (1..).zip(self.tiles().zip(word.letters())) {
            if mark == Mark::Right && used != letter {
                return Err(Refusal::LetterMoved { letter, place });
            }
        }
        let revealed = || self.tiles().filter(|&(_, mark)| mark != Mark::Absent);
        for (letter, _) in revealed() {
            let count = revealed().filter(|&(other, _)| other == letter).count();
            if word.count(letter) < count {
                return Err(Refusal::LetterMissing { letter, count });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, word};

    #[test]
    fn repeated_letters_are_marked_once_each() {
        for (secret, guess, marks) in [
            ("crane", "react", "11210"),
            ("elder", "error", "20002"),
            ("surer", "seven", "20020"),
            ("abbey", "babes", "11220"),
            ("robot", "floor", "00121"),
        ] {
            assert_eq!(Marks::of(&word(secret), &word(guess)).to_string(), marks);
        }
    }

    #[test]
    fn hard_mode_names_the_letter_that_is_missing() {
        let row = Row::new(&word("cynic"), word("cecum"));
        let refusal =
            |guess| row.check_used_by(&word(guess)).map_err(|refusal| refusal.to_string());
        assert_eq!(refusal("candy"), Err("Hard mode: the guess needs 2 Cs.".into()));
        assert_eq!(refusal("occur"), Err("Hard mode: letter 1 must be C.".into()));
        assert_eq!(refusal("cache"), Ok(()));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_letter_is_marked_as_often_as_both_words_have_it(secret in "[abc]{6}", guess in "[abc]{6}") {
            let (secret, guess) = (word(&secret), word(&guess));
            let row = Row::new(&secret, guess);
            for letter in ['a', 'b', 'c'] {
                let marked = row.tiles().filter(|&tile| tile.0 == letter && tile.1 != Mark::Absent);
                prop_assert_eq!(marked.count(), secret.count(letter).min(guess.count(letter)));
            }
            prop_assert_eq!(row.check_used_by(&secret), Ok(()));
        }
    }
}
