//! Bullets and numbering that could be part of a sum: `- 7 x 8`, `1: 7 x 8` or `1.7 x 8`.
//!
//! The reader of sums takes off those that couldn't, such as `1. ` and `a) `.

use itertools::Itertools;

use super::cells::{is_number, is_sum, may_agree};

const BULLETS: [char; 8] = ['-', '–', '—', '−', '*', '+', '•', '·'];
/// What may follow the number of a line. A `/` needs its space, or `1/2 + 1/4` would be numbered.
const NUMBER_ENDS: [&str; 7] = [":", "-", "–", ")", ".", ",", "/ "];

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
    /// `None` for a bullet.
    number: Option<u16>,
}

impl<'a> Labelled<'a> {
    /// `None` unless `text` starts with what could be a label, and a question could follow it.
    pub fn of(text: &'a str) -> Option<Self> {
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text[..text.len() - after_digits.len()].parse().ok();
        let rest = match number {
            Some(_) => {
                NUMBER_ENDS.iter().find_map(|end| after_digits.trim_start().strip_prefix(end))?
            }
            None => text.strip_prefix(BULLETS)?.strip_prefix(char::is_whitespace)?,
        };
        // A bullet before words shows that the others are bullets, but `1 - half of 8` is a question.
        let is_question = number.is_none() || is_sum(rest);
        let is_thousands = rest.starts_with('0') && after_digits.starts_with(['.', ',']);
        if !is_question || is_number(rest) || is_thousands {
            return None;
        }
        Some(Self {
            label: text[..text.len() - rest.len()].trim_end(),
            rest: rest.trim_start(),
            number,
        })
    }
}

impl Labels {
    /// `rows` are the questions of a list, each with its answer if it has one.
    pub fn of(rows: &[(&str, &str)]) -> Self {
        let labelled =
            rows.iter().filter_map(|row| Some((row, Labelled::of(row.0)?))).collect_vec();
        let questions = rows.iter().filter(|(text, answer)| is_sum(text) || !answer.is_empty());
        if labelled.len() * 2 <= questions.count()
            || !are_in_order(&labelled.iter().map(|it| &it.1).collect_vec())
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
fn are_in_order(labelled: &[&Labelled]) -> bool {
    let numbers = labelled.iter().filter_map(|it| it.number).collect_vec();
    let steps =
        numbers.iter().tuple_windows().filter(|(a, b)| a.checked_add(1) == Some(**b)).count();
    let are_halves = labelled.iter().all(|it| it.label.ends_with('.') && it.rest.starts_with('5'));
    match numbers[..] {
        [] => true,
        [1] => labelled[0].label == "1:",
        [1, ..] => 2 * steps >= numbers.len() && !are_halves,
        _ => false,
    }
}

/// Whether `text` ends in its own answer after a dash or a colon, as a flash card may: `7 x 8 - 56`.
pub fn ends_in_its_answer(text: &str) -> bool {
    let mut splits = [" - ", " – ", ": "].into_iter().filter_map(|mark| text.rsplit_once(mark));
    splits.any(|(sum, answer)| !is_number(sum) && may_agree(sum, answer) == Some(true))
}
