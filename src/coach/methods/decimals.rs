//! Calculations with a decimal point in them or in their answer. No number is negative.

use super::calculation::Calculation;
use super::digits::{is_round, natural, top_and_bottom, top_place};
use super::effort::KEEPING_THE_POINT;
use super::explanation::{Explanation, require};
use super::fractions::reduce;
use super::phrase::{Piece, phrase};
use crate::questions::Number;
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

pub fn methods(calculation: Calculation) -> Vec<Explanation> {
    let Calculation { left, operator, right, .. } = calculation;
    if let Some(how) = move_the_point(calculation).or_else(|| fraction_to_decimal(calculation)) {
        return vec![how];
    }
    let found = match operator {
        Multiply => vec![
            whole_and_a_part(left, right),
            whole_and_a_part(right, left),
            use_a_fraction(left, Multiply, right),
            use_a_fraction(right, Multiply, left),
            split_at_the_point(left, right),
            split_at_the_point(right, left),
            shift_the_point(calculation),
        ],
        Divide => vec![use_a_fraction(left, Divide, right), shift_the_point(calculation)],
        Add | Subtract => vec![shift_the_point(calculation)],
    };
    found.into_iter().flatten().collect()
}

/// The power of ten that makes `number` whole.
pub fn scale_of(number: Number) -> Option<i64> {
    10_i64.checked_pow(number.places()?)
}

fn move_the_point(calculation: Calculation) -> Option<Explanation> {
    let is_power_of_ten = |number| {
        top_and_bottom(number).is_some_and(|(top, bottom)| {
            top.min(bottom) == 1 && top.max(bottom) == top_place(top.max(bottom))
        })
    };
    require(match calculation.operator {
        Multiply => is_power_of_ten(calculation.left) || is_power_of_ten(calculation.right),
        Divide => is_power_of_ten(calculation.right),
        Add | Subtract => false,
    })?;
    let idea = "Tens and tenths only change each digit's place.";
    Some(Explanation::at_once("Move the digits", idea, calculation))
}

/// One whole number divided by another: `6 ÷ 8` is 3/4, which is 0.75, and `47 ÷ 4` is 11 and 3/4.
fn fraction_to_decimal(calculation: Calculation) -> Option<Explanation> {
    require(calculation.operator == Divide)?;
    let (n, by) = (natural(calculation.left)?, natural(calculation.right)?);
    let scale = scale_of(calculation.value)?;
    let mut how = Explanation::new(
        "Fraction to decimal",
        "Cancel what you can, and turn the fraction that is left into a decimal.",
    );
    let (top, bottom) = reduce(&mut how, (n, by));
    let (wholes, left_over) = (top / bottom, top % bottom);
    let is_known =
        |top: i64| matches!(bottom, 2 | 4 | 5 | 8) && top < 2 * bottom || bottom == scale;
    let rest = if is_known(top) { top } else { left_over };
    if rest < top {
        how.work_as_subquestion(Calculation::new(top - rest, Divide, bottom)?);
    }
    let part = Number::ratio(rest.into(), bottom.into())?;
    let mut fraction = Piece::Fraction(rest, bottom);
    if !is_known(rest) {
        let scaled = Piece::Fraction(rest.checked_mul(scale / bottom)?, scale);
        how.rewrite(phrase![fraction], scaled.clone());
        fraction = scaled;
    }
    how.rewrite(phrase![fraction], part.into());
    if rest < top {
        how.work(Calculation::new(wholes, Add, part)?);
    }
    Some(how)
}

/// Whether `n ÷ bottom` is worth finding. Halves, quarters and eighths of anything are, if they
/// need no more than one new decimal place, and a fifth or a twentieth is when it is whole.
fn is_easy_part(n: Number, bottom: i64) -> Option<bool> {
    let part = n.over(bottom.into())?;
    Some(match bottom {
        2 | 4 | 8 => part.places()? <= n.places()? + 1,
        5 | 20 | 25 | 40 | 50 => part.as_whole().is_some(),
        _ => false,
    })
}

