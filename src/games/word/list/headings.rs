//! Telling a list's titles and headings from its words.

use super::tokens::{tokens, words};
use crate::table::HeadingKind::{self, Word};

/// `Week 1` or `Year 3 spelling list`, but not `week`, `1. week` or `week year`.
pub fn is_heading(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(char::is_alphabetic)
        && text.contains(' ')
        && (text.starts_with(char::is_uppercase) || text.contains(char::is_numeric))
        && words(text).all(HeadingKind::is_about_words)
        && tokens(text).nth(1).is_some()
}

/// `Pond life words`, as a list's first line.
pub fn is_title(text: &str) -> bool {
    let names_a_list = |word: &str| Word.names(word) || word.eq_ignore_ascii_case("list");
    text.starts_with(char::is_uppercase) && words(text).skip(1).last().is_some_and(names_a_list)
}
