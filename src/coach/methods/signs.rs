//! Calculations with a negative number in them or for their answer: the sizes first, and the sign last.

use super::calculation::Calculation;
use super::explanation::{Explanation, require};
use super::phrase::phrase;
use super::step::{Role, WorkedStep};
use crate::questions::Number;
use crate::questions::Operator::{Add, Subtract};

pub fn method(calculation: Calculation) -> Option<Explanation> {
    let (left, right) = (calculation.left.abs(), calculation.right.abs());
    let starts_below = calculation.left.is_negative();
    let goes_down = calculation.right.is_negative() != (calculation.operator == Subtract);
    let (name, idea, sizes) = if calculation.operator.binds_tightly() {
        let idea = "One minus sign makes the answer negative, and two cancel out.";
        ("Signs last", idea, calculation.like(left, calculation.operator, right)?)
    } else if starts_below != goes_down {
        let idea = "They pull opposite ways: find the gap, and the bigger one gives the sign.";
        ("Find the gap", idea, calculation.like(left.max(right), Subtract, left.min(right))?)
    } else if starts_below {
        let idea = "Both go down, so add their sizes and keep the minus.";
        ("Further below zero", idea, calculation.like(left, Add, right)?)
    } else {
        (
            "Minus a minus",
            "Taking away a negative is the same as adding.",
            calculation.like(left, Add, right)?,
        )
    };
    let mut how = Explanation::new(name, idea);
    how.work_as_subquestion(sizes);
    how.conclude(calculation);
    let mut plan = WorkedStep::new(sizes, Role::Plain).expression;
    if calculation.value.is_negative() {
        plan.0.push(", below zero".into());
    }
    how.planned(plan)
}

/// `5 - 12` goes down 5 to zero, and then 7 more.
pub fn through_zero(calculation: Calculation) -> Option<Explanation> {
    let Calculation { left, operator, right, value, .. } = calculation;
    let crosses_zero = left.times(value)?.is_negative();
    require(crosses_zero && !operator.binds_tightly() && !right.is_negative())?;
    let mut how = Explanation::new("Through zero", "Go as far as zero, then on by what is left.");
    how.work(calculation.like(left, operator, left.abs())?);
    how.work(calculation.like(right, Subtract, left.abs())?);
    how.work(calculation.like(Number::ZERO, operator, value.abs())?);
    how.planned(phrase![left, operator, left.abs(), operator, value.abs()])
}
