//! Telling a list's titles and headings from questions whose answer was forgotten.

use itertools::Itertools;

use crate::table::{HeadingKind, Row};

/// Whether `text` has two letters together, which the x of a mistyped sum is not.
pub fn has_word(text: &str) -> bool {
    text.chars()
        .tuple_windows()
        .any(|(first, second)| first.is_alphabetic() && second.is_alphabetic())
}

/// Whether a row that is no question could stand above a list: it starts with a word, and asks nothing.
pub fn is_title(row: &Row) -> bool {
    let is_words = |cell: &str| has_word(cell) && !cell.contains('?');
    let has_answer = row.filled().nth(1).is_some_and(|cell| cell.starts_with(char::is_numeric));
    row.filled().next().is_some_and(is_words) && !has_answer
}

/// `Harder ones:`, `Fractions` or `Week 2: money`, but not `Half of 7`, whose answer was forgotten.
pub fn is_heading(text: &str) -> bool {
    let words = text.split([' ', ':']).filter(|word| !word.is_empty()).collect_vec();
    let is_section = words.first().is_some_and(|first| HeadingKind::Section.names(first))
        && (words.len() == 2 || text.contains([':', '-', '–']));
    let is_short_and_wordy = !text.contains(char::is_numeric) && words.len() <= 3;
    has_word(text)
        && !text.contains('?')
        && (text.ends_with(':') || is_short_and_wordy || is_section)
}
