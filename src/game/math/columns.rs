//! Arithmetic in columns, as it is done on paper: where a step carries or borrows.

use super::Operator;
use super::equation::Step;
use crate::game::{Form, Number};

const BASE: i128 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    Carry,
    Borrow,
}

/// Each carry or borrow that `step` needs, with the result that forgetting just that one gives.
pub fn exchanges(step: Step, form: Form) -> Vec<(Exchange, Number)> {
    let found = || {
        let (left, right) = (step.left.abs(), step.right.abs());
        let (own, other) = (left.places()?, right.places()?);
        let lined_up = own.max(other);
        let (places, a, b) = match step.operator {
            Operator::Multiply => (own + other, left.digits(own)?, right.digits(other)?),
            _ => (lined_up, left.digits(lined_up)?, right.digits(lined_up)?),
        };
        let (large, small) = (a.max(b), a.min(b));
        let like_signs = step.left.is_negative() == step.right.is_negative();
        let adds = like_signs == (step.operator == Operator::Add);

        // What passes out of the digits below `column`, and which way forgetting it errs.
        let error = |column: i128| match step.operator {
            Operator::Divide => 0,
            Operator::Multiply if small >= BASE => 0,
            Operator::Multiply => -(large % column * small / column),
            _ if adds => -((large % column + small % column) / column),
            _ => i128::from(large % column < small % column),
        };
        let columns = std::iter::successors(Some(BASE), |column| column.checked_mul(BASE));
        let errors =
            columns.take_while(|&column| column <= large).map(|column| error(column) * column);
        let forgotten = errors.filter(|&error| error != 0).map(|error| {
            let size = step.result.abs().plus(Number::decimal(error, places)?)?;
            let exchange = if error.is_negative() { Exchange::Carry } else { Exchange::Borrow };
            Some((exchange, if step.result.is_negative() { size.negated() } else { size }))
        });
        forgotten.collect()
    };
    (form != Form::Fraction).then(found).flatten().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::game::testing::question;

    fn forgotten(text: &str) -> String {
        let equation = question(text).equation().clone();
        let found = exchanges(equation.steps()[0], equation.form()).into_iter();
        found
            .map(|(exchange, result)| format!("{exchange:?} {}", result.written(Form::Decimal)))
            .join(", ")
    }

    #[test]
    fn each_carry_and_borrow_is_found() {
        for (text, expected) in [
            ("47 + 38", "Carry 75"),
            ("295 + 7", "Carry 292, Carry 202"),
            ("(-47) - 38", "Carry -75"),
            ("4.7 + 0.38", "Carry 4.08"),
            ("52 - 17", "Borrow 45"),
            ("10 - 3", "Borrow 17"),
            ("17 + (-52)", "Borrow -45"),
            ("6 * 47", "Carry 242"),
            ("0.6 * 4.7", "Carry 2.42"),
        ] {
            assert_eq!(forgotten(text), expected, "{text}");
        }
    }

    #[test]
    fn facts_and_plain_columns_need_none() {
        for text in
            ["5 + 7", "41 + 38", "57 - 17", "7 * 8", "2 * 43", "47 * 10", "52 / 13", "3/4 + 1/2"]
        {
            assert_eq!(forgotten(text), "", "{text}");
        }
    }
}
