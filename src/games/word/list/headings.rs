//! Telling a list's titles and headings from its words.

use super::tokens::{tokens, words};
use crate::table::HeadingKind::{self, AboutAWord, LesserWord, Word, WordTitle};

/// The columns that a list of words may have.
pub const COLUMNS: &[HeadingKind] = &[Word, LesserWord, AboutAWord];

/// `Week 1` or `Year 3 spelling list`, but not `week`, `1. week` or `week year`.
pub fn is_heading(text: &str) -> bool {
    let text = text.trim();
    let is_known = |word: &str| {
        word.len() == 1 || HeadingKind::any_names(&[Word, LesserWord, AboutAWord, WordTitle], word)
    };
    text.starts_with(char::is_alphabetic)
        && text.contains(' ')
        && (text.starts_with(char::is_uppercase) || text.contains(char::is_numeric))
        && words(text).all(is_known)
        && tokens(text).nth(1).is_some()
}

/// `Week 1`, which has that week's words under it or beside it.
pub fn is_group(text: &str) -> bool {
    text.contains(char::is_numeric) && is_heading(text)
}

/// `Pond life words`, as a list's first line.
pub fn is_title(text: &str) -> bool {
    let names_a_list = |word: &str| Word.names(word) || word.eq_ignore_ascii_case("list");
    text.starts_with(char::is_uppercase) && words(text).skip(1).last().is_some_and(names_a_list)
}
