//! Arithmetic as a tree, for what an [`Equation`] can't hold: brackets, powers, roots, percentages,
//! and numbers that are not in their simplest form.

use super::equation::Equation;
use super::number::{Form, Number};
use super::numeral::Numeral;
use super::operator::{Notation, Operator};

/// Brackets are nodes of their own, so an expression is shown with just those that it was given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expression {
    Number(Numeral),
    /// The number to find.
    Blank,
    Operation(Box<Self>, Operator, Box<Self>),
    /// `1/2 of 10`, which multiplies.
    Of(Box<Self>, Box<Self>),
    Brackets(Box<Self>),
    Negative(Box<Self>),
    Percent(Box<Self>),
    /// A base and its exponent.
    Power(Box<Self>, Box<Self>),
    Root(RootKind, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RootKind {
    Square = 2,
    Cube = 3,
}

impl Expression {
    pub(super) fn operation(left: Self, operator: Operator, right: Self) -> Self {
        Self::Operation(Box::new(left), operator, Box::new(right))
    }

    /// In brackets, unless it is one number or in brackets already.
    pub(super) fn bracketed(self) -> Self {
        match self {
            Self::Number(_) | Self::Blank | Self::Brackets(_) => self,
            _ => Self::Brackets(Box::new(self)),
        }
    }

    /// Without any brackets that stand round the whole of it.
    pub(super) fn unbracketed(self) -> Self {
        if let Self::Brackets(inner) = self { *inner } else { self }
    }

    /// This and every expression inside it.
    pub(super) fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let part = waiting.pop()?;
            match part {
                Self::Number(_) | Self::Blank => {}
                Self::Operation(left, _, right)
                | Self::Of(left, right)
                | Self::Power(left, right) => {
                    waiting.extend([&**right, &**left]);
                }
                Self::Brackets(inner)
                | Self::Negative(inner)
                | Self::Percent(inner)
                | Self::Root(_, inner) => waiting.push(inner),
            }
            Some(part)
        })
    }

    pub(super) fn blanks(&self) -> usize {
        self.parts().filter(|part| **part == Self::Blank).count()
    }

    /// A sum with a fraction in it is answered with a fraction.
    pub(super) fn form(&self) -> Form {
        let is_fraction = |part: &Self| matches!(part, Self::Number(it) if it.is_fraction());
        if self.parts().any(is_fraction) { Form::Fraction } else { Form::Decimal }
    }

    /// The same sum as an equation, if it has no brackets, powers, roots or blank. `15% of 2/4` is
    /// `3/20 * 1/2`.
    pub(super) fn flattened(&self) -> Option<Equation> {
        let (mut operands, mut operators) = (Vec::new(), Vec::new());
        self.flatten_into(&mut operands, &mut operators)?;
        Equation::new(&operands, &operators, self.form())
    }

    fn flatten_into(
        &self,
        operands: &mut Vec<Number>,
        operators: &mut Vec<Operator>,
    ) -> Option<()> {
        let (left, operator, right) = match self {
            Self::Operation(left, operator, right) => (left, *operator, right),
            Self::Of(left, right) => (left, Operator::Multiply, right),
            _ => {
                operands.push(self.as_number()?);
                return Some(());
            }
        };
        left.flatten_into(operands, operators)?;
        operators.push(operator);
        right.flatten_into(operands, operators)
    }

    /// Its value, if it is one number or one percentage.
    pub(super) fn as_number(&self) -> Option<Number> {
        match self {
            Self::Number(numeral) => Some(numeral.value()),
            Self::Percent(rate) => rate.as_number()?.over(100.into()),
            _ => None,
        }
    }

    /// Its value, if it is one number that is written just as `form` would write it.
    pub(super) fn as_simplest_number(&self, form: Form) -> Option<Number> {
        let &Self::Number(numeral) = self else { return None };
        (numeral == Numeral::new(numeral.value(), form)).then_some(numeral.value())
    }

    /// Its value, if it is one whole number in digits, of at least `lowest`.
    pub(super) fn as_whole_from(&self, lowest: i128) -> Option<Number> {
        let number = self.as_simplest_number(Form::Integer)?;
        (number.as_whole()? >= lowest).then_some(number)
    }

    pub fn written(&self, notation: Notation) -> String {
        match self {
            // Alone, a negative number needs no brackets.
            Self::Number(numeral) => numeral.to_string(),
            _ => self.written_as_operand(notation, false),
        }
    }

    /// `binds_numbers` says that the sign beside it would take only part of a fraction, as the `/`
    /// of `1/2 / 3/4` and the `^` of `2/3^2` would.
    fn written_as_operand(&self, notation: Notation, binds_numbers: bool) -> String {
        let is_ascii = notation == Notation::Ascii;
        let loose = |part: &Self| part.written_as_operand(notation, false);
        let tight = |part: &Self| part.written_as_operand(notation, true);
        match self {
            Self::Number(it) if it.value().is_negative() || (binds_numbers && it.is_fraction()) => {
                format!("({it})")
            }
            Self::Number(numeral) => numeral.to_string(),
            Self::Blank => "?".into(),
            Self::Operation(left, Operator::Divide, right) if is_ascii => {
                format!("{} / {}", tight(left), tight(right))
            }
            Self::Operation(left, operator, right) => {
                format!("{} {} {}", loose(left), operator.symbol(notation), loose(right))
            }
            Self::Of(share, amount) => format!("{} of {}", loose(share), loose(amount)),
            Self::Brackets(inner) => format!("({})", loose(inner)),
            Self::Negative(inner) => format!("-{}", loose(inner)),
            Self::Percent(rate) => format!("{}%", loose(rate)),
            Self::Power(base, exponent) => match tight(exponent).as_str() {
                "2" if !is_ascii => format!("{}²", tight(base)),
                "3" if !is_ascii => format!("{}³", tight(base)),
                exponent => format!("{}^{exponent}", tight(base)),
            },
            Self::Root(RootKind::Square, inner) if !is_ascii => format!("√{}", tight(inner)),
            Self::Root(kind, inner) => {
                let name = if *kind == RootKind::Square { "sqrt" } else { "cbrt" };
                format!("{name}({})", (**inner).clone().unbracketed().written(notation))
            }
        }
    }
}

impl From<Number> for Expression {
    fn from(number: Number) -> Self {
        Self::Number(Numeral::new(number, Form::Decimal))
    }
}
