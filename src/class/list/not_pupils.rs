//! The rows of a class list that are no pupil's: titles, staff and summaries.

use crate::table::{HeadingKind, Row};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn is_title(row: &Row) -> bool {
    row.cell(0).ends_with(':')
        || row.filled().flat_map(words).any(|word| HeadingKind::ClassTitle.names(word))
}

/// `Points Possible`, `28 pupils`, `On roll: 28`, `3B total` or `Page 1 of 2`.
pub fn is_summary(text: &str) -> bool {
    let (label, figure) = text.split_once(':').unwrap_or((text, ""));
    let is_footer = words(text).next().is_some_and(|word| HeadingKind::Footer.names(word));
    HeadingKind::Summary.names(&label.replace(char::is_numeric, ""))
        || (label.contains(char::is_alphabetic) && figure.trim().starts_with(char::is_numeric))
        || (is_footer && text.contains(char::is_numeric))
        || words(text).any(|word| word.eq_ignore_ascii_case("total"))
}

pub fn is_staff_role(role: &str) -> bool {
    words(role).any(|word| HeadingKind::NotAPupil.names(word))
}

/// `Class teacher` or `Withdrawn`, but not `Parent paid`.
pub fn is_staff_status(status: &str) -> bool {
    words(status).last().is_some_and(is_staff_role)
}

/// `Teachers`, but not `Ta`, which is a name as well as a role.
pub fn is_staff_heading(text: &str) -> bool {
    text.len() > 2 && HeadingKind::NotAPupil.names(text)
}

/// `Mrs Berg`, `Teacher: Tom Berg` or `Tom Berg (teacher)`, but not `Tom Lehrer`.
pub fn is_staff_name(name: &str) -> bool {
    name.split_once([' ', '.']).is_some_and(|(first, _)| HeadingKind::Honorific.names(first))
        || name.split_once(':').is_some_and(|(label, _)| is_staff_role(label))
        || name.split_once('(').is_some_and(|(_, aside)| is_staff_role(aside))
}
