//! What is done to one term of a sequence to get another.

use std::fmt;

use super::equation::Equation;
use super::number::{Form, Number};
use super::operator::Operator;

/// Displays as `add 4` or `divide by 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TermChange(Operator, Number);

impl TermChange {
    /// Adding -3 is subtracting 3.
    pub(super) fn adding(gap: Number) -> Self {
        Self(if gap.is_negative() { Operator::Subtract } else { Operator::Add }, gap.abs())
    }

    /// Multiplying by a half is dividing by 2.
    pub(super) fn multiplying(by: Number) -> Self {
        let divisor =
            Number::ONE.over(by).filter(|it| it.as_whole().is_some() && by != Number::ONE);
        divisor.map_or(Self(Operator::Multiply, by), |divisor| Self(Operator::Divide, divisor))
    }

    /// The changes that lead from `term` to `next`: by adding, and by multiplying or dividing by a
    /// whole number.
    pub(super) fn between(term: Number, next: Number) -> impl Iterator<Item = Self> + Clone {
        let ratio = next.over(term).map(Self::multiplying).filter(|it| it.1.as_whole().is_some());
        next.minus(term).map(Self::adding).into_iter().chain(ratio)
    }

    /// The sum that makes `changes` to `term`, with the usual precedence.
    pub(super) fn applied(term: Number, changes: &[Self]) -> Option<Equation> {
        let operators: Vec<_> = changes.iter().map(|change| change.0).collect();
        let operands: Vec<_> = std::iter::once(term).chain(changes.iter().map(|it| it.1)).collect();
        Equation::new(&operands, &operators, Form::Decimal)
    }
}

impl fmt::Display for TermChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.0 {
            Operator::Add => "add",
            Operator::Subtract => "subtract",
            Operator::Multiply => "multiply by",
            Operator::Divide => "divide by",
        };
        write!(f, "{verb} {}", self.1.written(Form::Decimal))
    }
}
