//! What a question puts to the player. Each kind of question is a variant here and a source.

use std::fmt;

use super::conversion::{Conversion, Representation};
use super::equation::Equation;
use super::fraction_of::FractionOf;
use super::number::{Form, Number};
use super::operator::{Notation, Operator};
use super::percentage::Percentage;
use super::sequence::Sequence;
use super::square::Square;
use super::text_question::TextQuestion;
use super::topic::Topic;
use super::written_sum::WrittenSum;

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
    FractionOf(FractionOf),
    Conversion(Box<Conversion>),
    /// Any sum that the kinds above can't show as it was written.
    Written(Box<WrittenSum>),
    Text(TextQuestion),
}

impl Prompt {
    /// `equation` with an operand to find, if exactly one number would fit there.
    pub fn blank(equation: Equation, blank: Blank) -> Option<Self> {
        solving(&equation, blank).map(|_| Self::Blank(equation, blank))
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Equation(_) | Self::Blank(..) | Self::Written(_) => Topic::Equations,
            Self::Square(_) => Topic::Squares,
            Self::Root(_) => Topic::Roots,
            Self::Percentage(_) => Topic::Percentages,
            Self::Sequence(sequence) if sequence.pattern().is_hard() => Topic::HardSequences,
            Self::Sequence(_) => Topic::Sequences,
            Self::FractionOf(_) => Topic::FractionsOf,
            Self::Conversion(_) => Topic::Conversions,
            Self::Text(_) => Topic::Text,
        }
    }

    /// How its answer is written.
    pub fn form(&self) -> Form {
        match self {
            Self::Sequence(sequence) => sequence.form(),
            Self::Written(sum) => sum.form(),
            _ => self.equation().form(),
        }
    }

    /// Whether a fraction may answer it under any rules. Elsewhere, `84/7` would answer `84 / 7`.
    pub fn takes_fractions(&self) -> bool {
        let has_fractions = self.form() == Form::Fraction && !matches!(self, Self::FractionOf(_));
        has_fractions || self.answer().places().is_none()
    }

    /// Whether it is an equation with a `?` in it, such as `7 * ? = 56`.
    pub fn has_blank(&self) -> bool {
        match self {
            Self::Written(sum) => sum.has_blank(),
            _ => matches!(self, Self::Blank(..)),
        }
    }

    /// Whether it is put in words, which need more room than figures.
    pub fn is_in_words(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Conversion(_))
    }

    /// What tells one question from another: `7 * ? = 56` is `7 * 8` over again.
    pub fn unblanked(&self) -> Self {
        match self {
            Self::Blank(equation, _) => Self::Equation(equation.clone()),
            other => other.clone(),
        }
    }

    /// The fact behind the prompt, whichever part of it is asked for. Where there is no sum to do,
    /// as in a question in words, it is the answer alone.
    pub fn equation(&self) -> &Equation {
        match self {
            Self::Equation(equation) | Self::Blank(equation, _) => equation,
            Self::Square(square) | Self::Root(square) => square.equation(),
            Self::Percentage(percentage) => percentage.equation(),
            Self::Sequence(sequence) => sequence.equation(),
            Self::FractionOf(fraction) => fraction.equation(),
            Self::Conversion(conversion) => conversion.equation(),
            Self::Written(sum) => sum.equation(),
            Self::Text(question) => question.equation(),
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
            Self::Percentage(_) | Self::FractionOf(_) => in_parts(self.equation()),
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
            Self::FractionOf(fraction) => fraction.to_string(),
            Self::Conversion(conversion) => conversion.to_string(),
            Self::Written(sum) => sum.text(notation),
            Self::Text(question) => question.text().into(),
        }
    }

    /// What the answer is typed after: `7 * 8 = `, or `7 * ? = 56, ? = `.
    pub fn lead_in(&self, notation: Notation) -> String {
        let link = match self {
            Self::Text(question) => question.link(),
            _ if self.has_blank() => ", ? = ",
            _ => " = ",
        };
        self.text(notation) + link
    }

    /// What stands before the answer and what after it: `7 × ` and ` = 56`.
    pub fn around(&self, notation: Notation) -> [String; 2] {
        match self {
            Self::Sequence(sequence) => [sequence.followed_by(""), String::new()],
            Self::Conversion(it) if it.to() == Representation::Percentage => {
                [self.lead_in(notation), "%".into()]
            }
            _ if self.has_blank()
                && let Some((before, after)) = self.text(notation).split_once('?') =>
            {
                [before.into(), after.into()]
            }
            _ => [self.lead_in(notation), String::new()],
        }
    }

    /// `7 * 8 = 56`.
    pub fn solved(&self, notation: Notation) -> String {
        let answer = self.answer().written(self.form());
        match self {
            Self::Blank(equation, _) => with_value(&equation.written(notation), equation),
            // Bare, `-3` or `1/2` could join up with the signs beside it.
            _ if self.has_blank() && answer.contains(['-', '/']) => {
                self.around(notation).join(&format!("({answer})"))
            }
            _ => self.around(notation).join(&answer),
        }
    }
}

/// A share of an amount, worked as a fraction in lowest terms: `0.75 * 80` is `80 / 4 * 3`.
fn in_parts(product: &Equation) -> Option<Equation> {
    let &[share, amount] = product.operands() else { return None };
    let steps = [(Operator::Divide, share.denominator()), (Operator::Multiply, share.numerator())];
    let (mut operands, mut operators) = (vec![amount], Vec::new());
    for (operator, by) in steps.into_iter().filter(|&(_, by)| by != 1) {
        operands.push(Number::whole(by)?);
        operators.push(operator);
    }
    Equation::new(&operands, &operators, Form::Decimal)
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
            Self::Text(question) => question.to_string(),
            _ => self.text(Notation::Ascii),
        })
    }
}
