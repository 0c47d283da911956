//! Cutting text into what may be words, without the numbering, counts and punctuation around them.

use std::borrow::Cow;

use crate::games::word::lettering::is_part_of_letter;
use crate::table::is_separator_line;

/// What stands between the items of a line, in any script.
pub const SEPARATORS: [char; 11] = [',', ';', '\t', '|', '•', '\r', '\n', '،', '、', '，', '；'];

/// Each line with its number, whichever way lines end.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// `line` up to its comment. A `#` before a separator heads a column, and `sep=` is Excel's.
pub fn uncommented(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\u{feff}']);
    if !line.contains(['#', '/', '=']) {
        return line;
    }
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(SEPARATORS))
        || line.starts_with("//")
        || is_separator_line(line);
    let cut = |mark| line.split_once(mark).map_or(line, |(before, _)| before);
    if is_comment { "" } else { std::cmp::min_by_key(cut(" #"), cut(" //"), |kept| kept.len()) }
}

/// `text` without any asides in brackets that follow a word, as in `frog (noun)`.
pub fn without_brackets(text: &str) -> Cow<'_, str> {
    let (start, rest) = text.split_at(text.find(char::is_alphabetic).unwrap_or(0));
    if !rest.contains(['(', '[']) {
        return text.into();
    }
    let mut parts = rest.split(['(', '[']);
    let mut kept = start.to_owned() + parts.next().unwrap_or_default();
    kept.extend(parts.map(|part| part.split_once([')', ']']).map_or("", |(_, after)| after)));
    kept.into()
}

/// Most lines of a huge list are only letters, so this check lets them skip the slower ones.
pub fn is_only_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_part_of_letter)
}

/// The words and numbers of `text`.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let spaced = text.split_whitespace().enumerate();
    spaced.filter(|&(place, token)| place > 0 || !is_lettered_bullet(token)).filter_map(
        |(_, token)| Some(trimmed(unnumbered(trimmed(token)))).filter(|token| !token.is_empty()),
    )
}

/// The tokens that are not numbers.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| token.contains(char::is_alphabetic))
}

/// A `?` stays, since it is how a spreadsheet saves a letter that its encoding lacks.
fn trimmed(token: &str) -> &str {
    token.trim_matches(|c: char| !(is_part_of_letter(c) || c.is_numeric() || c == '?'))
}

/// `frog`, from `1.frog`.
fn unnumbered(token: &str) -> &str {
    let rest = token.trim_start_matches(char::is_numeric);
    rest.strip_prefix(['.', ')']).unwrap_or(token)
}

/// `a)`, `iii.`
fn is_lettered_bullet(token: &str) -> bool {
    token.trim_start_matches('(').strip_suffix(['.', ')']).is_some_and(|label| {
        label.chars().count() == 1 || label.chars().all(|c| "ivxIVX".contains(c))
    })
}