/// `240 × 0.375` is three eighths of 240, and `6 ÷ 0.75` is `6 ÷ 3 × 4`.
fn use_a_fraction(n: Number, operator: Operator, decimal: Number) -> Option<Explanation> {
    let (top, bottom) = match top_and_bottom(decimal)? {
        // 2.5 is a quarter of ten, and 12.5 is an eighth of a hundred.
        (5, 2) if operator == Multiply => (10, 4),
        (25, 2) if operator == Multiply => (100, 8),
        lowest_terms => lowest_terms,
    };
    let (over, times) = if operator == Multiply { (bottom, top) } else { (top, bottom) };
    require(is_round(top))?;
    require(match operator {
        // 0.6 is as easy as 3/5, but 0.2 is a fifth.
        Multiply => is_easy_part(n, bottom)? && (top == top_place(top) || decimal.places()? > 1),
        _ => matches!(bottom, 2 | 4 | 8) && n.over(top.into())?.places()? <= n.places()?,
    })?;
    let mut how =
        Explanation::new("Use a fraction", "Quarters and eighths are easier than their decimals.");
    how.rewrite(phrase![decimal], Piece::Fraction(top, bottom));
    let mut result = n;
    for (operator, by) in [(Divide, over), (Multiply, times)] {
        if by > 1 {
            result = how.work_as_subquestion(Calculation::new(result, operator, by)?);
        }
    }
    how.planned(phrase![n, operator, Piece::Fraction(top, bottom)])
}

/// `240 × 1.05` is 240 and a twentieth of it, and `240 × 0.99` is 240 less a hundredth.
fn whole_and_a_part(n: Number, decimal: Number) -> Option<Explanation> {
    let (top, bottom) = top_and_bottom(decimal)?;
    let (wholes, operator) = match top % bottom {
        1 => (top / bottom, Add),
        rest if rest == bottom - 1 && bottom >= 10 => (top / bottom + 1, Subtract),
        _ => return None,
    };
    require(
        (1..=10).contains(&wholes) && (matches!(bottom, 10 | 100) || is_easy_part(n, bottom)?),
    )?;
    // 0.9 × 0.7 is only a table fact.
    require(n.digits(n.places()?)? >= 10 || top > 10)?;
    let mut how = Explanation::new(
        "Whole and a part",
        "Multiply by the whole number, then add or take off the small part.",
    );
    let most = how.scale(n, Multiply, wholes)?;
    let part = how.scale(n, Divide, bottom)?;
    how.work(Calculation::new(most, operator, part)?);
    how.planned(phrase![most, operator, n, Divide, bottom])
}

/// `9 × 7.6` is `9 × 7` and `9 × 0.6`.
fn split_at_the_point(n: Number, decimal: Number) -> Option<Explanation> {
    let (top, bottom) = top_and_bottom(decimal)?;
    let wholes = top / bottom;
    require(natural(n)? < 10 && (1..10).contains(&wholes) && decimal.places()? == 1)?;
    let part = decimal.minus(wholes.into())?;
    let mut how =
        Explanation::new("Split and multiply", "Multiply a piece at a time, then add them up.");
    let big = how.scale(n, Multiply, wholes)?;
    let small = how.work(Calculation::new(n, Multiply, part)?);
    how.work(Calculation::new(big, Add, small)?);
    how.planned(phrase![n, Multiply, wholes, Add, n, Multiply, part])
}

pub fn shift_the_point(calculation: Calculation) -> Option<Explanation> {
    let Calculation { left, operator, right, value, .. } = calculation;
    let (own, other) = (scale_of(left)?, scale_of(right)?);
    let both = own.max(other);
    require(both > 1 && !calculation.has_negative())?;
    // What each operand is multiplied by, and what the result is then divided by.
    let (left_scale, right_scale, back) = match (operator, scale_of(value)) {
        (Add | Subtract, _) => (both, both, both),
        (Multiply, _) => (own, other, own.checked_mul(other)?),
        (Divide, Some(back)) if other.checked_mul(back)? <= own => (other * back, other, back),
        (Divide, _) => (both, both, 1),
    };
    let mut how =
        Explanation::new("Shift the point", "Work with whole numbers, then put the point back.");
    let left = natural(how.scale(left, Multiply, left_scale)?)?;
    let right = natural(how.scale(right, Multiply, right_scale)?)?;
    let whole = how.work_as_subquestion(Calculation::new(left, operator, right)?);
    how.scale(whole, Divide, back)?;
    how.steps.last_mut()?.effort += KEEPING_THE_POINT;
    how.planned(match back {
        1 => phrase![left, operator, right],
        _ => phrase!["(", left, operator, right, ")", Divide, back],
    })
}
