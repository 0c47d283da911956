//! Slips with two decimals, in which they are treated as whole numbers.

use super::kind::{Slip, WrongAnswer};
use crate::questions::Operator::{self, Divide, Multiply};
use crate::questions::{Form, Number, Step};

pub fn wrong_answers(Step { left, operator, right, result, .. }: Step) -> Option<Vec<WrongAnswer>> {
    let mut found = vec![
        (Slip::PointLeftOut, without_point(result)),
        (Slip::SidesOfPointApart, sides_apart(left, operator, right)),
    ];
    let (own, other) = (left.places()?, right.places()?);
    if !operator.binds_tightly() && own != other {
        // 4.25 + 13 is set out as 425 + 13, and the point is put back wherever seems likely.
        let digits = operator.apply(without_point(left)?, without_point(right)?)?.as_whole()?;
        let with_point = |places| (Slip::PointsNotLinedUp, Number::decimal(digits, places));
        found.extend([own, other, own + other].map(with_point));
    }
    Some(found)
}

fn without_point(number: Number) -> Option<Number> {
    Number::whole(number.digits(number.places()?)?)
}

/// `3.4 × 2.2` as `3 × 2` and `4 × 2`, which gives 6.8. A side with no partner is copied.
fn sides_apart(left: Number, operator: Operator, right: Number) -> Option<Number> {
    let sides = |number: Number| {
        let written = number.places().map(|_| number.written(Form::Decimal))?;
        let (before, after) = written.split_once('.').unwrap_or((&written, ""));
        Some((before.parse::<i64>().ok()?, after.parse::<i64>().ok()))
    };
    if operator == Divide || left.is_negative() || right.is_negative() {
        return None;
    }
    let ((a, after_a), (b, after_b)) = (sides(left)?, sides(right)?);
    // With nothing before either point, 0.3 × 0.2 = 0.6 is only a point misplaced.
    if operator == Multiply && (a, b) == (0, 0) {
        return None;
    }
    let worked = |x: i64, y: i64| operator.apply(x.into(), y.into())?.abs().as_whole();
    let after = match (after_a, after_b) {
        (Some(x), Some(y)) => worked(x, y)?,
        (lone, other) => lone.or(other)?.into(),
    };
    let places = after.checked_ilog10().unwrap_or(0) + 1;
    Number::whole(worked(a, b)?)?.plus(Number::decimal(after, places)?)
}
