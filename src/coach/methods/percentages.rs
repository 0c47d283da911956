//! A whole percentage of a whole amount.

use super::calculation::Calculation;
use super::digits::common_factor;
use super::explanation::{Explanation, WholeNumberMethod, require};
use super::phrase::{Piece, phrase};
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};

pub const METHODS: &[WholeNumberMethod] =
    &[as_a_fraction, from_ten, from_the_whole, swap, keeping_it_whole, from_one];

fn as_a_fraction(rate: i64, amount: i64) -> Option<Explanation> {
    require(matches!(rate, 20 | 25 | 50 | 75) || rate % 100 == 0)?;
    in_lowest_terms(rate, amount)
}

/// 60% of 175 is three fifths of it, which stays in whole numbers where 10% or 1% would not.
fn keeping_it_whole(rate: i64, amount: i64) -> Option<Explanation> {
    let usual_divisor = if rate % 5 == 0 { 10 } else { 100 };
    require(amount % usual_divisor != 0 && rate.checked_mul(amount)? % 100 == 0)?;
    require(!matches!(amount, 25 | 50 | 75) || rate % 5 == 0)?;
    in_lowest_terms(rate, amount)
}

fn in_lowest_terms(rate: i64, amount: i64) -> Option<Explanation> {
    let factor = common_factor(rate, 100);
    let (top, bottom) = (rate / factor, 100 / factor);
    let mut how =
        Explanation::new("Percent as a fraction", "Some percentages are simple fractions.");
    how.rewrite(phrase![Piece::Fraction(rate, 100)], Piece::Fraction(top, bottom));
    let part = how.scale(amount.into(), Divide, bottom)?;
    if top > 1 || bottom == 1 {
        how.work(Calculation::new(part, Multiply, top)?);
    }
    how.planned(phrase![Piece::Fraction(top, bottom), Multiply, amount])
}

pub fn from_ten(rate: i64, amount: i64) -> Option<Explanation> {
    require(
        rate % 5 == 0
            && (rate < 90 || (rate, amount % 10) == (90, 0))
            && !matches!(rate, 25 | 50 | 75),
    )?;
    let mut how =
        Explanation::new("Start from 10%", "Divide by ten to find 10%, and build on that.");
    let tenth = how.scale(amount.into(), Divide, 10)?;
    if rate == 5 {
        how.scale(tenth, Divide, 2)?;
        return how.planned(phrase!["half of 10%"]);
    }
    let tens = how.scale(tenth, Multiply, rate / 10)?;
    if rate % 10 == 5 {
        let half = how.scale(tenth, Divide, 2)?;
        how.work(Calculation::new(tens, Add, half)?);
        return how.planned(phrase![rate - 5, "%", Add, "5%"]);
    }
    how.planned(if rate == 10 {
        phrase![amount, Divide, 10]
    } else {
        phrase![rate / 10, Multiply, "10%"]
    })
}

fn from_the_whole(rate: i64, amount: i64) -> Option<Explanation> {
    let (gap, operator) = ((rate - 100).abs(), if rate < 100 { Subtract } else { Add });
    require(matches!(rate, 90 | 95 | 99 | 101..=150) && 100 % gap == 0)?;
    let mut how =
        Explanation::new("Start from 100%", "Start with all of it, then add or take a little.");
    let part = how.scale(amount.into(), Divide, 100 / gap)?;
    how.work(Calculation::new(amount, operator, part)?);
    how.planned(phrase!["100%", operator, gap, "%"])
}

pub fn swap(rate: i64, amount: i64) -> Option<Explanation> {
    require(rate % 5 != 0 && amount % 100 != 0)?;
    let how = as_a_fraction(amount, rate)
        .or_else(|| if amount % 10 == 0 { from_ten(amount, rate) } else { None })?;
    let (name, idea) = ("Swap the percentage", "Swap the two numbers, and the answer is the same.");
    Explanation { name, idea, ..how }.planned(phrase![amount, "% of ", rate])
}

fn from_one(rate: i64, amount: i64) -> Option<Explanation> {
    let is_last_resort = rate % 5 != 0
        || amount % 100 == 0
        || (rate > 100 && from_the_whole(rate, amount).is_none());
    require(is_last_resort && (rate < 10 || swap(rate, amount).is_none()))?;
    let mut how =
        Explanation::new("Start from 1%", "1% is a hundredth: multiply, and divide by 100.");
    if rate > 10 && amount % 10 > 0 {
        // Dividing last keeps the hard step in whole numbers.
        let product = how.work_as_subquestion(Calculation::new(amount, Multiply, rate)?);
        how.scale(product, Divide, 100)?;
        return how.planned(phrase![amount, Multiply, rate, Divide, 100]);
    }
    let hundredth = how.scale(amount.into(), Divide, 100)?;
    how.scale(hundredth, Multiply, rate)?;
    how.planned(phrase![amount, Divide, 100, Multiply, rate])
}
