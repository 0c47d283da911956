//! What a question puts to the player. Each kind of question is a variant here and a source.

use std::fmt;
use std::str::FromStr;

use super::equation::{Equation, EquationError};
use super::number::Number;
use super::operator::{Notation, Operator};

/// Which operand of a one-operator equation is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Left = 0,
    Right = 1,
}

/// Displays as it is stored, which for a blank is `66 * [2.1]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Equation(Equation),
    Blank(Equation, Blank),
}

impl Prompt {
    /// `equation` with an operand to find, if exactly one number would fit there.
    pub fn blank(equation: Equation, blank: Blank) -> Option<Self> {
        solving(&equation, blank).map(|_| Self::Blank(equation, blank))
    }

    /// The fact behind the prompt, whichever part of it is asked for.
    pub fn equation(&self) -> &Equation {
        match self {
            Self::Equation(equation) | Self::Blank(equation, _) => equation,
        }
    }

    pub fn answer(&self) -> Number {
        match self {
            Self::Equation(equation) => equation.value(),
            Self::Blank(equation, blank) => equation.operands()[*blank as usize],
        }
    }

    /// The sum that the player has to work out.
    pub fn working(&self) -> Equation {
        match self {
            Self::Equation(equation) => equation.clone(),
            Self::Blank(equation, blank) => {
                solving(equation, *blank).unwrap_or_else(|| equation.clone())
            }
        }
    }

    /// `7 * 8`, or `7 * ? = 56`.
    pub fn text(&self, notation: Notation) -> String {
        match self {
            Self::Equation(equation) => equation.written(notation),
            Self::Blank(equation, blank) => {
                with_value(&blanked(equation, *blank, notation, |_| "?".into()), equation)
            }
        }
    }

    /// `7 * 8 = 56`.
    pub fn solved(&self, notation: Notation) -> String {
        match self {
            Self::Equation(equation) | Self::Blank(equation, _) => {
                with_value(&equation.written(notation), equation)
            }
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
            Self::Equation(equation) => equation.written(Notation::Ascii),
            Self::Blank(equation, blank) => {
                blanked(equation, *blank, Notation::Ascii, |operand| format!("[{operand}]"))
            }
        })
    }
}

impl FromStr for Prompt {
    type Err = EquationError;

    fn from_str(text: &str) -> Result<Self, EquationError> {
        let equation = text.replace(['[', ']'], "").parse()?;
        match text.find('[') {
            None => Ok(Self::Equation(equation)),
            Some(0) => Self::blank(equation, Blank::Left).ok_or(EquationError),
            Some(_) => Self::blank(equation, Blank::Right).ok_or(EquationError),
        }
    }
}
