//! Writing a fraction, a decimal or a percentage as one of the others.

use std::fmt;

use super::equation::Equation;
use super::expression::Expression;
use super::number::{Form, Number};
use super::numeral::Numeral;
use super::operator::Notation;

/// The three ways to write a part of a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Representation {
    Fraction,
    Decimal,
    Percentage,
}

impl Representation {
    pub(super) const ALL: [Self; 3] = [Self::Fraction, Self::Decimal, Self::Percentage];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Fraction => "fraction",
            Self::Decimal => "decimal",
            Self::Percentage => "percentage",
        }
    }

    /// The number that is written for `value`, without any `%`.
    fn numeral(self, value: Number) -> Option<Numeral> {
        let (number, form) = match self {
            Self::Fraction => return Some(Numeral::new(value, Form::Fraction)),
            Self::Decimal => (value, Form::Decimal),
            Self::Percentage => (value.times(100.into())?, Form::Decimal),
        };
        // 1/3 has no exact decimal.
        number.places().map(|_| Numeral::new(number, form))
    }

    pub(super) fn write(self, value: Number) -> Option<Expression> {
        let number = Expression::Number(self.numeral(value)?);
        Some(if self == Self::Percentage { Expression::Percent(Box::new(number)) } else { number })
    }
}

/// Displays as `3/4 as a percentage`, to which the answer is 75.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conversion {
    given: Expression,
    value: Number,
    to: Representation,
    /// The answer alone.
    equation: Equation,
}

impl Conversion {
    /// `None` unless `given` is one number or percentage, which `to` can write exactly.
    pub(super) fn new(given: Expression, to: Representation) -> Option<Self> {
        let value = given.as_number()?;
        let form = if to == Representation::Fraction { Form::Fraction } else { Form::Decimal };
        let equation = Equation::new(&[to.numeral(value)?.value()], &[], form)?;
        Some(Self { given, value, to, equation })
    }

    /// The 3/4 that `75%`, `0.75` and `3/4` all stand for.
    pub fn value(&self) -> Number {
        self.value
    }

    pub fn from(&self) -> Representation {
        match &self.given {
            Expression::Number(numeral) if numeral.is_fraction() => Representation::Fraction,
            Expression::Number(_) => Representation::Decimal,
            _ => Representation::Percentage,
        }
    }

    pub fn to(&self) -> Representation {
        self.to
    }

    pub(super) fn equation(&self) -> &Equation {
        &self.equation
    }
}

impl fmt::Display for Conversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a {}", self.given.written(Notation::Ascii), self.to.name())
    }
}
