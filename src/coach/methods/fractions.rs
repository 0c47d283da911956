//! Calculations with fractions. No number is negative.

use super::calculation::Calculation;
use super::digits::{TABLES, common_factor, natural, top_and_bottom};
use super::explanation::{Explanation, require};
use super::phrase::Piece::Fraction;
use super::phrase::phrase;
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

type TopAndBottom = (i64, i64);

pub fn method(calculation: Calculation) -> Option<Explanation> {
    let (left, right) = (top_and_bottom(calculation.left)?, top_and_bottom(calculation.right)?);
    match calculation.operator {
        Add | Subtract => common_denominator(left, calculation.operator, right),
        Multiply => cross_cancel(left, right).or_else(|| straight_across(calculation, left, right)),
        Divide if (left.1, right.1) == (1, 1) => as_a_fraction(calculation, left.0, right.0),
        Divide => {
            divide_across(calculation, left, right).or_else(|| turn_and_multiply(left, right))
        }
    }
}

/// Puts a fraction in its lowest terms, with a step if it wasn't.
pub fn reduce(how: &mut Explanation, (top, bottom): TopAndBottom) -> TopAndBottom {
    let factor = common_factor(top, bottom);
    if factor > 1 {
        how.rewrite(phrase![Fraction(top, bottom)], Fraction(top / factor, bottom / factor));
    }
    (top / factor, bottom / factor)
}

fn multiply(
    how: &mut Explanation,
    (a, b): TopAndBottom,
    (c, d): TopAndBottom,
) -> Option<TopAndBottom> {
    let (top, bottom) = (a.checked_mul(c)?, b.checked_mul(d)?);
    how.rewrite(phrase![Fraction(a, b), Multiply, Fraction(c, d)], Fraction(top, bottom));
    Some((top, bottom))
}

fn common_denominator(
    left: TopAndBottom,
    operator: Operator,
    right: TopAndBottom,
) -> Option<Explanation> {
    let common = (left.1 / common_factor(left.1, right.1)).checked_mul(right.1)?;
    let mut how = if left.1 == right.1 {
        Explanation::new("Same denominator", "The pieces are the same size, so work with the tops.")
    } else {
        Explanation::new("Common denominator", "Cut both into pieces of the same size first.")
    };
    let mut recut = |(top, bottom): TopAndBottom| {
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
    reduce(&mut how, (top, common));
    how.planned(if left.1 == right.1 {
        phrase!["(", a, operator, b, ") over ", common]
    } else {
        alike
    })
}

fn cross_cancel((a, b): TopAndBottom, (c, d): TopAndBottom) -> Option<Explanation> {
    require(common_factor(a, d) > 1 || common_factor(c, b) > 1)?;
    let mut how =
        Explanation::new("Cross-cancel", "Cancel each top with the other bottom, then multiply.");
    let (left, right) = (reduce(&mut how, (a, d)), reduce(&mut how, (c, b)));
    multiply(&mut how, left, right)?;
    how.planned(phrase![Fraction(a, d), Multiply, Fraction(c, b)])
}

fn straight_across(
    calculation: Calculation,
    (a, b): TopAndBottom,
    (c, d): TopAndBottom,
) -> Option<Explanation> {
    let mut how =
        Explanation::new("Multiply across", "Multiply the tops, then multiply the bottoms.");
    how.multiply(a, c)?;
    how.multiply(b, d)?;
    how.conclude(calculation);
    how.planned(phrase![a, Multiply, c, " over ", b, Multiply, d])
}

fn divide_across(
    calculation: Calculation,
    (a, b): TopAndBottom,
    (c, d): TopAndBottom,
) -> Option<Explanation> {
    require(c > 1 && d > 1 && a % c == 0 && b % d == 0)?;
    let mut how = Explanation::new("Divide across", "Top goes into top, and bottom into bottom.");
    how.divide(a, c)?;
    how.divide(b, d)?;
    how.conclude(calculation);
    how.planned(phrase![a, Divide, c, " over ", b, Divide, d])
}

fn turn_and_multiply(left: TopAndBottom, (top, bottom): TopAndBottom) -> Option<Explanation> {
    let mut how =
        Explanation::new("Turn and multiply", "Turn the second fraction over, and multiply.");
    let is_in_the_tables =
        left.0.checked_mul(bottom)?.max(left.1.checked_mul(top)?) <= TABLES * TABLES;
    let cancelled = if is_in_the_tables { None } else { cross_cancel(left, (bottom, top)) };
    match cancelled {
        Some(cancelled) => how.steps = cancelled.steps,
        None => {
            let product = multiply(&mut how, left, (bottom, top))?;
            reduce(&mut how, product);
        }
    }
    how.planned(phrase![Fraction(left.0, left.1), Multiply, Fraction(bottom, top)])
}

fn as_a_fraction(calculation: Calculation, top: i64, bottom: i64) -> Option<Explanation> {
    let mut how = Explanation::new(
        "Write it as a fraction",
        "Put the first number over the second, and cancel.",
    );
    how.rewrite(phrase![calculation.left, Divide, calculation.right], Fraction(top, bottom));
    reduce(&mut how, (top, bottom));
    Some(how)
}
