//! Bullets and numbering that could be part of a sum: `- 7 x 8`, `-7 x 8`, `1: 7 x 8` or `1.7 x 8`.
//!
//! The reader of sums takes off those that couldn't, such as `1. ` and `a) `.

use itertools::Itertools;

use super::cells::{is_below_zero, is_number, is_sum, may_agree};

const BULLETS: [char; 8] = ['-', '–', '—', '−', '*', '+', '•', '·'];
/// Those that are a sign, and no bullet, where a digit follows at once.
const SIGNS: [char; 2] = ['−', '+'];
/// What may follow the number of a line. A `/` needs its space, or `1/2 + 1/4` would be numbered.
const NUMBER_ENDS: [&str; 7] = [":", "-", "–", ")", ".", ",", "/ "];

/// Whether a list's lines start with labels.
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    presence: HasLabels,
    /// Whether every sum starts like `-7 x 8`. Where only some do, that is a minus.
    has_unspaced_bullets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum HasLabels {
    No,
    Yes,
    /// They seem to, but every line is also a sum as it stands.
    Doubtful,
}

pub struct Labelled<'a> {
    pub label: &'a str,
    pub rest: &'a str,
    /// `None` for a bullet.
    number: Option<u16>,
    /// Whether it is like `11: `. A colon that divides has spaces on both sides, or on neither.
    has_label_colon: bool,
}

impl<'a> Labelled<'a> {
    /// `None` unless `text` starts with what could be a label, and a question could follow it.
    fn of(text: &'a str, has_unspaced_bullets: bool) -> Option<Self> {
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text[..text.len() - after_digits.len()].parse().ok();
        let rest = match number {
            Some(_) => {
                NUMBER_ENDS.iter().find_map(|end| after_digits.trim_start().strip_prefix(end))?
            }
            None if has_unspaced_bullets => text.strip_prefix(BULLETS)?,
            None => text.strip_prefix(BULLETS)?.strip_prefix(char::is_whitespace)?,
        };
        // A bullet before words shows that the others are bullets, but `1 - half of 8` is a question.
        let is_question = (number.is_none() && !has_unspaced_bullets) || is_sum(rest);
        let is_thousands = rest.starts_with('0') && after_digits.starts_with(['.', ',']);
        if !is_question || is_number(rest) || is_thousands {
            return None;
        }
        Some(Self {
            label: text[..text.len() - rest.len()].trim_end(),
            rest: rest.trim_start(),
            number,
            has_label_colon: after_digits.starts_with(": "),
        })
    }
}

impl Labels {
    /// `rows` are the questions of a list, each with its answer if it has one.
    pub fn of(rows: &[(&str, &str)]) -> Self {
        let sums = rows.iter().map(|row| row.0).filter(|text| is_sum(text)).collect_vec();
        let is_unspaced = |sum: &&str| {
            let rest = sum.strip_prefix(BULLETS);
            !sum.starts_with(SIGNS) && rest.is_some_and(|it| !it.starts_with(char::is_whitespace))
        };
        let has_unspaced_bullets = sums.len() > 1 && sums.iter().all(is_unspaced);
        Self { presence: presence(rows, has_unspaced_bullets), has_unspaced_bullets }
    }

    /// A question in words keeps its label, as it is shown just as it was written.
    pub fn taken_off(self, text: &str) -> &str {
        if self.presence == HasLabels::Yes
            && let Some(Labelled { rest, .. }) = Labelled::of(text, self.has_unspaced_bullets)
            && is_sum(rest)
        {
            return rest;
        }
        text
    }

    /// The label of `text`, if nothing in the list shows whether it is one.
    pub fn in_doubt(self, text: &str) -> Option<Labelled<'_>> {
        match self.presence {
            HasLabels::Doubtful => Labelled::of(text, self.has_unspaced_bullets),
            _ => None,
        }
    }
}

fn presence(rows: &[(&str, &str)], has_unspaced_bullets: bool) -> HasLabels {
    let labelled = |&row: &(_, _)| Some((row, Labelled::of(row.0, has_unspaced_bullets)?));
    let (labelled_rows, labels): (Vec<(&str, &str)>, Vec<_>) =
        rows.iter().filter_map(labelled).unzip();
    let questions = rows.iter().filter(|(text, answer)| is_sum(text) || !answer.is_empty());
    if labels.len() * 2 <= questions.count() || !are_in_order(&labels) {
        return HasLabels::No;
    }
    for ((whole, answer), Labelled { rest, .. }) in labelled_rows.iter().zip(&labels) {
        match (may_agree(whole, answer), may_agree(rest, answer)) {
            _ if !is_sum(whole) => return HasLabels::Yes,
            (Some(true), Some(false)) => return HasLabels::No,
            (Some(false), Some(true)) => return HasLabels::Yes,
            _ => {}
        }
    }
    // Nothing settles it, so what is a sum as people write sums is taken as it stands: `-7 + 8`, and
    // `10 - 3 - 2` over `11 - 4 - 2`, unless the number is too small to take the rest from.
    let is_too_small = |(whole, _): &(&str, &str)| is_below_zero(whole);
    let looks_labelled = match labels[0].number {
        None => !has_unspaced_bullets,
        Some(1) => true,
        Some(_) => {
            labels.iter().all(|it| it.has_label_colon) || labelled_rows.iter().any(is_too_small)
        }
    };
    if looks_labelled { HasLabels::Doubtful } else { HasLabels::No }
}

/// Whether the labels are bullets, or numbers that count up. From 1, they may start again in
/// each section.
fn are_in_order(labels: &[Labelled]) -> bool {
    let numbers = labels.iter().filter_map(|it| it.number).collect_vec();
    let steps =
        numbers.iter().tuple_windows().filter(|(a, b)| a.checked_add(1) == Some(**b)).count();
    let are_halves = labels.iter().all(|it| it.label.ends_with('.') && it.rest.starts_with('5'));
    let counts_up = match numbers[..] {
        [] => return true,
        [0, ..] | [_] => false,
        [1, ..] => 2 * steps >= numbers.len(),
        _ => steps + 1 == numbers.len(),
    };
    (counts_up && !are_halves) || labels.iter().all(|it| it.has_label_colon)
}

/// Whether `text` ends in its own answer after a dash or a colon, as a flash card may: `7 x 8 - 56`.
pub fn ends_in_its_answer(text: &str) -> bool {
    let mut splits = [" - ", " – ", ": "].into_iter().filter_map(|mark| text.rsplit_once(mark));
    splits.any(|(sum, answer)| !is_number(sum) && may_agree(sum, answer) == Some(true))
}
