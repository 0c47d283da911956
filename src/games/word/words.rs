//! Words in a fixed order, each once.
//!
//! A list may hold millions, and a `Word` takes 56 bytes, so they are kept packed.

use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::lettering::Lettering;
use super::spelling::Word;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    /// All the words share it.
    lettering: Lettering,
    bytes: Vec<u8>,
    /// Where in `bytes` each word ends.
    ends: Vec<u32>,
}

/// Gathers words, leaving out repeats.
#[derive(Default)]
pub struct WordGatherer {
    pub words: Words,
    /// The place of each word, by the hash of its bytes.
    places: HashTable<u32>,
    hasher: RandomState,
}

impl WordGatherer {
    /// Adds `word` at the end. False if it is here already.
    pub fn insert(&mut self, word: &Word) -> bool {
        let Self { words, places, hasher } = self;
        words.lettering = word.lettering();
        let start = words.bytes.len();
        word.pack_onto(&mut words.bytes);
        let new = &words.bytes[start..];
        let at = |place: &u32| words.packed(*place as usize);
        match places.entry(hasher.hash_one(new), |it| at(it) == new, |it| hasher.hash_one(at(it))) {
            Entry::Occupied(_) => {
                words.bytes.truncate(start);
                false
            }
            Entry::Vacant(entry) => {
                entry.insert(words.len() as u32);
                words.ends.push(words.bytes.len() as u32);
                true
            }
        }
    }
}

impl Words {
    fn packed(&self, place: usize) -> &[u8] {
        let start = if place == 0 { 0 } else { self.ends[place - 1] };
        &self.bytes[start as usize..self.ends[place] as usize]
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn lettering(&self) -> Lettering {
        self.lettering
    }

    pub fn get(&self, place: usize) -> Option<Word> {
        (place < self.len()).then(|| Word::unpack(self.packed(place), self.lettering))
    }

    pub fn iter(&self) -> impl Iterator<Item = Word> {
        self.every(1)
    }

    /// The first word, and each that is `stride` places further on.
    pub fn every(&self, stride: usize) -> impl Iterator<Item = Word> {
        (0..self.len()).step_by(stride).filter_map(|place| self.get(place))
    }

    /// Up to `most` words, evenly spread.
    pub fn sample(&self, most: usize) -> impl Iterator<Item = Word> {
        self.every(self.len().div_ceil(most).max(1))
    }
}

impl FromIterator<Word> for Words {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        let mut all = WordGatherer::default();
        for word in words {
            all.insert(&word);
        }
        all.words
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::word;

    #[test]
    fn words_of_any_script_come_back_as_they_were_and_each_once() {
        let listed = ["frog", "élan", "λόγος", "किताब", "סֵפֶר", "ספר", "frog", "λόγος"].map(word);
        let words = Words::from_iter(listed.clone());
        assert_eq!(words.iter().collect_vec(), listed[..6]);
        assert_eq!((words.sample(2).join(" "), words.get(6)), ("frog किताब".into(), None));
    }

    #[test]
    fn a_plain_word_takes_a_byte_a_letter_and_one_more() {
        assert_eq!(Words::from_iter([word("frog"), word("newts")]).bytes.len(), 11);
    }
}
