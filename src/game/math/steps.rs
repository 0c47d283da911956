//! A question worked a step at a time.

use itertools::Itertools;

use super::{Equation, Notation, Operator, Question};
use crate::game::{Form, Number};

/// From the question to its answer: `10 - 9 × 7`, `10 - 63`, `-53`.
pub fn worked(question: &Question, notation: Notation) -> Vec<String> {
    let working = question.working();
    let stages = std::iter::successors(Some(working.clone()), Equation::reduced);
    let stages = stages.filter(|stage| !stage.operators().is_empty());
    std::iter::once(question.text(notation))
        .chain(stages.map(|stage| stage.written(notation)))
        .chain(fraction_method(&working, notation))
        .chain([question.answer_text()])
        .dedup()
        .collect()
}

/// The line that makes a sum of fractions easy: a common denominator, or the divisor turned over.
fn fraction_method(equation: &Equation, notation: Notation) -> Option<String> {
    let (&[left, right], &[operator], Form::Fraction) =
        (equation.operands(), equation.operators(), equation.form())
    else {
        return None;
    };
    match operator {
        Operator::Multiply => None,
        Operator::Divide => {
            let turned = Equation::single(
                left,
                Operator::Multiply,
                Number::ONE.over(right)?,
                Form::Fraction,
            );
            Some(turned?.written(notation))
        }
        Operator::Add | Operator::Subtract => {
            let lacking = Number::ratio(left.denominator(), right.denominator())?.denominator();
            let common = Number::whole(left.denominator().checked_mul(lacking)?)?;
            let over_common = |operand: Number| {
                Some(format!("{}/{}", operand.times(common)?.as_whole()?, common.as_whole()?))
            };
            Some(format!(
                "{} {} {}",
                over_common(left)?,
                operator.symbol(notation),
                over_common(right)?
            ))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::question;

    #[test]
    fn questions_are_worked_in_order_of_precedence() {
        for (text, expected) in [
            ("10 - 9 * 7", "10 - 9 × 7 → 10 - 63 → -53"),
            (
                "1 - 8 / 2 * 3 + 4",
                "1 - 8 ÷ 2 × 3 + 4 → 1 - 4 × 3 + 4 → 1 - 12 + 4 → (-11) + 4 → -7",
            ),
            ("66 * [2.1]", "66 × ? = 138.6 → 138.6 ÷ 66 → 2.1"),
            ("1/4 + 1/6", "1/4 + 1/6 → 3/12 + 2/12 → 5/12"),
            ("1/4 + 1/4", "1/4 + 1/4 → 1/2"),
            ("3/4 / 3/8", "3/4 ÷ 3/8 → 3/4 × 8/3 → 2"),
            ("3/4 * 1/2", "3/4 × 1/2 → 3/8"),
            ("7", "7"),
        ] {
            assert_eq!(worked(&question(text), Notation::Typeset).join(" → "), expected);
        }
    }
}
