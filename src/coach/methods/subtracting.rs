//! Subtracting a whole number from one that is no smaller.

use super::adding::{self, COUNTABLE};
use super::calculation::Calculation;
use super::digits::{shortfall, top_place};
use super::effort::GLANCE;
use super::explanation::{Explanation, WholeNumberMethod, require};
use super::phrase::phrase;
use crate::questions::Operator::{Add, Subtract};

pub const METHODS: &[WholeNumberMethod] = &[
    |a, b| adding::pair_to_ten(a, Subtract, b),
    count_back,
    close_together,
    |a, b| if a < 10 || (a == 2 * b && b < 10) { think_of_adding(a, b) } else { None },
    |a, b| if a != 2 * b { back_to_ten(a, b) } else { None },
    ones_first,
    same_ones,
    |a, b| adding::in_tens(a, Subtract, b),
];

/// These read as well with a decimal point in the numbers.
pub const FOR_DECIMALS_TOO: &[WholeNumberMethod] = &[
    |a, b| adding::place_value(a, Subtract, b),
    |a, b| adding::big_parts_first(a, Subtract, b),
    |a, b| if b > 10 && a - b < b { count_up(a, b) } else { None },
    |a, b| adding::split(a, Subtract, b),
    |a, b| adding::split_in_two(a, Subtract, b),
    round_and_adjust,
    |a, b| if a - b > top_place(b) { adding::round_to_one_digit(a, Subtract, b) } else { None },
];

fn round_and_adjust(a: i64, b: i64) -> Option<Explanation> {
    require(
        a > 20 && a - b > top_place(b) && adding::saves_regrouping(a, Subtract, b, shortfall(b)?),
    )?;
    adding::round_and_adjust(a, Subtract, b)
}

/// Seeing that 56 and 3 make 59 takes no working.
fn close_together(a: i64, b: i64) -> Option<Explanation> {
    require(b > 10 && a - b <= COUNTABLE)?;
    let mut how = think_of_adding(a, b)?;
    how.steps.first_mut()?.effort = GLANCE;
    Some(how)
}

fn count_back(a: i64, b: i64) -> Option<Explanation> {
    require(b == 1 || (a < 10 && b <= COUNTABLE))?;
    let idea = "Start from the first number, and count back.";
    Some(Explanation::at_once("Count back", idea, Calculation::new(a, Subtract, b)?))
}

pub fn think_of_adding(a: i64, b: i64) -> Option<Explanation> {
    let mut how =
        Explanation::new("Think of adding", "Ask what you would add to the smaller number.");
    how.find_operand(b, Add, a - b)?;
    how.conclude(Calculation::new(a, Subtract, b)?);
    how.planned(phrase![b, Add, "? = ", a])
}

pub fn back_to_ten(a: i64, b: i64) -> Option<Explanation> {
    let ones = a % 10;
    require(0 < ones && ones < b && b < 10)?;
    let mut how = Explanation::new("Back to ten", "Go down to a ten, then take away what is left.");
    let ten = how.subtract(a, ones)?;
    how.subtract(ten, b - ones)?;
    how.planned(phrase![a, Subtract, ones, Subtract, b - ones])
}

pub fn ones_first(a: i64, b: i64) -> Option<Explanation> {
    let ones = if a % 10 == 0 { 10 } else { a % 10 };
    require(b < ones)?;
    adding::with_the_ones(a, ones, Subtract, b)
}

fn same_ones(a: i64, b: i64) -> Option<Explanation> {
    let ones = b % 10;
    require(b > 10 && ones > 0 && a % 10 == ones)?;
    let mut how = Explanation::new("Same ones", "The ones cancel, which leaves only the tens.");
    how.subtract(ones, ones)?;
    how.subtract(a - ones, b - ones)?;
    how.planned(phrase![a - ones, Subtract, b - ones])
}

pub fn count_up(a: i64, b: i64) -> Option<Explanation> {
    let place = top_place(b).max(10);
    let stop = (b / place + 1) * place;
    require(b % place > 0 && stop < a)?;
    let mut how =
        Explanation::new("Count up", "Hop from the smaller number to a round one, then on.");
    let first = how.find_operand(b, Add, stop - b)?;
    let second = how.find_operand(stop, Add, a - stop)?;
    how.add(first, second)?;
    how.planned(phrase!["from ", b, " up to ", stop, ", then to ", a])
}
