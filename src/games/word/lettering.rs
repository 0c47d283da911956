//! How text is cut into letters, and which letters count as the same.

use itertools::{Either, Itertools};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

/// Far more than the longest real cluster, so that no tile holds a tower of accents.
const MAX_LETTER_CHARS: usize = 16;

/// Each form that a letter takes at the end of a word, and its usual form.
const FINAL_FORMS: [(char, char); 6] =
    [('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ'), ('ς', 'σ')];

/// They steer how the letters beside them join, in Persian and the Indic scripts.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Soft hyphens, zero-width spaces, direction marks and BOMs, which come along with pasted text.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{61c}', '\u{feff}'];

/// The rule by which a game reads its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lettering {
    /// Every character is a letter of its own. Games saved by 0.1 were played so.
    Chars,
    /// A letter keeps its signs with it, and is the same in any case or final form.
    #[default]
    Graphemes,
    /// Graphemes, where the capital of ı is I and that of i is İ.
    Turkish,
}

/// What letters are compared by, small so that a huge list can be held and marked quickly.
/// It is the character itself, or for a cluster a fingerprint that no character can equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LetterId(pub(super) u32);

impl Lettering {
    /// Text with none of these is never taken for Turkish.
    pub(super) const TURKISH_LETTERS: [char; 4] = ['ı', 'İ', 'ğ', 'Ğ'];

    /// The rule that suits `text`, which is one word or many.
    pub fn of(text: &str) -> Self {
        /// Turkish has those letters about ten times as often, and a stray name far less.
        const MOST_BYTES_EACH: usize = 200;
        // An İ among small i's may be only a place name in an English list.
        let mixes_cases = text.contains('i');
        let signs = text.matches(Self::TURKISH_LETTERS).filter(|&c| c != "İ" || !mixes_cases);
        let is_turkish = signs.count() > text.len() / MOST_BYTES_EACH;
        if is_turkish { Self::Turkish } else { Self::Graphemes }
    }

    /// What a recording calls it. Those of 0.1 have no such name.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Chars => None,
            Self::Graphemes => Some("graphemes"),
            Self::Turkish => Some("turkish"),
        }
    }

    pub fn named(name: Option<&str>) -> Option<Self> {
        [Self::Chars, Self::Graphemes, Self::Turkish].into_iter().find(|rule| rule.name() == name)
    }

    /// `text` in lower case, with its accents composed.
    pub(super) fn lower(self, text: &str) -> String {
        let mut plain = String::with_capacity(text.len());
        for c in text.chars() {
            match c {
                _ if self == Self::Chars => plain.push(c),
                _ if INVISIBLE.contains(&c) => {}
                // Ligatures and shaped forms, as copied from a PDF or typed on an Arabic keyboard.
                '\u{fb00}'..='\u{ffef}' => decompose_compatible(c, |part| plain.push(part)),
                _ => plain.push(c),
            }
        }
        let dotted = |c| match c {
            'İ' => 'i',
            'I' if self == Self::Turkish => 'ı',
            _ => c,
        };
        plain.nfc().map(dotted).collect::<String>().to_lowercase().nfc().collect()
    }

    pub(super) fn upper(self, letter: &str) -> String {
        if self == Self::Turkish { letter.replace('i', "İ") } else { letter.into() }.to_uppercase()
    }

    pub(super) fn split(self, text: &str) -> impl Iterator<Item = &str> {
        match self {
            Self::Chars => Either::Left(text.split_inclusive(|_| true)),
            Self::Graphemes | Self::Turkish => Either::Right(text.graphemes(true)),
        }
    }

    /// Whether `piece`, which [`Self::split`] gave, is a letter.
    pub(super) fn is_letter(self, piece: &str) -> bool {
        let starts = |c: char| c.is_alphabetic() && (self == Self::Chars || !is_combining_mark(c));
        piece.starts_with(starts)
            && piece.chars().skip(1).all(is_part_of_letter)
            && piece.chars().count() <= MAX_LETTER_CHARS
    }

    /// `letter` without what a reader would overlook in telling it from another.
    pub(super) fn bare(self, letter: &str) -> impl Iterator<Item = char> {
        letter.chars().filter_map(move |c| if self == Self::Chars { Some(c) } else { bare(c) })
    }

    pub(super) fn identity(self, letter: &str) -> LetterId {
        self.bare(letter).exactly_one().map_or_else(LetterId::of_cluster, LetterId::from)
    }
}

pub(super) fn is_part_of_letter(c: char) -> bool {
    c.is_alphabetic() || (!c.is_ascii() && is_combining_mark(c)) || JOINERS.contains(&c)
}

fn bare(c: char) -> Option<char> {
    let usual = FINAL_FORMS.iter().find(|(last, _)| *last == c).map_or(c, |&(_, usual)| usual);
    match usual {
        // Hebrew and Arabic vowel points, which most writing leaves off.
        '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}' => None,
        // Greek drops its accents in capitals.
        '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => usual.nfd().next(),
        _ => (!JOINERS.contains(&usual)).then_some(usual),
    }
}

impl LetterId {
    /// FNV-1a, so that marks are the same on every machine.
    fn of_cluster(chars: impl Iterator<Item = char>) -> Self {
        const PAST_ALL_CHARS: u32 = 1 << 31;
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(chars.flat_map(|c| u32::from(c).to_le_bytes()).fold(0x811c_9dc5, mix) | PAST_ALL_CHARS)
    }

    pub(super) fn as_char(self) -> Option<char> {
        char::from_u32(self.0)
    }
}

impl From<char> for LetterId {
    fn from(c: char) -> Self {
        Self(c.into())
    }
}
