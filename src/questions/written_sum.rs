//! A sum that is asked just as it was written.

use super::equation::Equation;
use super::evaluate::{Evaluator, ExpressionStep, NoValue};
use super::expression::Expression;
use super::number::{Form, Number};
use super::operator::Notation;

/// `(3 + 4) × 2`, `2/4 + 1 1/2`, or with a blank `7 + ? = 4 + 6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenSum {
    left: Expression,
    /// What stands after the `=`, if one side has a blank.
    right: Option<Expression>,
    steps: Vec<ExpressionStep>,
    equation: Equation,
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
        let last_step = || match steps.last() {
            Some(ExpressionStep::Operation(step)) if step.result == answer => {
                Equation::single(step.left, step.operator, step.right, form)
            }
            _ => Equation::new(&[answer], &[], form),
        };
        let flat = left.flattened().filter(|_| right.is_none());
        let equation = flat.or_else(last_step).ok_or(NoValue::TooLarge)?;
        Ok(Self { left, right, steps, equation })
    }

    /// The whole sum if it [`is_flat`](Self::is_flat), or else its last step. Its value is the answer.
    pub fn equation(&self) -> &Equation {
        &self.equation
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

fn form_of(left: &Expression, right: Option<&Expression>) -> Form {
    left.form().max(right.map_or(Form::Decimal, Expression::form))
}
