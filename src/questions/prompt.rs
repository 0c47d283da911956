//! What a question puts to the player. Each kind of question is a variant here and a source.

use std::fmt;
use std::str::FromStr;

use super::equation::{Equation, EquationError};
use super::number::Number;
use super::operator::{Notation, Operator};
use super::percentage::Percentage;
use super::sequence::Sequence;
use super::square::Square;
use super::topic::Topic;

/// Which operand of a one-operator equation is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blank {
    Left = 0,
    Right = 1,
}

/// Displays as it is stored, which for a blank is `66 * [2.1]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Prompt {
    Equation(Equation),
    Blank(Equation, Blank),
    Square(Square),
    Root(Square),
    Percentage(Percentage),
    Sequence(Sequence),
}

impl Prompt {
    /// `equation` with an operand to find, if exactly one number would fit there.
    pub fn blank(equation: Equation, blank: Blank) -> Option<Self> {
        solving(&equation, blank).map(|_| Self::Blank(equation, blank))
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Equation(_) | Self::Blank(..) => Topic::Equations,
            Self::Square(_) => Topic::Squares,
            Self::Root(_) => Topic::Roots,
            Self::Percentage(_) => Topic::Percentages,
            Self::Sequence(_) => Topic::Sequences,
        }
    }

    /// What tells one question from another: `7 * ? = 56` is `7 * 8` over again.
    pub fn unblanked(&self) -> Self {
        match self {
            Self::Blank(equation, _) => Self::Equation(equation.clone()),
            other => other.clone(),
        }
    }

    /// The fact behind the prompt, whichever part of it is asked for.
    pub fn equation(&self) -> &Equation {
        match self {
            Self::Equation(equation) | Self::Blank(equation, _) => equation,
            Self::Square(square) | Self::Root(square) => square.equation(),
            Self::Percentage(percentage) => percentage.equation(),
            Self::Sequence(sequence) => sequence.equation(),
        }
    }

    pub fn answer(&self) -> Number {
        match self {
            Self::Blank(equation, blank) => equation.operands()[*blank as usize],
            Self::Root(square) => square.root(),
            _ => self.equation().value(),
        }
    }

    /// The sum that the player has to work out.
    pub fn working(&self) -> Equation {
        let rearranged = match self {
            Self::Blank(equation, blank) => solving(equation, *blank),
            Self::Root(square) => solving(square.equation(), Blank::Right),
            Self::Percentage(percentage) => percentage.in_parts(),
            _ => None,
        };
        rearranged.unwrap_or_else(|| self.equation().clone())
    }

    /// `7 * 8`, or `7 * ? = 56`.
    pub fn text(&self, notation: Notation) -> String {
        match self {
            Self::Equation(equation) => equation.written(notation),
            Self::Blank(equation, blank) => {
                with_value(&blanked(equation, *blank, notation, |_| "?".into()), equation)
            }
            Self::Square(square) => square.as_power(notation),
            Self::Root(square) => square.as_root(notation),
            Self::Percentage(percentage) => percentage.to_string(),
            Self::Sequence(sequence) => sequence.followed_by("?"),
        }
    }

    /// What stands before the answer and what after it: `7 × ` and ` = 56`.
    pub fn around(&self, notation: Notation) -> [String; 2] {
        match self {
            Self::Blank(equation, blank) => {
                let other = equation.operand_text(1 - *blank as usize, notation);
                let sign: String =
                    equation.operators().iter().map(|operator| operator.symbol(notation)).collect();
                match blank {
                    Blank::Left => {
                        [String::new(), with_value(&format!(" {sign} {other}"), equation)]
                    }
                    Blank::Right => [format!("{other} {sign} "), with_value("", equation)],
                }
            }
            Self::Sequence(sequence) => [sequence.followed_by(""), String::new()],
            _ => [format!("{} = ", self.text(notation)), String::new()],
        }
    }

    /// `7 * 8 = 56`.
    pub fn solved(&self, notation: Notation) -> String {
        let answer = self.answer().written(self.equation().form());
        match self {
            Self::Blank(equation, _) => with_value(&equation.written(notation), equation),
            Self::Sequence(sequence) => sequence.followed_by(&answer),
            _ => format!("{} = {answer}", self.text(notation)),
        }
    }
}

/// The sum that finds the blank: for `66 * ? = 138.6`, it is `138.6 / 66`.
fn solving(equation: &Equation, blank: Blank) -> Option<Equation> {
    let (&[left, right], &[operator]) = (equation.operands(), equation.operators()) else {
        return None;
    };
    let (value, form) = (equation.value(), equation.form());
    match (blank, operator) {
        (Blank::Left, _) => Equation::single(value, operator.inverse(), right, form),
        (Blank::Right, Operator::Subtract | Operator::Divide) => {
            Equation::single(left, operator, value, form)
        }
        (Blank::Right, _) => Equation::single(value, operator.inverse(), left, form),
    }
}

fn with_value(left_side: &str, equation: &Equation) -> String {
    format!("{left_side} = {}", equation.value().written(equation.form()))
}

fn blanked(
    equation: &Equation,
    blank: Blank,
    notation: Notation,
    hide: fn(String) -> String,
) -> String {
    let rewrite = |index, operand| if index == blank as usize { hide(operand) } else { operand };
    equation.written_with(notation, rewrite)
}

impl fmt::Display for Prompt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Blank(equation, blank) => {
                blanked(equation, *blank, Notation::Ascii, |operand| format!("[{operand}]"))
            }
            Self::Sequence(sequence) => sequence.to_string(),
            _ => self.text(Notation::Ascii),
        })
    }
}

impl FromStr for Prompt {
    type Err = EquationError;

    fn from_str(text: &str) -> Result<Self, EquationError> {
        let other = (Square::read_power(text).map(Self::Square))
            .or_else(|| Square::read_root(text).map(Self::Root))
            .or_else(|| Percentage::read(text).map(Self::Percentage))
            .or_else(|| Sequence::read(text).map(Self::Sequence));
        if let Some(prompt) = other {
            return Ok(prompt);
        }
        let equation = text.replace(['[', ']'], "").parse()?;
        match text.find('[') {
            None => Ok(Self::Equation(equation)),
            Some(0) => Self::blank(equation, Blank::Left).ok_or(EquationError),
            Some(_) => Self::blank(equation, Blank::Right).ok_or(EquationError),
        }
    }
}
