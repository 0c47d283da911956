//! A sum that is asked just as it was written.

use super::equation::Equation;
use super::evaluate::{Evaluator, ExpressionStep, NoValue};
use super::expression::{Expression, RootKind};
use super::number::{Form, Number};
use super::operator::{Notation, Operator};

/// `13²`, `16% of 25`, `(3 + 4) × 2`, `2/4 + 1 1/2`, or with a blank `7 + ? = 4 + 6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenSum {
    left: Expression,
    /// What stands after the `=`, if one side has a blank.
    right: Option<Expression>,
    steps: Vec<ExpressionStep>,
    equation: Equation,
    answer: Number,
}

impl WrittenSum {
    pub(super) fn new(sum: Expression) -> Result<Self, NoValue> {
        let mut evaluator = Evaluator::default();
        let answer = evaluator.value(&sum)?;
        Self::worked(sum, None, evaluator.steps, answer)
    }

    /// Exactly one of the two sides must have a blank.
    pub(super) fn with_blank(left: Expression, right: Expression) -> Result<Self, NoValue> {
        let (open, known) = if left.blanks() > 0 { (&left, &right) } else { (&right, &left) };
        let mut evaluator = Evaluator::default();
        let target = evaluator.value(known)?;
        let answer = evaluator.solve(open, target)?;
        // Undoing can give a number that doesn't fit: 0 for `0 ÷ ? = 5`, or 49 for `√? = -7`.
        match (Evaluator { blank: Some(answer), ..Evaluator::default() }).value(open) {
            Ok(value) if value == target => {
                Self::worked(left, Some(right), evaluator.steps, answer)
            }
            _ => Err(NoValue::NoSolution),
        }
    }

    fn worked(
        left: Expression,
        right: Option<Expression>,
        steps: Vec<ExpressionStep>,
        answer: Number,
    ) -> Result<Self, NoValue> {
        let form = form_of(&left, right.as_ref());
        let equation = if right.is_none()
            && let Some(flat) = left.flattened()
        {
            Some(flat)
        } else if right.is_none() && under_root(&left).is_some() {
            Equation::single(answer, Operator::Multiply, answer, form)
        } else if let Some(ExpressionStep::Operation(last)) = steps.last()
            && last.result == answer
        {
            Equation::single(last.left, last.operator, last.right, form)
        } else {
            Equation::new(&[answer], &[], form)
        };
        Ok(Self { left, right, steps, equation: equation.ok_or(NoValue::TooLarge)?, answer })
    }

    /// The fact behind it: the whole sum if it [`is_flat`](Self::is_flat), `13 * 13` for `√169`, and
    /// otherwise its last step.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    pub fn answer(&self) -> Number {
        self.answer
    }

    /// The whole of it, unless it has a blank.
    fn alone(&self) -> Option<&Expression> {
        if self.has_blank() { None } else { Some(&self.left) }
    }

    /// The 13 of `13²`, if it is just a whole number squared.
    pub fn squared(&self) -> Option<Number> {
        let Expression::Power(base, exponent) = self.alone()? else { return None };
        if exponent.as_whole_from(0)? == 2.into() { base.as_whole_from(0) } else { None }
    }

    /// The 169 of `√169`, if it is just the square root of a whole number.
    pub fn under_root(&self) -> Option<Number> {
        under_root(self.alone()?)
    }

    /// The 16 and 25 of `16% of 25`, if it is just that, in whole numbers above zero.
    pub fn rate_and_amount(&self) -> Option<(Number, Number)> {
        let Expression::Of(share, amount) = self.alone()? else { return None };
        let Expression::Percent(rate) = &**share else { return None };
        rate.as_whole_from(1).zip(amount.as_whole_from(1))
    }

    /// Whether it is like `3/4 of 20`: a fraction in lowest terms, of an amount that it divides.
    pub fn is_fraction_of_amount(&self) -> bool {
        let Some(Expression::Of(share, amount)) = self.alone() else { return false };
        let Some(share) = share.as_simplest_number(Form::Fraction) else { return false };
        share > Number::ZERO
            && share.as_whole().is_none()
            && amount.as_whole_from(1).is_some()
            && self.answer.as_whole().is_some()
    }

    /// Whether only the spelling of its numbers sets it apart from an [`Equation`].
    pub fn is_flat(&self) -> bool {
        !self.has_blank() && self.left.flattened().is_some()
    }

    pub fn has_blank(&self) -> bool {
        self.right.is_some()
    }

    pub fn has_brackets(&self) -> bool {
        self.left.parts().any(|part| matches!(part, Expression::Brackets(_)))
    }

    pub fn has_power_or_root(&self) -> bool {
        self.left.parts().any(|part| matches!(part, Expression::Power(..) | Expression::Root(..)))
    }

    pub fn form(&self) -> Form {
        form_of(&self.left, self.right.as_ref())
    }

    /// In the order that they are worked. The last one gives the answer.
    pub fn steps(&self) -> &[ExpressionStep] {
        &self.steps
    }

    pub(super) fn text(&self, notation: Notation) -> String {
        let right = self.right.as_ref().map(|right| format!(" = {}", right.written(notation)));
        self.left.written(notation) + &right.unwrap_or_default()
    }
}

fn under_root(sum: &Expression) -> Option<Number> {
    let Expression::Root(RootKind::Square, square) = sum else { return None };
    square.as_whole_from(0)
}

fn form_of(left: &Expression, right: Option<&Expression>) -> Form {
    left.form().max(right.map_or(Form::Decimal, Expression::form))
}
