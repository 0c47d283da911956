//! Sums of fractions. No number is negative.

use super::digits::{common_factor, natural};
use super::explanation::Explanation;
use super::phrase::Piece::Fraction;
use super::phrase::phrase;
use super::sum::Sum;
use crate::questions::Number;
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

/// A top and a bottom.
type Parts = (i64, i64);

pub fn top_and_bottom(number: Number) -> Option<Parts> {
    let bottom = Number::whole(number.denominator())?;
    Some((natural(number.times(bottom)?)?, natural(bottom)?))
}

pub fn method(sum: Sum) -> Option<Explanation> {
    let (left, right) = (top_and_bottom(sum.left)?, top_and_bottom(sum.right)?);
    match sum.operator {
        Add | Subtract => common_denominator(left, sum.operator, right),
        Multiply => cross_cancel(left, right).or_else(|| straight_across(sum, left, right)),
        Divide if (left.1, right.1) == (1, 1) => as_a_fraction(sum, left.0, right.0),
        Divide => turn_and_multiply(left, right),
    }
}

/// Puts a fraction in its lowest terms, with a step if it wasn't.
fn cancel(how: &mut Explanation, (top, bottom): Parts) -> Parts {
    let factor = common_factor(top, bottom);
    if factor > 1 {
        how.rewrite(phrase![Fraction(top, bottom)], Fraction(top / factor, bottom / factor));
    }
    (top / factor, bottom / factor)
}

fn multiply(how: &mut Explanation, (a, b): Parts, (c, d): Parts) -> Option<Parts> {
    let (top, bottom) = (a.checked_mul(c)?, b.checked_mul(d)?);
    how.rewrite(phrase![Fraction(a, b), Multiply, Fraction(c, d)], Fraction(top, bottom));
    Some((top, bottom))
}

fn common_denominator(left: Parts, operator: Operator, right: Parts) -> Option<Explanation> {
    let common = (left.1 / common_factor(left.1, right.1)).checked_mul(right.1)?;
    let mut how = if left.1 == right.1 {
        Explanation::new("Same denominator", "The pieces are the same size, so work with the tops.")
    } else {
        Explanation::new("Common denominator", "Cut both into pieces of the same size first.")
    };
    let mut recut = |(top, bottom): Parts| {
        let new_top = top.checked_mul(common / bottom)?;
        if bottom != common {
            how.rewrite(phrase![Fraction(top, bottom)], Fraction(new_top, common));
        }
        Some(new_top)
    };
    let (a, b) = (recut(left)?, recut(right)?);
    let top = natural(operator.apply(a.into(), b.into())?)?;
    let alike = phrase![Fraction(a, common), operator, Fraction(b, common)];
    how.rewrite(alike.clone(), Fraction(top, common));
    cancel(&mut how, (top, common));
    how.planned(if left.1 == right.1 {
        phrase!["(", a, operator, b, ") over ", common]
    } else {
        alike
    })
}

fn cross_cancel((a, b): Parts, (c, d): Parts) -> Option<Explanation> {
    (common_factor(a, d) > 1 || common_factor(c, b) > 1).then_some(())?;
    let mut how =
        Explanation::new("Cross-cancel", "Cancel each top with the other bottom, then multiply.");
    let (left, right) = (cancel(&mut how, (a, d)), cancel(&mut how, (c, b)));
    multiply(&mut how, left, right)?;
    how.planned(phrase![Fraction(a, d), Multiply, Fraction(c, b)])
}

fn straight_across(sum: Sum, (a, b): Parts, (c, d): Parts) -> Option<Explanation> {
    let mut how =
        Explanation::new("Multiply across", "Multiply the tops, then multiply the bottoms.");
    how.apply(a, Multiply, c)?;
    how.multiply(b, d)?;
    how.conclude(sum);
    how.planned(phrase![a, Multiply, c, " over ", b, Multiply, d])
}

fn turn_and_multiply(left: Parts, (top, bottom): Parts) -> Option<Explanation> {
    let mut how =
        Explanation::new("Turn and multiply", "Turn the second fraction over, and multiply.");
    let product = multiply(&mut how, left, (bottom, top))?;
    cancel(&mut how, product);
    how.planned(phrase![Fraction(left.0, left.1), Multiply, Fraction(bottom, top)])
}

fn as_a_fraction(sum: Sum, top: i64, bottom: i64) -> Option<Explanation> {
    let mut how = Explanation::new(
        "Write it as a fraction",
        "Put the first number over the second, and cancel.",
    );
    how.rewrite(phrase![sum.left, Divide, sum.right], Fraction(top, bottom));
    cancel(&mut how, (top, bottom));
    Some(how)
}
