//! What one cell of a list of questions holds.

use itertools::Itertools;

use crate::questions::numeral::Numeral;
use crate::questions::prompt::Prompt;
use crate::questions::reader::{DecimalMark, Unreadable, read_answer, read_line};
use crate::table::HeadingKind;

/// Signs that a spreadsheet's formats put round a number. The player types only the number.
const UNIT_SIGNS: [char; 9] = ['£', '$', '€', '¥', '₹', '%', '°', ' ', '\u{a0}'];

pub fn number(cell: &str, mark: DecimalMark) -> Result<Numeral, Unreadable> {
    let cell = cell.trim_matches(UNIT_SIGNS);
    match without_exponent(cell) {
        Some(in_full) => read_answer(&in_full, DecimalMark::Point),
        None => read_answer(cell, mark),
    }
}

/// `200` for `2.00E+02`. A spreadsheet also writes a number too long to show in that way, rounded,
/// so that is not taken.
fn without_exponent(cell: &str) -> Option<String> {
    const TOO_LONG_TO_SHOW: f64 = 1e11;
    let has_exponent = ["E+", "E-", "e+", "e-"].iter().any(|mark| cell.contains(mark));
    if !has_exponent {
        return None;
    }
    let value: f64 = cell.replace(',', ".").parse().ok()?;
    (value.abs() < TOO_LONG_TO_SHOW).then(|| value.to_string())
}

pub fn whole_number(cell: &str) -> Option<usize> {
    number(cell, DecimalMark::Point).ok()?.value().as_whole()?.try_into().ok()
}

pub fn is_number(cell: &str) -> bool {
    number(cell, DecimalMark::Point).is_ok()
}

pub fn is_sum(cell: &str) -> bool {
    read_line(cell, DecimalMark::Point).is_ok()
}

pub fn is_below_zero(sum: &str) -> bool {
    read_line(sum, DecimalMark::Point).is_ok_and(|(sum, _)| sum.answer() < 0.into())
}

/// Whether two cells are the same text or the same number.
pub fn are_equal(first: &str, second: &str) -> bool {
    let value = |cell| number(cell, DecimalMark::Point).map(Numeral::value);
    first == second || value(first).is_ok_and(|first| value(second) == Ok(first))
}

/// Whether `given` is the answer to `sum`. If it had a `%`, it may stand for hundredths.
pub fn is_answer(sum: &Prompt, given: Numeral, is_percent: bool) -> bool {
    let given = given.value();
    sum.answer() == given || (is_percent && sum.answer().times(100.into()) == Some(given))
}

/// Whether `sum` comes to `answer`, or to what follows its own `=`. `None` if it is no sum, or has
/// no answer to check.
pub fn agrees(sum: &str, answer: &str, mark: DecimalMark) -> Option<bool> {
    let (sum, own) = read_line(sum, mark).ok()?;
    Some(is_answer(&sum, number(answer, mark).ok().or(own)?, answer.contains('%')))
}

/// The same, before the file's decimal mark is known.
pub fn may_agree(sum: &str, answer: &str) -> Option<bool> {
    agrees(sum, answer, DecimalMark::Point).max(agrees(sum, answer, DecimalMark::Comma))
}

/// `2026-03-04`, `04/03/2026` or `4-Mar`, which is what a spreadsheet makes of `3/4`.
pub fn is_date(cell: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let is_year = |part: &str| part.parse().is_ok_and(|year: u16| (1899..2100).contains(&year));
    let is_up_to = |part: &str, most| part.parse().is_ok_and(|it: u8| (1..=most).contains(&it));
    let day = cell.strip_suffix(" 00:00:00").unwrap_or(cell).trim_end_matches('.');
    match day.splitn(4, ['-', '/', '.']).collect_vec()[..] {
        [year, month, day] if is_year(year) => {
            month.len() == 2 && day.len() == 2 && is_up_to(month, 12) && is_up_to(day, 31)
        }
        [first, second, year] => is_up_to(first, 31) && is_up_to(second, 31) && is_year(year),
        [first, second] => {
            (is_digits(first) && HeadingKind::Month.names(second))
                || (HeadingKind::Month.names(first) && is_digits(second))
        }
        _ => false,
    }
}
