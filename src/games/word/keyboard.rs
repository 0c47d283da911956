//! Which letters the on-screen keyboard shows. Of the secret it gives away only the script.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::letter::Letter;
use super::lettering::Lettering;
use super::mark::GuessRow;
use super::spelling::Word;
use super::words::Words;

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ROW_KEYS: usize = 10;
const MAX_KEYS: usize = 48;
/// As many as fill two rows under QWERTY.
const MAX_EXTRA_KEYS: usize = 2 * ROW_KEYS;

/// With fewer words or keys than these, a list's letters would all but spell the secret.
const FEWEST_WORDS: usize = 3;
const FEWEST_KEYS: usize = 20;
/// A list of fewer words has its letters hidden among the rest of their alphabet.
const ENOUGH_WORDS: usize = 30;
/// The letters of a longer list are counted in an even sample.
const COUNTED_WORDS: usize = 20_000;

/// The basic letters of Greek, Cyrillic, Armenian, Hebrew, Arabic, Devanagari, Thai and Georgian.
const ALPHABETS: [&[RangeInclusive<char>]; 8] = [
    &['α'..='ω'],
    &['а'..='я'],
    &['ա'..='ֆ'],
    &['\u{5d0}'..='\u{5ea}'],
    &['\u{627}'..='\u{63a}', '\u{641}'..='\u{64a}'],
    &['क'..='न', 'प'..='र', 'ल'..='ल', 'व'..='ह'],
    &['ก'..='ฮ'],
    &['ა'..='ჰ'],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyboard {
    has_qwerty: bool,
    /// The keys that are not QWERTY's.
    others: Vec<Letter>,
}

impl Keyboard {
    /// The commonest letters of a list, unless it is too small to show them.
    pub fn of_list(words: &Words) -> Option<Self> {
        let size = words.len();
        let letters = words.sample(COUNTED_WORDS).flat_map(|word| word.letters());
        let counts = letters.map(|letter| letter.bare()).counts().into_iter();
        let by_use =
            counts.sorted_by_cached_key(|(letter, count)| (Reverse(*count), order(letter)));
        let letters = by_use.map(|(letter, _)| letter).collect_vec();

        let has_qwerty = is_latin(&letters);
        let padding = if size < ENOUGH_WORDS && !has_qwerty { alphabet(&letters) } else { vec![] };
        let mut keyboard = Self { has_qwerty, others: Vec::new() }.with(letters).with(padding);
        keyboard.others.sort_by_cached_key(order);
        let hides_secret = has_qwerty || keyboard.others.len() >= FEWEST_KEYS;
        (size >= FEWEST_WORDS && hides_secret).then_some(keyboard)
    }

    /// With no list to go by: the alphabet of the secret's script, then the other letters guessed.
    pub fn of_guesses(secret: &Word, rows: &[GuessRow]) -> Self {
        let letters = secret.letters();
        let has_qwerty = is_latin(&letters);
        let guessed = rows.iter().flat_map(|row| row.guess.letters());
        Self { has_qwerty, others: Vec::new() }
            .with(if has_qwerty { vec![] } else { alphabet(&letters) })
            .with(guessed.map(|letter| letter.bare()))
    }

    pub fn rows(&self, lettering: Lettering) -> Vec<Vec<Letter>> {
        let qwerty = if self.has_qwerty { &QWERTY[..] } else { &[] };
        let others = self.others.chunks(ROW_KEYS).map(<[Letter]>::to_vec);
        qwerty.iter().map(|row| Letter::all(row, lettering)).chain(others).collect()
    }

    /// Adds those of `letters` that it lacks, while there is room.
    fn with(self, letters: impl IntoIterator<Item = Letter>) -> Self {
        let room = if self.has_qwerty { MAX_EXTRA_KEYS } else { MAX_KEYS };
        let new = letters.into_iter().filter(|letter| !(self.has_qwerty && letter.is_a_to_z()));
        let others = self.others.into_iter().chain(new).unique_by(Letter::identity).take(room);
        Self { others: others.collect(), has_qwerty: self.has_qwerty }
    }
}

/// Puts an accented letter after its plain one.
fn order(letter: &Letter) -> String {
    letter.as_str().nfd().collect()
}

/// Whether at least half of `letters` are from the Latin blocks.
fn is_latin(letters: &[Letter]) -> bool {
    let latin = letters.iter().filter(|letter| order(letter).starts_with(|c| c < '\u{2b0}'));
    2 * latin.count() >= letters.len()
}

/// The alphabet that `letters` come from, if it is a known one.
fn alphabet(letters: &[Letter]) -> Vec<Letter> {
    let spelt = ALPHABETS.iter().map(|ranges| ranges.iter().cloned().flatten().collect::<String>());
    let is_used = |alphabet: &String| {
        letters.iter().any(|letter| order(letter).starts_with(|c| alphabet.contains(c)))
    };
    let used = spelt.into_iter().find(is_used).unwrap_or_default();
    Letter::all(&used, Lettering::Graphemes).iter().map(Letter::bare).collect()
}
