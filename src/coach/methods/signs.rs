//! Sums with a negative number in them or for their answer: the sizes first, and the sign last.

use super::explanation::{Explanation, Line};
use super::sum::Sum;
use crate::questions::Operator::{Add, Subtract};

pub fn method(sum: Sum) -> Option<Explanation> {
    let (left, right) = (sum.left.abs(), sum.right.abs());
    let starts_below = sum.left.is_negative();
    let goes_down = sum.right.is_negative() != (sum.operator == Subtract);
    let (name, idea, sizes) = if sum.operator.binds_tightly() {
        let idea = "One minus sign makes the answer negative, and two cancel out.";
        ("Signs last", idea, sum.like(left, sum.operator, right)?)
    } else if starts_below != goes_down {
        let idea = "They pull opposite ways: find the gap, and the bigger one gives the sign.";
        ("Find the gap", idea, sum.like(left.max(right), Subtract, left.min(right))?)
    } else if starts_below {
        let idea = "Both go down, so add their sizes and keep the minus.";
        ("Further below zero", idea, sum.like(left, Add, right)?)
    } else {
        (
            "Minus a minus",
            "Taking away a negative is the same as adding.",
            sum.like(left, Add, right)?,
        )
    };
    let mut how = Explanation::new(name, idea);
    how.hand_on(sizes);
    how.conclude(sum);
    let mut plan = Line::of(sizes).expression;
    if sum.value.is_negative() {
        plan.0.push(", below zero".into());
    }
    how.planned(plan)
}
