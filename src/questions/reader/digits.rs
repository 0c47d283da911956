//! The digits of one number, and what its commas, points and spaces mean.

use super::doubt::Doubt;
use super::error::{Read, Unreadable};
use crate::engine::text::excerpt;
use crate::questions::evaluate::NoValue;
use crate::questions::number::Number;
use crate::questions::reading::{EXACT_DIGITS, decimal};

const GROUP_DIGITS: usize = 3;
/// What stands between thousands besides a comma or a point: `1 000`, `1'000`, `1_000`.
const GROUP_MARKS: [char; 4] = [' ', '\'', '’', '_'];

/// How a file writes its decimals, which settles `1,250` and `1.250`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DecimalMark {
    #[default]
    Point,
    Comma,
    /// Both or neither, so that `1,250` could be either.
    Mixed,
}

impl DecimalMark {
    /// As shown by the numbers in `texts` that can be read in only one way, such as `3,5`.
    pub fn shown_by<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut has_points, mut has_commas) = (false, false);
        for number in texts.flat_map(Self::numbers_in) {
            match [decimal(number, '.', ','), decimal(number, ',', '.')] {
                [Some(_), None] => has_points = true,
                [None, Some(_)] if !has_long_first_group(number) => has_commas = true,
                _ => {}
            }
        }
        match (has_commas, has_points) {
            (false, false) => None,
            (false, true) => Some(Self::Point),
            (true, false) => Some(Self::Comma),
            (true, true) => Some(Self::Mixed),
        }
    }

    /// Each run of digits, points and commas in `text`, without any that end a sentence.
    pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !is_in_number(c)).map(|number| number.trim_end_matches([',', '.']))
    }
}

fn is_in_number(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | ',')
}

/// `1234,567`: its comma is before three digits, but thousands would be `1,234,567`.
fn has_long_first_group(text: &str) -> bool {
    text.split_once(',').is_some_and(|(whole, rest)| {
        let is_digits = whole.bytes().all(|byte| byte.is_ascii_digit());
        is_digits && whole.len() > GROUP_DIGITS && rest.len() == GROUP_DIGITS
    })
}

/// The number that `text` starts with, and the rest.
pub fn split_number(text: &str) -> (&str, &str) {
    let run = |text: &str| text.find(|c| !is_in_number(c)).unwrap_or(text.len());
    let mut end = run(text);
    let takes_groups = (1..=GROUP_DIGITS).contains(&end) && !text.starts_with('0');
    while takes_groups
        && !text[..end].contains([',', '.'])
        && let Some(rest) = text[end..].strip_prefix(GROUP_MARKS)
        && rest.bytes().take_while(u8::is_ascii_digit).count() == GROUP_DIGITS
    {
        end = text.len() - rest.len() + run(rest);
    }
    text.split_at(end)
}

/// The value of a number that [`split_number`] found.
pub fn value(text: &str, mark: DecimalMark, doubt: &mut Doubt) -> Read<Number> {
    if text.bytes().filter(u8::is_ascii_digit).count() > EXACT_DIGITS {
        return Err(NoValue::TooLarge.into());
    }
    // Most numbers are only digits, and a long history has millions of them to read.
    if let Some(whole) = text.parse().ok().and_then(Number::whole) {
        return Ok(whole);
    }
    let spaced = text.replace(GROUP_MARKS, " ");
    let is_unclear = mark != DecimalMark::Comma && has_long_first_group(text);
    let with_points = match is_unclear || is_in_lakhs(text) {
        true => decimal(&text.replace(',', ""), '.', ','),
        false => decimal(&spaced, '.', ','),
    };
    match (with_points, decimal(&spaced, ',', '.')) {
        (Some(points), Some(commas)) => Ok(match mark {
            DecimalMark::Comma => commas,
            DecimalMark::Point if !is_unclear => points,
            _ if text.contains([',', '.']) && doubt.takes_second() => commas,
            _ => points,
        }),
        (only, None) | (None, only) => only.ok_or_else(|| Unreadable::NotANumber(excerpt(text))),
    }
}

/// India's grouping, with twos before the last three: `12,34,567`.
fn is_in_lakhs(text: &str) -> bool {
    let whole = text.split('.').next().unwrap_or(text);
    let lengths: Vec<_> = whole.split(',').map(str::len).collect();
    matches!(&lengths[..], [1..=2, middle @ .., 3] if !middle.is_empty() && middle.iter().all(|&it| it == 2))
}
