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

    /// With the rate as a fraction in lowest terms: 75% of 80 is `80 / 4 * 3`.
    pub(super) fn in_parts(&self) -> Option<Equation> {
        let share = self.equation.operands()[0];
        let parts = Number::whole(share.denominator())?;
        let steps = [(Operator::Divide, parts), (Operator::Multiply, share.times(parts)?)];
        let (operators, mut operands): (Vec<_>, Vec<_>) =
            steps.into_iter().filter(|&(_, by)| by != Number::ONE).unzip();
        operands.insert(0, self.amount());
        Equation::new(&operands, &operators, Form::Decimal)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (rate, amount) = text.split_once("% of ")?;
        Self::new(rate.parse().ok()?, amount.parse().ok()?)
    }
}

impl fmt::Display for Percentage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}% of {}", self.rate, self.amount().written(Form::Integer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    #[test]
    fn the_rate_is_worked_as_a_fraction_in_lowest_terms() {
        let working = |rate| Percentage::new(rate, 80).unwrap().in_parts().unwrap();
        for (rate, parts) in [(75, "80 / 4 * 3"), (25, "80 / 4")] {
            assert_eq!(working(rate).steps(), question(parts).equation().steps());
        }
    }
}
