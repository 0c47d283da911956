//! How much work one step is. Only the comparison between two totals matters.

use itertools::{Itertools, iproduct};

use super::calculation::Calculation;
use super::digits::{natural, place_values, places, share_no_place, top_place};
use crate::questions::{Form, Number, Operator};

pub type Effort = usize;

/// Moving a point, or reading 40 and 7 as 47.
pub const GLANCE: Effort = 1;
/// Remembering where the point goes, while working without it.
pub const KEEPING_THE_POINT: Effort = 4;
/// Any other step leaves a result to keep in mind.
const STEP: Effort = 2;
/// Adding two digits.
const COLUMN: Effort = 2;
const CARRY: Effort = 4;
/// A carry from two digits that make exactly ten.
const CLEAN_CARRY: Effort = 1;
/// Adding one more partial product to a running total.
const PARTIAL: Effort = 4;
/// Finding how many times a number goes in, beyond checking it. Halving needs none.
const SEARCH: Effort = 3;
/// Fractions, and numbers too long for the head.
const UNWIELDY: Effort = 1000;

/// The most that a fact from the tables takes, or 32 - 8. Such a step needs no steps of its own.
const AT_ONCE: Effort = 11;

/// Whether `calculation` needs no method. With decimals, placing the point is always a step.
pub fn is_known_at_once(calculation: Calculation) -> bool {
    let has_point_to_place = calculation.operator.binds_tightly() && !calculation.is_whole();
    effort(calculation) <= AT_ONCE && !has_point_to_place
}

/// `47 + 38` costs 14: 2 for the step, 4 for its digits, 2 for each column and 4 for the carry.
/// `47 + 40` costs 7, and `87 - 2` costs 7.
pub fn effort(calculation: Calculation) -> Effort {
    if calculation.form == Form::Fraction
        && calculation.numbers().iter().any(|it| it.as_whole().is_none())
    {
        return UNWIELDY;
    }
    let [left, right, value] = calculation.numbers().map(Number::abs);
    let effort = match calculation.operator {
        _ if [left, right, value].contains(&Number::ZERO) => Some(GLANCE),
        Operator::Multiply => multiplying(left, right),
        Operator::Divide if right == 2.into() => multiplying(right, value),
        Operator::Divide => multiplying(right, value)
            .map(|effort| if effort == GLANCE { effort } else { effort + SEARCH }),
        Operator::Add | Operator::Subtract => {
            // Whatever the signs, the two smaller sizes add up to the largest.
            let mut sizes = [left, right, value];
            sizes.sort();
            let below_zero = calculation.numbers().iter().any(|number| number.is_negative());
            adding(sizes[0], sizes[1]).map(|effort| effort + Effort::from(below_zero) * CARRY)
        }
    };
    effort.unwrap_or(UNWIELDY)
}

fn adding(a: Number, b: Number) -> Option<Effort> {
    let decimals = a.places()?.max(b.places()?);
    let (a, b) = (without_point(a, decimals)?, without_point(b, decimals)?);
    if share_no_place(a, b) {
        return Some(GLANCE);
    }
    let (mut effort, mut carried) = (STEP + place_values(a).len() + place_values(b).len(), 0);
    for place in places(a.max(b)) {
        let (top, bottom) = (a / place % 10, b / place % 10);
        let total = top + bottom + carried;
        effort += if top > 0 && bottom > 0 { COLUMN } else { 0 };
        effort += match total {
            ..10 => 0,
            10 => CLEAN_CARRY,
            _ => CARRY,
        };
        carried = total / 10;
    }
    Some(effort)
}

fn multiplying(a: Number, b: Number) -> Option<Effort> {
    let digits = |number: Number| {
        let parts = place_values(without_point(number, number.places()?)?).into_iter();
        Some(parts.map(|part| part / top_place(part)).collect_vec())
    };
    let (a, b) = (digits(a)?, digits(b)?);
    let either_is = |digit| a == [digit] || b == [digit];
    if either_is(1) {
        return Some(GLANCE);
    }
    // Doubling never carries more than one, so its partial products add as plain columns.
    let partial = if either_is(2) { COLUMN } else { PARTIAL };
    let facts: Effort = iproduct!(&a, &b).map(|(&a, &b)| table_fact(a, b)).sum();
    Some(STEP + facts + partial * (a.len() * b.len()).saturating_sub(1))
}

fn table_fact(a: i64, b: i64) -> Effort {
    match (a.min(b), a.max(b)) {
        (1, _) => 0,
        (2, ..5) => 2,
        (2, _) => 3,
        (5, _) | (_, ..=5) => 3,
        (..=4, _) => 4,
        _ => 5,
    }
}

fn without_point(number: Number, places: u32) -> Option<i64> {
    natural(Number::whole(number.digits(places)?)?)
}
