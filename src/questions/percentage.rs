//! A percentage of an amount.

use std::fmt;

use super::equation::Equation;
use super::number::{Form, Number};
use super::operator::Operator;

/// Displays as `16% of 25`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Percentage {
    rate: i64,
    equation: Equation,
}

impl Percentage {
    /// `None` unless both are above zero.
    pub fn new(rate: i64, amount: i64) -> Option<Self> {
        let share = Number::decimal(rate.into(), 2)?;
        let equation = Equation::single(share, Operator::Multiply, amount.into(), Form::Decimal)?;
        (rate > 0 && amount > 0).then_some(Self { rate, equation })
    }

    /// The 16 of `16% of 25`.
    pub fn rate(&self) -> Number {
        self.rate.into()
    }

    /// The 25 of `16% of 25`.
    pub fn amount(&self) -> Number {
        self.equation.operands()[1]
    }

    /// `0.16 * 25`.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }
}

impl fmt::Display for Percentage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}% of {}", self.rate, self.amount().written(Form::Integer))
    }
}
