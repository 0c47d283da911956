//! Arithmetic in columns, as it is done on paper: where a step carries or borrows.

use crate::questions::{Form, Number, Operator, Step};

const BASE: i128 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    Carry,
    Borrow,
}

/// Each carry or borrow that `step` needs, with the result that forgetting just that one gives.
pub fn exchanges(step: Step, form: Form) -> Vec<(Exchange, Number)> {
    if form == Form::Fraction {
        return Vec::new();
    }
    let Some(layout) = ColumnLayout::set_out(step) else {
        return Vec::new();
    };
    let forget = |column: i128| {
        let (exchange, passed) = layout.passed_into(column).filter(|&(_, passed)| passed != 0)?;
        let error = Number::decimal(passed * column, layout.places)?;
        let size = match exchange {
            Exchange::Carry => step.result.abs().minus(error)?,
            Exchange::Borrow => step.result.abs().plus(error)?,
        };
        Some((exchange, if step.result.is_negative() { size.negated() } else { size }))
    };
    layout.columns().skip(1).filter_map(forget).collect()
}

/// The result if each column takes its smaller digit from its larger: 47 for `52 - 19`.
pub fn smaller_from_larger(step: Step) -> Option<Number> {
    let layout =
        ColumnLayout::set_out(step).filter(|layout| layout.operator == Operator::Subtract)?;
    let gap =
        |column: i128| (layout.top / column % BASE - layout.bottom / column % BASE).abs() * column;
    let size = Number::decimal(layout.columns().map(gap).sum(), layout.places)?;
    Some(if step.result.is_negative() { size.negated() } else { size })
}

/// A step as it is set out on paper: no signs or points, and the larger number on top.
struct ColumnLayout {
    top: i128,
    operator: Operator,
    bottom: i128,
    /// The decimal places of the result.
    places: u32,
}

impl ColumnLayout {
    fn set_out(step: Step) -> Option<Self> {
        let (left, right) = (step.left.abs(), step.right.abs());
        let (own, other) = (left.places()?, right.places()?);
        let lined_up = own.max(other);
        let (places, a, b) = match step.operator {
            Operator::Multiply => (own + other, left.digits(own)?, right.digits(other)?),
            _ => (lined_up, left.digits(lined_up)?, right.digits(lined_up)?),
        };
        // With unlike signs, adding takes one size from the other, and subtracting adds them.
        let flips =
            !step.operator.binds_tightly() && step.left.is_negative() != step.right.is_negative();
        let operator = if flips { step.operator.inverse() } else { step.operator };
        Some(Self { top: a.max(b), operator, bottom: a.min(b), places })
    }

    /// What each column counts, from the right: 1, 10, 100.
    fn columns(&self) -> impl Iterator<Item = i128> {
        let columns = std::iter::successors(Some(1), |column: &i128| column.checked_mul(BASE));
        columns.take_while(|&column| column <= self.top)
    }

    /// What the digits to the right of `column` pass into it.
    fn passed_into(&self, column: i128) -> Option<(Exchange, i128)> {
        let (top, bottom) = (self.top % column, self.bottom % column);
        match self.operator {
            Operator::Add => Some((Exchange::Carry, (top + bottom) / column)),
            Operator::Subtract => Some((Exchange::Borrow, (top < bottom).into())),
            Operator::Multiply if self.bottom < BASE => {
                Some((Exchange::Carry, top * bottom / column))
            }
            Operator::Multiply | Operator::Divide => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::question;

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
