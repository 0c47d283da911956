//! Bullets and numbering that could be part of a sum: `- 7 x 8`, `1: 7 x 8` or `1.7 x 8`.
//!
//! The reader of sums takes off those that couldn't, such as `1. ` and `a) `.

use itertools::Itertools;

use super::cells::{is_number, is_sum, may_agree};

const BULLETS: [char; 8] = ['-', '–', '—', '−', '*', '+', '•', '·'];
/// What may follow the number of a line, and how many lines must count up for it to be numbering.
const NUMBER_ENDS: [(&str, usize); 5] = [(": ", 1), (" - ", 2), (" – ", 2), (")", 2), (".", 3)];

/// Whether a list's lines start with labels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    Absent,
    Present,
    /// They seem to, but every line is also a sum as it stands.
    Doubtful,
}

pub struct Labelled<'a> {
    pub label: &'a str,
    pub rest: &'a str,
    /// For a numbered line, its number and its entry in [`NUMBER_ENDS`].
    numbering: Option<(u16, usize)>,
}

impl<'a> Labelled<'a> {
    /// `None` unless `text` starts with what could be a label, and a question could follow it.
    pub fn of(text: &'a str) -> Option<Self> {
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let (rest, numbering) = match text[..text.len() - after_digits.len()].parse() {
            Ok(number) => {
                let (end, lines) =
                    NUMBER_ENDS.iter().find(|(end, _)| after_digits.starts_with(end))?;
                (&after_digits[end.len()..], Some((number, *lines)))
            }
            Err(_) => (text.strip_prefix(BULLETS)?.strip_prefix(char::is_whitespace)?, None),
        };
        // A bullet before words shows that the others are bullets, but `1 - half of 8` is a question.
        let is_question = numbering.is_none() || is_sum(rest);
        let label = text[..text.len() - rest.len()].trim_end();
        (is_question && !is_number(rest)).then_some(Self {
            label,
            rest: rest.trim_start(),
            numbering,
        })
    }
}

impl Labels {
    /// `rows` are the questions of a list, each with its answer if it has one.
    pub fn of(rows: &[(&str, &str)]) -> Self {
        let labelled =
            rows.iter().filter_map(|row| Some((row, Labelled::of(row.0)?))).collect_vec();
        let questions = rows.iter().filter(|(text, answer)| is_sum(text) || !answer.is_empty());
        if labelled.len() * 2 <= questions.count() || !are_in_order(labelled.iter().map(|it| &it.1))
        {
            return Self::Absent;
        }
        for (&(whole, answer), Labelled { rest, .. }) in labelled {
            match (may_agree(whole, answer), may_agree(rest, answer)) {
                _ if !is_sum(whole) => return Self::Present,
                (Some(true), Some(false)) => return Self::Absent,
                (Some(false), Some(true)) => return Self::Present,
                _ => {}
            }
        }
        Self::Doubtful
    }
}

/// Whether the labels are bullets, or numbers that count up from 1, perhaps in several sections.
fn are_in_order<'a>(labelled: impl Iterator<Item = &'a Labelled<'a>> + Clone) -> bool {
    let numbers = labelled.clone().filter_map(|it| it.numbering).collect_vec();
    let Some(&(first, least_lines)) = numbers.first() else { return true };
    let steps = numbers.iter().tuple_windows().filter(|(a, b)| a.0.checked_add(1) == Some(b.0));
    let lines = steps.count() + 1;
    // `1.5 x 2`, `2.5 x 2` and `3.5 x 2` are a pattern of decimals.
    let is_pattern = least_lines > 2 && labelled.map(|it| it.rest.chars().next()).all_equal();
    (first == 1 || least_lines == 1)
        && lines >= least_lines
        && lines * 2 > numbers.len()
        && !is_pattern
}

/// Whether `text` ends in its own answer after a dash or a colon, as a flash card may: `7 x 8 - 56`.
pub fn ends_in_its_answer(text: &str) -> bool {
    let mut splits = [" - ", " – ", ": "].into_iter().filter_map(|mark| text.rsplit_once(mark));
    splits.any(|(sum, answer)| !is_number(sum) && may_agree(sum, answer) == Some(true))
}
