//! Sums with a decimal point in them or in their answer. No number is negative.

use super::digits::natural;
use super::explanation::Explanation;
use super::fractions::top_and_bottom;
use super::phrase::{Piece, phrase};
use super::sum::Sum;
use crate::questions::Number;
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};

pub const METHODS: &[fn(Sum) -> Option<Explanation>] =
    &[move_the_point, as_a_fraction, shift_the_point];

/// Halves and quarters are known on sight, and so is an eighth.
fn is_familiar(top: i64, bottom: i64) -> bool {
    matches!((top, bottom), (1 | 3, 2 | 4) | (1, 8))
}

/// The power of ten that makes `number` whole.
pub fn scale_of(number: Number) -> Option<i64> {
    10_i64.checked_pow(number.places()?)
}

fn move_the_point(sum: Sum) -> Option<Explanation> {
    let is_a_place = |number| {
        top_and_bottom(number).is_some_and(|(top, bottom)| {
            top.min(bottom) == 1 && top.max(bottom) == 10_i64.pow(top.max(bottom).ilog10())
        })
    };
    let applies = match sum.operator {
        Multiply => is_a_place(sum.left) || is_a_place(sum.right),
        Divide => is_a_place(sum.right),
        Add | Subtract => false,
    };
    let idea = "Tens and tenths only change each digit's place.";
    applies.then(|| Explanation::at_once("Move the digits", idea, sum))
}

fn as_a_fraction(sum: Sum) -> Option<Explanation> {
    let familiar =
        |number| top_and_bottom(number).filter(|&(top, bottom)| is_familiar(top, bottom));
    let (n, decimal) = match sum.operator {
        Multiply if familiar(sum.right).is_none() => (sum.right, sum.left),
        Multiply | Divide => (sum.left, sum.right),
        Add | Subtract => return None,
    };
    let (top, bottom) = familiar(decimal)?;
    let mut how =
        Explanation::new("Use a fraction", "Halves and quarters are easier than their decimals.");
    how.rewrite(phrase![decimal], Piece::Fraction(top, bottom));
    let (over, times) = if sum.operator == Multiply { (bottom, top) } else { (top, bottom) };
    let part = how.scale(n, Divide, over).filter(|part| part.places().is_some())?;
    how.scale(part, Multiply, times)?;
    how.planned(phrase![n, sum.operator, Piece::Fraction(top, bottom)])
}

fn shift_the_point(sum: Sum) -> Option<Explanation> {
    let (own, other) = (scale_of(sum.left)?, scale_of(sum.right)?);
    let both = own.max(other);
    let (own, other, back) = match (sum.operator, scale_of(sum.value)) {
        (Add | Subtract, _) => (both, both, both),
        (Multiply, _) => (own, other, own.checked_mul(other)?),
        (Divide, Some(back)) => (other.checked_mul(back)?, other, back),
        (Divide, None) => (both, both, 1),
    };
    (own.max(other) > 1).then_some(())?;
    let mut how =
        Explanation::new("Shift the point", "Work with whole numbers, then put the point back.");
    let left = natural(how.scale(sum.left, Multiply, own)?)?;
    let right = natural(how.scale(sum.right, Multiply, other)?)?;
    let whole = how.hand_on(Sum::new(left, sum.operator, right)?);
    how.scale(whole, Divide, back)?;
    how.planned(match back {
        1 => phrase![left, sum.operator, right],
        _ => phrase!["(", left, sum.operator, right, ")", Divide, back],
    })
}
