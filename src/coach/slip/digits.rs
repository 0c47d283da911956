//! Slips in writing down an answer that was worked out rightly.

use super::kind::{Slip, WrongAnswer};
use crate::questions::{Form, Number, Question};

/// `answer` with each pair of neighbouring digits swapped.
pub fn swapped(answer: Number) -> impl Iterator<Item = WrongAnswer> {
    let places = answer.places().unwrap_or(0);
    let digits = answer.digits(places).map(|digits| digits.to_string()).unwrap_or_default();
    (1..digits.len()).map(move |right| {
        let mut swapped: Vec<char> = digits.chars().collect();
        swapped.swap(right - 1, right);
        let swapped: String = swapped.into_iter().collect();
        // Nobody writes 30 as 03.
        let whole = swapped.parse::<i128>().ok().filter(|whole| whole.to_string() == swapped);
        (Slip::DigitsSwapped, whole.and_then(|whole| Number::decimal(whole, places)))
    })
}

/// `answer` made ten or a hundred times larger or smaller.
pub fn shifted(slip: Slip, answer: Number) -> impl Iterator<Item = WrongAnswer> {
    let shifts = [10, 100].map(Number::from).into_iter();
    shifts.flat_map(move |shift| [(slip, answer.times(shift)), (slip, answer.over(shift))])
}

/// A key missed or an extra one pressed, in a whole number that was typed and not chosen.
pub fn mistyped(question: &Question, given: Number) -> Option<Slip> {
    if question.choices().next().is_some() || question.equation().form() == Form::Fraction {
        return None;
    }
    let (answer, given) =
        (question.answer().as_whole()?.to_string(), given.as_whole()?.to_string());
    // A fifth of all two-digit numbers have a 6 in them, so only 66 says anything about 6.
    let is_telling = answer.len() > 1 || given == answer.repeat(2);
    if has_one_digit_more(&answer, &given) {
        Some(Slip::DigitDropped)
    } else {
        (is_telling && has_one_digit_more(&given, &answer)).then_some(Slip::DigitTooMany)
    }
}

fn has_one_digit_more(longer: &str, shorter: &str) -> bool {
    let mut digits = longer.char_indices().filter(|(_, c)| c.is_ascii_digit());
    digits.any(|(at, _)| [&longer[..at], &longer[at + 1..]].concat() == shorter)
}
