//! Subtracting a whole number from one that is no smaller.

use super::adding::{self, COUNTABLE, TEN_PAIR};
use super::digits::{is_round, top_place};
use super::explanation::{Explanation, Method};
use super::phrase::phrase;
use super::sum::Sum;
use crate::questions::Operator::{Add, Subtract};

pub const METHODS: &[Method] =
    &[fact, think_of_adding, back_to_ten, ones_first, same_ones, |a, b| {
        adding::in_tens(a, Subtract, b)
    }];

/// These read as well with a decimal point in the numbers.
pub const FOR_DECIMALS_TOO: &[Method] = &[
    |a, b| adding::place_value(a, Subtract, b),
    |a, b| adding::big_parts_first(a, Subtract, b),
    count_up,
    |a, b| adding::split(a, Subtract, b),
    |a, b| adding::round_and_adjust(a, Subtract, b).filter(|_| a - b > top_place(b)),
];

fn fact(a: i64, b: i64) -> Option<Explanation> {
    let (name, idea) = match (a, b) {
        (10, _) => TEN_PAIR,
        (..10, ..=COUNTABLE) => ("Count back", "Start from the first number, and count back."),
        _ => return None,
    };
    Some(Explanation::at_once(name, idea, Sum::new(a, Subtract, b)?))
}

fn think_of_adding(a: i64, b: i64) -> Option<Explanation> {
    (a < 10 || (a == 2 * b && b < 10)).then_some(())?;
    let mut how =
        Explanation::new("Think of adding", "Ask what you would add to the smaller number.");
    how.add(b, a - b)?;
    how.conclude(Sum::new(a, Subtract, b)?);
    how.planned(phrase![b, Add, "? = ", a])
}

fn back_to_ten(a: i64, b: i64) -> Option<Explanation> {
    let ones = a % 10;
    (0 < ones && ones < b && b < 10 && a != 2 * b).then_some(())?;
    let mut how = Explanation::new("Back to ten", "Go down to a ten, then take away what is left.");
    let ten = how.subtract(a, ones)?;
    how.subtract(ten, b - ones)?;
    how.planned(phrase![a, Subtract, ones, Subtract, b - ones])
}

fn ones_first(a: i64, b: i64) -> Option<Explanation> {
    let ones = if a % 10 == 0 { 10 } else { a % 10 };
    (b < ones).then_some(())?;
    adding::with_the_ones(a, ones, Subtract, b)
}

fn same_ones(a: i64, b: i64) -> Option<Explanation> {
    let ones = b % 10;
    (b > 10 && ones > 0 && a % 10 == ones).then_some(())?;
    let mut how = Explanation::new("Same ones", "The ones cancel, which leaves only the tens.");
    how.subtract(ones, ones)?;
    how.subtract(a - ones, b - ones)?;
    how.planned(phrase![a - ones, Subtract, b - ones])
}

fn count_up(a: i64, b: i64) -> Option<Explanation> {
    let place = top_place(b);
    let stop = (b / place + 1) * place;
    (!is_round(b) && stop < a && a - b < b).then_some(())?;
    let mut how =
        Explanation::new("Count up", "Hop from the smaller number to a round one, then on.");
    let (first, second) = (how.subtract(stop, b)?, how.subtract(a, stop)?);
    how.add(first, second)?;
    how.planned(phrase!["from ", b, " up to ", stop, ", then to ", a])
}
