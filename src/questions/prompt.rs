//! What a question puts to the player, by how it is laid out. `topic` says what it is about.

use std::fmt;

use super::conversion::{Conversion, Representation};
use super::equation::Equation;
use super::expression::Expression;
use super::number::{Form, Number};
use super::numeral::Numeral;
use super::operator::{Notation, Operator};
use super::sequence::Sequence;
use super::text_question::TextQuestion;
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
    /// Any other sum: a square, a percentage of an amount, or one with brackets.
    Written(Box<WrittenSum>),
    Sequence(Sequence),
    Conversion(Box<Conversion>),
    Text(TextQuestion),
}

impl Prompt {
    /// `equation` with an operand to find, if exactly one number would fit there.
    pub fn blank(equation: Equation, blank: Blank) -> Option<Self> {
        solving(&equation, blank).map(|_| Self::Blank(equation, blank))
    }

    /// `None` if `sum` has no exact value.
    pub(super) fn of_sum(sum: Expression) -> Option<Self> {
        Some(Self::Written(Box::new(WrittenSum::new(sum).ok()?)))
    }

    pub fn as_written(&self) -> Option<&WrittenSum> {
        if let Self::Written(sum) = self { Some(sum) } else { None }
    }

    /// Whether it is an equation, or a square, which is one written short.
    pub fn is_equation_or_square(&self) -> bool {
        matches!(self, Self::Equation(_) | Self::Blank(..))
            || self.as_written().is_some_and(|sum| sum.squared().is_some())
    }

    /// How its answer is written.
    pub fn form(&self) -> Form {
        match self {
            Self::Sequence(sequence) => sequence.form(),
            Self::Written(sum) => sum.form(),
            Self::Equation(_) | Self::Blank(..) | Self::Conversion(_) | Self::Text(_) => {
                self.equation().form()
            }
        }
    }

    /// Whether a fraction may answer it under any rules. Elsewhere, `84/7` would answer `84 / 7`.
    pub fn takes_fractions(&self) -> bool {
        let is_of_amount = self.as_written().is_some_and(WrittenSum::is_fraction_of_amount);
        (self.form() == Form::Fraction && !is_of_amount) || self.answer().places().is_none()
    }

    /// Whether it is an equation with a `?` in it, such as `7 * ? = 56`.
    pub fn has_blank(&self) -> bool {
        matches!(self, Self::Blank(..)) || self.as_written().is_some_and(WrittenSum::has_blank)
    }

    /// Whether it is put in words, which need more room than figures.
    pub fn is_in_words(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Conversion(_))
    }

    /// What tells one question from another: `7 * ? = 56` is `7 * 8` over again.
    pub fn unblanked(&self) -> Self {
        if let Self::Blank(whole, _) = self { Self::Equation(whole.clone()) } else { self.clone() }
    }

    /// The fact behind the prompt, whichever part of it is asked for. Where there is no sum to do,
    /// as in a question in words, it is the answer alone.
    pub fn equation(&self) -> &Equation {
        match self {
            Self::Equation(equation) | Self::Blank(equation, _) => equation,
            Self::Sequence(sequence) => sequence.equation(),
            Self::Conversion(conversion) => conversion.equation(),
            Self::Written(sum) => sum.equation(),
            Self::Text(question) => question.equation(),
        }
    }

    pub fn answer(&self) -> Number {
        match self {
            Self::Blank(equation, blank) => equation.operands()[*blank as usize],
            Self::Written(sum) => sum.answer(),
            Self::Equation(_) | Self::Sequence(_) | Self::Conversion(_) | Self::Text(_) => {
                self.equation().value()
            }
        }
    }

    /// The answer as it is written.
    pub fn answer_numeral(&self) -> Numeral {
        match self {
            Self::Text(question) => question.answer(),
            _ => Numeral::new(self.answer(), self.form()),
        }
    }

    /// The sum that the player has to work out.
    pub fn working(&self) -> Equation {
        let rearranged = match self {
            Self::Blank(equation, blank) => solving(equation, *blank),
            Self::Written(sum) => rearranged(sum),
            Self::Equation(_) | Self::Sequence(_) | Self::Conversion(_) | Self::Text(_) => None,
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
            Self::Sequence(sequence) => sequence.followed_by("?"),
            Self::Conversion(conversion) => conversion.to_string(),
            Self::Written(sum) => sum.text(notation),
            Self::Text(question) => question.text().into(),
        }
    }

    /// What the answer is typed after: `7 * 8 = `, or `7 * ? = 56, ? = `.
    pub fn lead_in(&self, notation: Notation) -> String {
        let link = if let Self::Text(question) = self {
            question.link()
        } else if self.has_blank() {
            ", ? = "
        } else {
            " = "
        };
        self.text(notation) + link
    }

    /// What stands before the answer and what after it: `7 × ` and ` = 56`.
    pub fn around(&self, notation: Notation) -> [String; 2] {
        if let Self::Sequence(sequence) = self {
            return [sequence.followed_by(""), String::new()];
        }
        if self.has_blank()
            && let Some((before, after)) = self.text(notation).split_once('?')
        {
            return [before.into(), after.into()];
        }
        let is_percent =
            matches!(self, Self::Conversion(it) if it.to() == Representation::Percentage);
        [self.lead_in(notation), if is_percent { "%".into() } else { String::new() }]
    }

    /// `7 * 8 = 56`.
    pub fn solved(&self, notation: Notation) -> String {
        if let Self::Blank(equation, _) = self {
            return with_value(&equation.written(notation), equation);
        }
        let mut answer = self.answer_numeral().to_string();
        // Bare, `-3` or `1/2` could join up with the signs beside it.
        if self.has_blank() && answer.contains(['-', '/']) {
            answer = format!("({answer})");
        }
        self.around(notation).join(&answer)
    }
}

/// How `sum` is worked in the head, where that is not its own equation: `√169` is `169 / 13`.
fn rearranged(sum: &WrittenSum) -> Option<Equation> {
    if sum.under_root().is_some() {
        solving(sum.equation(), Blank::Right)
    } else if sum.rate_and_amount().is_some() || sum.is_fraction_of_amount() {
        in_parts(sum.equation())
    } else {
        None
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
            Self::Equation(_) | Self::Written(_) | Self::Conversion(_) => {
                self.text(Notation::Ascii)
            }
        })
    }
}
