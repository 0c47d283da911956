//! An equation as it is put to the player.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::equation::NotAnEquation;
use super::{Equation, Notation, Operator};
use crate::game::{Number, Reading};

pub const CHOICE_LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

pub(super) type Choices = [Number; CHOICE_LETTERS.len()];

/// Which operand of a one-operator equation is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blank {
    Left = 0,
    Right = 1,
}

/// Stored as `66 * [2.1] | 2.1 | 21 | 2.3 | 23`: the blank in square brackets, then any choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    equation: Equation,
    blank: Option<Blank>,
    choices: Option<Box<Choices>>,
}

impl Question {
    pub(super) fn new(equation: Equation) -> Self {
        Self { equation, blank: None, choices: None }
    }

    /// This question with an operand to find, if exactly one number would fit there.
    pub(super) fn with_blank(&self, blank: Blank) -> Option<Self> {
        let question = Self { blank: Some(blank), ..self.clone() };
        question.solving().is_some().then_some(question)
    }

    pub(super) fn with_choices(self, choices: Option<Choices>) -> Self {
        Self { choices: choices.map(Box::new), ..self }
    }

    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    pub fn has_blank(&self) -> bool {
        self.blank.is_some()
    }

    pub fn answer(&self) -> Number {
        let operand = self.blank.and_then(|blank| self.equation.operands().get(blank as usize));
        operand.copied().unwrap_or(self.equation.value())
    }

    /// The sum that finds the blank: for `66 * ? = 138.6`, it is `138.6 / 66`.
    fn solving(&self) -> Option<Equation> {
        let (&[left, right], &[operator]) = (self.equation.operands(), self.equation.operators())
        else {
            return None;
        };
        let (value, form) = (self.equation.value(), self.equation.form());
        match (self.blank?, operator) {
            (Blank::Left, _) => Equation::single(value, operator.inverse(), right, form),
            (Blank::Right, Operator::Subtract | Operator::Divide) => {
                Equation::single(left, operator, value, form)
            }
            (Blank::Right, _) => Equation::single(value, operator.inverse(), left, form),
        }
    }

    /// The sum that the player has to work out.
    pub(super) fn working(&self) -> Equation {
        self.solving().unwrap_or_else(|| self.equation.clone())
    }

    /// `number` written as this question's numbers are.
    pub fn write(&self, number: Number) -> String {
        number.written(self.equation.form())
    }

    pub fn answer_text(&self) -> String {
        self.write(self.answer())
    }

    /// Each choice with its letter; none if the answer is typed.
    pub fn choices(&self) -> impl Iterator<Item = (char, Number)> {
        CHOICE_LETTERS.into_iter().zip(self.choices.iter().flat_map(|choices| **choices))
    }

    /// `7 * 8`, or `7 * ? = 56`.
    pub fn text(&self, notation: Notation) -> String {
        match self.blank {
            None => self.equation.written(notation),
            Some(_) => self.with_value(self.blanked(notation, |_| "?".into())),
        }
    }

    /// What the answer is typed after: `7 * 8 = `, or `7 * ? = 56, ? = `.
    pub fn prompt(&self, notation: Notation) -> String {
        format!("{}{} = ", self.text(notation), if self.has_blank() { ", ?" } else { "" })
    }

    /// `7 * 8 = 56`.
    pub fn solved(&self, notation: Notation) -> String {
        self.with_value(self.equation.written(notation))
    }

    fn with_value(&self, left_side: String) -> String {
        format!("{left_side} = {}", self.write(self.equation.value()))
    }

    fn blanked(&self, notation: Notation, hide: impl Fn(String) -> String) -> String {
        let hidden = self.blank.map(|blank| blank as usize);
        let rewrite = |index, operand| if Some(index) == hidden { hide(operand) } else { operand };
        self.equation.written_with(notation, rewrite)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.blanked(Notation::Ascii, |operand| format!("[{operand}]")))?;
        self.choices().try_for_each(|(_, choice)| write!(f, " | {}", self.write(choice)))
    }
}

impl FromStr for Question {
    type Err = NotAnEquation;

    fn from_str(text: &str) -> Result<Self, NotAnEquation> {
        let (sum, choices) = text.split_once('|').unzip();
        let sum = sum.unwrap_or(text).trim();
        let mut question = Self::new(sum.replace(['[', ']'], "").parse()?);
        if sum.contains('[') {
            let blank = if sum.starts_with('[') { Blank::Left } else { Blank::Right };
            question = question.with_blank(blank).ok_or(NotAnEquation)?;
        }
        let Some(choices) = choices else { return Ok(question) };
        let choices = choices.split('|').map_while(Reading::exactly).collect_array();
        let choices = choices.filter(|choices: &Choices| choices.contains(&question.answer()));
        Ok(question.with_choices(Some(choices.ok_or(NotAnEquation)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::question;

    #[test]
    fn a_blank_is_shown_as_a_question_mark() {
        let question = question("66 * [2.1]");
        assert_eq!(question.prompt(Notation::Typeset), "66 × ? = 138.6, ? = ");
        assert_eq!(question.solved(Notation::Ascii), "66 * 2.1 = 138.6");
        assert_eq!(question.answer_text(), "2.1");
    }

    #[test]
    fn the_working_for_any_blank_gives_its_answer() {
        for operator in ["+", "-", "*", "/"] {
            for text in [format!("[12] {operator} 3"), format!("12 {operator} [3]")] {
                assert_eq!(question(&text).working().value(), question(&text).answer(), "{text}");
            }
        }
    }

    #[test]
    fn a_blank_that_many_numbers_fit_or_choices_without_the_answer_are_refused() {
        let texts =
            ["[5] * 0", "0 * [5]", "0 / [5]", "[1] + 2 + 3", "1 + 1 | 2 | 3", "1 | 2 | 3 | 4 | 5"];
        for text in texts {
            assert!(text.parse::<Question>().is_err(), "{text}");
        }
    }
}
