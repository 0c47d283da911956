//! Equations with a pair of brackets that change the answer.

use std::ops::RangeInclusive;

use crate::engine::Rng;
use crate::questions::equation::Equation;
use crate::questions::evaluate::{Evaluator, ExpressionStep};
use crate::questions::expression::Expression;
use crate::questions::feature::Feature;
use crate::questions::number::{Form, Number};
use crate::questions::operator::Operator;
use crate::questions::prompt::Prompt;
use crate::questions::rules::QuestionRules;
use crate::questions::written_sum::WrittenSum;

pub fn bracketed(rules: &QuestionRules, rng: &mut Rng) -> Option<Prompt> {
    let operators: Vec<_> = (0..rules.operators).map(|_| rng.pick(&rules.operations)).collect();
    let [span, _] = rules.spans(Operator::Add);
    let number = |_| Expression::from(Number::from(rng.within(span.low..=span.high)));
    let operands = (0..=operators.len()).map(number).collect();
    // The brackets hold at least one operator, and leave at least one outside.
    let inside = 1 + rng.index(operators.len().checked_sub(1)?);
    let first = rng.index(operators.len() - inside + 1);
    let sum = with_brackets(operands, operators.clone(), first..=first + inside)?;

    let numbers = sum.parts().filter_map(Expression::as_number).collect::<Vec<_>>();
    let unbracketed = Equation::new(&numbers, &operators, Form::Integer)?;
    let written = WrittenSum::new(sum).ok()?;
    let matters = unbracketed.value() != written.equation().value();
    (matters && is_allowed(rules, &written, &unbracketed))
        .then(|| Prompt::Written(Box::new(written)))
}

/// Whether every step keeps within the rules' limits, and has the features that they ask for.
fn is_allowed(rules: &QuestionRules, sum: &WrittenSum, unbracketed: &Equation) -> bool {
    let as_equation = |step: &ExpressionStep| match step {
        ExpressionStep::Operation(it) => {
            Equation::single(it.left, it.operator, it.right, Form::Integer)
        }
        ExpressionStep::Known(..) => None,
    };
    let steps: Vec<_> = sum.steps().iter().filter_map(as_equation).collect();
    let has = |feature: &Feature| match feature {
        Feature::Precedence => unbracketed.left_to_right() != Some(sum.equation().value()),
        _ => steps.iter().any(|step| feature.is_in(step)),
    };
    steps.iter().all(|step| rules.admits_steps(step))
        && rules.requires.iter().flatten().all(has)
        && !rules.avoids.iter().flatten().any(has)
}

/// `operands` joined by `operators`, with brackets round the operands at `inside`.
fn with_brackets(
    mut operands: Vec<Expression>,
    mut operators: Vec<Operator>,
    inside: RangeInclusive<usize>,
) -> Option<Expression> {
    let (first, last) = (*inside.start(), *inside.end());
    let inner = joined(operands.drain(inside).collect(), operators.drain(first..last).collect())?;
    operands.insert(first, inner.bracketed());
    joined(operands, operators)
}

/// The tree that precedence makes of a chain, with each dividend raised so that it divides exactly.
fn joined(mut operands: Vec<Expression>, mut operators: Vec<Operator>) -> Option<Expression> {
    while !operators.is_empty() {
        let next = operators.iter().position(|operator| operator.binds_tightly()).unwrap_or(0);
        let (operator, mut left, right) =
            (operators.remove(next), operands.remove(next), operands.remove(next));
        if operator == Operator::Divide {
            let [dividend, divisor] =
                [&left, &right].map(|side| Evaluator::default().value(side).ok());
            let lacking = dividend?.over(divisor?)?.denominator();
            multiply(&mut left, Number::whole(lacking)?)?;
        }
        operands.insert(next, Expression::operation(left, operator, right));
    }
    operands.pop()
}

/// Multiplies the value of `sum` by changing its numbers: by 3, `(4 + 7 × 2)` becomes `(12 + 21 × 2)`.
fn multiply(sum: &mut Expression, by: Number) -> Option<()> {
    match sum {
        Expression::Brackets(inner) => multiply(inner, by)?,
        Expression::Operation(left, operator, _) if operator.binds_tightly() => multiply(left, by)?,
        Expression::Operation(left, _, right) => {
            multiply(left, by)?;
            multiply(right, by)?;
        }
        _ => *sum = sum.as_number()?.times(by)?.into(),
    }
    Some(())
}
