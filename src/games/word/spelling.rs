//! A word that can be played.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::letter::Letter;
use super::lettering::{LetterId, Lettering};
use crate::engine::MAX_ENTRY_CHARS;

pub const SHORTEST: usize = 3;
pub const LONGEST: usize = 9;

/// The lengths that [`Lettering::Chars`] allowed.
const CHARS_LENGTHS: RangeInclusive<usize> = 4..=7;

/// Longer text can't be a word, and isn't worth normalising to find that out.
const MAX_BYTES: usize = MAX_ENTRY_CHARS * char::MAX.len_utf8();

/// A letter is packed seven bits to a byte, lowest first. This bit says that more bytes follow.
const MORE: u8 = 0x80;

/// Three to nine letters of any script. Displays as it was spelt, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    identities: [LetterId; LONGEST],
    length: u8,
    lettering: Lettering,
    /// Kept only where the identities don't spell the word.
    spelling: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("a word has letters only")]
    NotLetters,
    #[error("a word has {SHORTEST} to {LONGEST} letters")]
    Length,
}

impl Word {
    pub fn read(text: &str, lettering: Lettering) -> Result<Self, WordError> {
        let text = text.trim();
        if text.len() > MAX_BYTES {
            return Err(WordError::Length);
        }
        // A list may hold millions of words, and plain ones need no normalising.
        if text.is_ascii() && lettering != Lettering::Turkish {
            let identity = |c: char| c.is_alphabetic().then(|| c.to_ascii_lowercase().into());
            return Self::from_identities(text.chars().map(identity), lettering);
        }
        let text = lettering.lower(text);
        let identity = |piece| lettering.is_letter(piece).then(|| lettering.identity(piece));
        let word = Self::from_identities(lettering.split(&text).map(identity), lettering)?;
        let spelling = word.chars().ne(text.chars()).then(|| text.into());
        Ok(Self { spelling, ..word })
    }

    pub fn letters(&self) -> Vec<Letter> {
        Letter::all(&self.to_string(), self.lettering)
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// Whether it has the letters of `other`, however each is written.
    pub fn matches(&self, other: &Self) -> bool {
        self.identities() == other.identities()
    }

    pub(super) fn lettering(&self) -> Lettering {
        self.lettering
    }

    pub(super) fn identities(&self) -> &[LetterId] {
        &self.identities[..self.length()]
    }

    pub(super) fn count(&self, letter: LetterId) -> usize {
        self.identities().iter().filter(|&&other| other == letter).count()
    }

    /// Appends its length, its letters and any spelling of its own.
    pub(super) fn pack_onto(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.length);
        for &LetterId(mut letter) in self.identities() {
            while letter >= MORE.into() {
                bytes.push(letter as u8 | MORE);
                letter >>= 7;
            }
            bytes.push(letter as u8);
        }
        bytes.extend(self.spelling.as_deref().unwrap_or("").bytes());
    }

    /// The word that [`Self::pack_onto`] wrote as `bytes`.
    pub(super) fn unpack(bytes: &[u8], lettering: Lettering) -> Self {
        let (length, mut rest) = (bytes[0], bytes[1..].iter());
        let mut identities = [LetterId::default(); LONGEST];
        for LetterId(letter) in &mut identities[..length.into()] {
            for (place, byte) in rest.by_ref().enumerate() {
                *letter |= u32::from(byte & !MORE) << (7 * place);
                if byte & MORE == 0 {
                    break;
                }
            }
        }
        let rest = rest.as_slice();
        let spelling = (!rest.is_empty()).then(|| String::from_utf8_lossy(rest).into());
        Self { identities, length, lettering, spelling }
    }

    fn chars(&self) -> impl Iterator<Item = char> {
        self.identities().iter().filter_map(|identity| identity.as_char())
    }

