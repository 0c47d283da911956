//! A teacher's question in words, with a number for its answer.

use std::fmt;

use itertools::Itertools;

use super::equation::Equation;
use super::number::Form;
use super::numeral::Numeral;
use crate::engine::text::printable;

/// The longest question of a list. It takes four lines of the smallest window.
pub const MAX_QUESTION_CHARS: usize = 150;

/// Displays as it is stored: `"How many cm in 2 m?" = 200`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextQuestion {
    text: Box<str>,
    /// As the teacher wrote it, which may be `6/8` or `1 1/2`. Boxed, to keep every prompt small.
    answer: Box<Numeral>,
    /// The answer alone.
    equation: Equation,
}

impl TextQuestion {
    /// `text` is made one line that is safe to show. `None` if it is empty or too long.
    pub(super) fn new(text: &str, answer: Numeral) -> Option<Self> {
        let text = printable(&text.split_whitespace().join(" "));
        let form = if answer.is_fraction() { Form::Fraction } else { Form::Decimal };
        let equation = Equation::new(&[answer.value()], &[], form)?;
        let fits = (1..=MAX_QUESTION_CHARS).contains(&text.chars().count());
        fits.then(|| Self { text: text.into(), answer: answer.into(), equation })
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn answer(&self) -> Numeral {
        *self.answer
    }

    /// What stands between the text and its answer.
    pub(super) fn link(&self) -> &'static str {
        match &self.text {
            text if text.ends_with(['?', '？', '؟', ':', '=', '.']) => " ",
            text if text.contains('?') => ", ? = ",
            text if text.contains('=') => ": ",
            _ => " = ",
        }
    }

    pub(super) fn equation(&self) -> &Equation {
        &self.equation
    }
}

impl fmt::Display for TextQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\" = {}", self.text, self.answer)
    }
}
