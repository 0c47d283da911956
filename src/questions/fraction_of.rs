//! A fraction of an amount.

use std::fmt;

use super::equation::Equation;
use super::number::{Form, Number};
use super::operator::Operator;

/// Displays as `3/4 of 20`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FractionOf(Equation);

impl FractionOf {
    /// `None` unless both are above zero, `share` is not whole, and its bottom divides `amount`.
    pub(super) fn new(share: Number, amount: Number) -> Option<Self> {
        let equation = Equation::single(share, Operator::Multiply, amount, Form::Fraction)?;
        let is_positive = share.min(amount) > Number::ZERO;
        let comes_out = amount.as_whole().is_some() && equation.value().as_whole().is_some();
        (is_positive && comes_out && share.as_whole().is_none()).then_some(Self(equation))
    }

    /// `3/4 * 20`.
    pub fn equation(&self) -> &Equation {
        &self.0
    }
}

impl fmt::Display for FractionOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, amount] = [0, 1].map(|index| self.0.operands()[index].written(Form::Fraction));
        write!(f, "{share} of {amount}")
    }
}
