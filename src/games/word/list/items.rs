//! Splitting a line or a cell into the items that may be words.

use itertools::Itertools;

use super::tokens::{SEPARATORS, is_only_letters, tokens, without_brackets, words};
use crate::table::{HeadingKind, SAMPLE_ROWS};

#[derive(Clone, Copy, Debug)]
pub enum ListItem<'a> {
    /// The row that names a table's columns.
    Header,
    /// A title, or a line such as `Week 1`.
    Heading { line: usize, text: &'a str },
    /// What a line has beside its words, such as a meaning.
    OtherText,
    /// A row of a table with nothing in its word column.
    Wordless { line: usize, text: &'a str },
    /// Text that was meant as a word, and whether its line has no other.
    Text { line: usize, text: &'a str, is_alone: bool },
}

/// What a space between two words means in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpaceMeaning {
    /// They are two of its words.
    Separate,
    /// They are a phrase such as `ice cream`, since most of its items have no space.
    Join,
}

impl SpaceMeaning {
    /// `sample` is some of the lines or cells that hold a list's words.
    pub fn of<'a>(sample: impl Iterator<Item = &'a str>) -> Self {
        let (mut lone, mut spaced) = (0, 0);
        for text in sample {
            for piece in without_brackets(text).split(SEPARATORS).take(SAMPLE_ROWS) {
                match listed(piece).take(2).count() {
                    0 => {}
                    1 => lone += 1,
                    _ => spaced += 1,
                }
            }
        }
        if spaced >= lone { Self::Separate } else { Self::Join }
    }

    /// Calls `visit` with each item of `text`. `is_alone` says that its line holds no other text.
    pub fn visit(self, line: usize, text: &str, is_alone: bool, visit: &mut impl FnMut(ListItem)) {
        if is_only_letters(text) {
            return visit(ListItem::Text { line, text, is_alone });
        }
        let plain = without_brackets(text);
        let is_tagged = |piece| listed(piece).count() < words(piece).count();
        if plain.len() < text.len() || plain.split(SEPARATORS).any(is_tagged) {
            visit(ListItem::OtherText);
        }
        let items = plain.split(SEPARATORS).flat_map(|piece| {
            let is_phrase = self == Self::Join && listed(piece).nth(1).is_some();
            let phrase = is_phrase.then(|| piece.trim().trim_matches('"'));
            phrase.into_iter().chain(listed(piece).take_while(move |_| !is_phrase))
        });
        match items.at_most_one() {
            Ok(Some(text)) => visit(ListItem::Text { line, text, is_alone }),
            Ok(None) if is_alone && tokens(text).next().is_some() => {
                visit(ListItem::Text { line, text: text.trim(), is_alone });
            }
            Ok(None) => {}
            Err(items) => {
                for text in items {
                    visit(ListItem::Text { line, text, is_alone: false });
                }
            }
        }
    }
}

/// The words of `piece`, without the part of speech in `frog noun`.
fn listed(piece: &str) -> impl Iterator<Item = &str> {
    let is_tagged = words(piece).skip(1).all(|word| HeadingKind::PartOfSpeech.names(word));
    words(piece).take(if is_tagged { 1 } else { usize::MAX })
}
