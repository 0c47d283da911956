//! Marking a guess against a secret.

use std::fmt;

use super::letter::Letter;
use super::lettering::LetterId;
use super::refusal::Refusal;
use super::spelling::{LONGEST, Word};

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
pub struct GuessMarks {
    marks: [Mark; LONGEST],
    length: usize,
}

impl GuessMarks {
    /// Each letter of the secret earns one mark at most: for its own place first, and otherwise
    /// for the leftmost like letter of the guess.
    pub fn of(secret: &Word, guess: &Word) -> Self {
        let mut marks = [Mark::Absent; LONGEST];
        let mut unclaimed = [None; LONGEST];
        for (place, (&hidden, &guessed)) in
            secret.identities().iter().zip(guess.identities()).enumerate()
        {
            if hidden == guessed {
                marks[place] = Mark::Right;
            } else {
                unclaimed[place] = Some(hidden);
            }
        }
        for (mark, &guessed) in marks.iter_mut().zip(guess.identities()) {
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

    /// A number that only these marks have, among those of their length.
    pub(super) fn pattern(&self) -> usize {
        self.as_slice().iter().fold(0, |pattern, &mark| pattern * Mark::ALL.len() + mark as usize)
    }
}

impl fmt::Display for GuessMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &mark in self.as_slice() {
            write!(f, "{}", mark as u8)?;
        }
        Ok(())
    }
}

/// A guess and its marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessRow {
    pub guess: Word,
    pub marks: GuessMarks,
}

impl GuessRow {
    pub fn new(secret: &Word, guess: Word) -> Self {
        Self { marks: GuessMarks::of(secret, &guess), guess }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Letter, Mark)> {
        self.guess.letters().into_iter().zip(self.marks.as_slice().iter().copied())
    }

    /// Whether the guess was the secret.
    pub fn is_right(&self) -> bool {
        self.marks.as_slice().iter().all(|&mark| mark == Mark::Right)
    }

    fn marked(&self) -> impl Iterator<Item = (LetterId, Mark)> {
        self.guess.identities().iter().copied().zip(self.marks.as_slice().iter().copied())
    }

    /// The best mark that `letter` has had in `rows`.
    pub(super) fn best_mark(rows: &[Self], letter: LetterId) -> Option<Mark> {
        let marked = rows.iter().flat_map(Self::marked);
        marked.filter(|&(other, _)| other == letter).map(|(_, mark)| mark).max()
    }

    /// Whether `word` could be the secret that earned these marks.
    pub(super) fn fits(&self, word: &Word) -> bool {
        GuessMarks::of(word, &self.guess) == self.marks
    }

    /// Hard mode's rule: `word` keeps this row's right letters in place, and has all it revealed.
    pub(super) fn is_used_by(&self, word: &Word) -> bool {
        self.moved(word).is_none() && self.missing(word).is_none()
    }

    /// The same rule, with the letter that breaks it.
    pub(super) fn check_used_by(&self, word: &Word) -> Result<(), Refusal> {
        let letter = |index| self.guess.letters().swap_remove(index);
        match (self.moved(word), self.missing(word)) {
            (Some(index), _) => {
                Err(Refusal::LetterMoved { letter: letter(index), place: index + 1 })
            }
            (_, Some((index, count))) => {
                Err(Refusal::LetterMissing { letter: letter(index), count })
            }
            (None, None) => Ok(()),
        }
    }

    /// The index of the first right letter that `word` doesn't keep.
    fn moved(&self, word: &Word) -> Option<usize> {
        let mut pairs = self.marked().zip(word.identities());
        pairs.position(|((letter, mark), &used)| mark == Mark::Right && used != letter)
    }

    /// The index of the first revealed letter that `word` has too few of, and how many it needs.
    fn missing(&self, word: &Word) -> Option<(usize, usize)> {
        let revealed = || self.marked().enumerate().filter(|&(_, (_, mark))| mark != Mark::Absent);
        revealed().find_map(|(index, (letter, _))| {
            let count = revealed().filter(|&(_, (other, _))| other == letter).count();
            (word.count(letter) < count).then_some((index, count))
        })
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
            assert_eq!(GuessMarks::of(&word(secret), &word(guess)).to_string(), marks);
        }
    }

    #[test]
    fn hard_mode_names_the_letter_that_is_missing() {
        let row = GuessRow::new(&word("cynic"), word("cecum"));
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
            let row = GuessRow::new(&secret, guess.clone());
            for letter in ['a', 'b', 'c'].map(LetterId::from) {
                let marked = row.marked().filter(|&tile| tile.0 == letter && tile.1 != Mark::Absent);
                prop_assert_eq!(marked.count(), secret.count(letter).min(guess.count(letter)));
            }
            prop_assert_eq!(row.check_used_by(&secret), Ok(()));
        }
    }
}
