//! Picking the simplest kind of prompt that shows a statement as it was written.

use super::error::{Read, Unreadable};
use super::parser::Statement;
use super::tokens::parts;
use crate::questions::equation::Equation;
use crate::questions::evaluate::Evaluator;
use crate::questions::expression::Expression;
use crate::questions::number::Form;
use crate::questions::numeral::Numeral;
use crate::questions::operator::Operator;
use crate::questions::prompt::{Blank, Prompt};
use crate::questions::written_sum::WrittenSum;

/// The prompt that `statement` sets, and the answer that it gives, if it has an `=` and no blank.
pub fn classify(statement: Statement) -> Read<(Prompt, Option<Numeral>)> {
    let Statement { left, right, hidden } = statement;
    let blanks = left.blanks() + right.as_ref().map_or(0, Expression::blanks);
    let value = |side: &Expression| {
        Evaluator { blank: hidden.map(Numeral::value), ..Evaluator::default() }.value(side)
    };
    match (left, right, blanks) {
        (sum, None, 0) | (sum, Some(Expression::Blank), 1) | (Expression::Blank, Some(sum), 1) => {
            Ok((without_blank(sum)?, None))
        }
        // `56 = 7 × 8` has its answer first.
        (Expression::Number(given), Some(sum), 0) if sum.as_number().is_none() => {
            Ok((without_blank(sum)?, Some(given)))
        }
        (sum, Some(Expression::Number(given)), 0) => Ok((without_blank(sum)?, Some(given))),
        (sum, Some(given), 0) => {
            Ok((without_blank(sum)?, Some(Numeral::new(value(&given)?, given.form()))))
        }
        (left, Some(right), 1) => {
            let form = left.form().max(right.form());
            Ok((with_blank(left, right, form)?, hidden))
        }
        (left, None, 1) if let Some(hidden) = hidden => {
            let form = if hidden.is_fraction() { Form::Fraction } else { left.form() };
            let right = Expression::Number(Numeral::new(value(&left)?, form));
            Ok((with_blank(left, right, form)?, None))
        }
        _ => Err(Unreadable::MisplacedBlank),
    }
}

fn without_blank(sum: Expression) -> Read<Prompt> {
    // A fraction that is asked alone is a division.
    let sum = match sum {
        Expression::Number(fraction) if let Some(parts) = parts(fraction) => {
            let [top, bottom] = parts.map(Expression::Number);
            Expression::operation(top, Operator::Divide, bottom)
        }
        other => other,
    };
    let form = sum.form();
    let is_plain = |part: &Expression| {
        matches!(part, Expression::Operation(..)) || part.as_simplest_number(form).is_some()
    };
    if sum.parts().all(is_plain)
        && let Some(equation) = sum.flattened()
    {
        return Ok(Prompt::Equation(equation));
    }
    Ok(Prompt::Written(Box::new(WrittenSum::new(sum)?)))
}

fn with_blank(left: Expression, right: Expression, form: Form) -> Read<Prompt> {
    let written = WrittenSum::with_blank(left.clone(), right.clone())?;
    let answer = written.answer();
    let simple = || {
        let (Expression::Operation(first, operator, second), result) = (&left, &right) else {
            return None;
        };
        result.as_simplest_number(form)?;
        let (operands, blank) = match (&**first, &**second) {
            (Expression::Blank, known) => ([answer, known.as_simplest_number(form)?], Blank::Left),
            (known, Expression::Blank) => ([known.as_simplest_number(form)?, answer], Blank::Right),
            _ => return None,
        };
        Prompt::blank(Equation::new(&operands, &[*operator], form)?, blank)
    };
    Ok(simple().unwrap_or_else(|| Prompt::Written(Box::new(written))))
}
