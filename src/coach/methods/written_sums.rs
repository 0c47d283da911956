//! Sums with brackets, powers, roots, or a blank deep inside them.

use super::calculation::Calculation;
use super::explanation::Explanation;
use super::phrase::{Piece, phrase};
use crate::questions::{Expression, ExpressionStep, Step, WrittenSum};

/// `None` if `sum` takes no steps, as a lone mixed number doesn't.
pub fn method(sum: &WrittenSum) -> Option<Explanation> {
    let mut how = if sum.has_blank() {
        Explanation::new("Undo it", "Work backwards from the result to find the gap.")
    } else if sum.has_brackets() {
        Explanation::new("Brackets first", "Work out what is in the brackets, and then the rest.")
    } else if sum.has_power_or_root() {
        Explanation::new(
            "Powers and roots first",
            "Work out each power or root, and then the rest.",
        )
    } else {
        Explanation::new("One part at a time", "Work out each part, and then put them together.")
    };
    let form = sum.form();
    for (number, step) in (1..).zip(sum.steps()) {
        match step {
            // `-7 = -7` says nothing, unless it is what gives the answer.
            ExpressionStep::Known(Expression::Negative(_), value)
                if value.is_negative() && number < sum.steps().len() => {}
            &ExpressionStep::Operation(Step { left, operator, right, result, .. }) => {
                how.work_as_subquestion(Calculation { left, operator, right, value: result, form });
            }
            ExpressionStep::Known(part, value) => {
                how.rewrite(phrase![Piece::Expression(part.clone())], Piece::Number(*value, form));
            }
        }
    }
    (!how.steps.is_empty()).then_some(how)
}