    /// `None` stands for what is no letter.
    fn from_identities(
        letters: impl Iterator<Item = Option<LetterId>>,
        lettering: Lettering,
    ) -> Result<Self, WordError> {
        let lengths =
            if lettering == Lettering::Chars { CHARS_LENGTHS } else { SHORTEST..=LONGEST };
        let mut word =
            Self { identities: Default::default(), length: 0, lettering, spelling: None };
        for letter in letters {
            let letter = letter.ok_or(WordError::NotLetters)?;
            if word.length() == *lengths.end() {
                return Err(WordError::Length);
            }
            word.identities[word.length()] = letter;
            word.length += 1;
        }
        if lengths.contains(&word.length()) { Ok(word) } else { Err(WordError::Length) }
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::read(text, Lettering::of(text))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.spelling {
            Some(spelling) => f.pad(spelling),
            None => f.pad(&self.chars().collect::<String>()),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, word};

    #[test]
    fn case_spaces_and_the_way_accents_are_stored_do_not_matter() {
        assert_eq!(word(" CRANE\r").to_string(), "crane");
        assert_eq!(word("E\u{301}COLE"), word("école"));
        assert_eq!(word("STRAẞE"), word("straße"));
        assert_eq!(word("\u{200f}ﬁ\u{ad}sh"), word("fish"));
        assert_eq!(word("İZMİR").to_string(), "izmir");
        assert_eq!(word("AĞIR").to_string(), "ağır");
        assert!(!word("ecole").matches(&word("école")));
    }

    #[test]
    fn a_letter_is_what_fills_one_tile() {
        for tiles in [
            "पु स्त क",
            "कि ता ब",
            "க ப் ப ல்",
            "ห นั ง สื อ",
            "น้ำ ต า ล",
            "שָׁ ל וֹ ם",
            "كِ تَ ا ب",
            "ọ̀ r ẹ́",
            "사 과 나 무",
        ] {
            let word = word(&tiles.replace(' ', ""));
            assert_eq!(word.letters().iter().join(" "), Lettering::Graphemes.lower(tiles));
            assert_eq!(word.length(), tiles.split(' ').count());
        }
    }

    #[test]
    fn the_forms_of_a_letter_match_but_display_as_spelt() {
        for (spelt, typed) in
            [("λόγος", "ΛΟΓΟΣ"), ("φως", "φωσ"), ("שָׁלוֹם", "שלומ"), ("كِتَاب", "كتاب"), ("سلام", "سﻻم")]
        {
            assert!(word(spelt).matches(&word(typed)), "{spelt}");
            assert_eq!(word(spelt).to_string(), Lettering::Graphemes.lower(spelt));
        }
        for (one, other) in [("किताब", "कीताब"), ("sıra", "sira"), ("maße", "mase")]
        {
            assert!(!word(one).matches(&word(other)), "{one}");
        }
    }

    #[test]
    fn other_text_is_no_word() {
        let tower = format!("ab{}c", "\u{301}".repeat(16));
        for text in ["at", "strawberry", "पानी"] {
            assert_eq!(text.parse::<Word>(), Err(WordError::Length), "{text}");
        }
        for text in ["don't", "\u{93f}ताबब", "ab\u{202e}c", &tower] {
            assert_eq!(text.parse::<Word>(), Err(WordError::NotLetters), "{text}");
        }
        assert_eq!([word("cat").length(), word("crocodile").length()], [3, 9]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_word_is_read_back_as_written(
            text in "(\\pL\\pM?){3,7}|[IİıiΣςß\u{307}कि्ष\u{200d}]{3,9}",
            lettering in prop::sample::select(&[Lettering::Chars, Lettering::Graphemes, Lettering::Turkish][..]),
        ) {
            if let Ok(word) = Word::read(&text, lettering) {
                let identities = word.letters().iter().map(Letter::identity).collect_vec();
                prop_assert_eq!(identities, word.identities());
                prop_assert_eq!(Word::read(&word.to_string(), lettering), Ok(word));
            }
        }
    }
}
