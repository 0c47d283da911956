//! Methods that only a lesson uses. They take more steps than a quick person would, each of them small.

use super::digits::TABLES;
use super::explanation::{Explanation, require};
use super::phrase::phrase;
use crate::questions::Operator::{self, Add, Multiply, Subtract};

/// One hand's fingers.
const MOST_COUNTED: i64 = 5;

/// Adds or subtracts `b`, one at a time.
pub fn count(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    require((1..=MOST_COUNTED).contains(&b) && a >= b)?;
    let mut how = match operator {
        Add => Explanation::new("Count on", "Start from the bigger number, and count on."),
        _ => Explanation::new("Count back", "Start from the first number, and count back."),
    };
    (0..b).try_fold(a, |reached, _| how.apply(reached, operator, 1))?;
    Some(how)
}

pub fn tens_then_ones(a: i64, b: i64) -> Option<Explanation> {
    require([a, b].iter().all(|n| (11..100).contains(n) && n % 10 > 0))?;
    let mut how =
        Explanation::new("Tens then ones", "Add the tens, add the ones, and put the two together.");
    let tens = how.add(a - a % 10, b - b % 10)?;
    let ones = how.add(a % 10, b % 10)?;
    how.add(tens, ones)?;
    how.planned(phrase![a - a % 10, Add, b - b % 10, Add, a % 10, Add, b % 10])
}

pub fn split_and_bridge(a: i64, b: i64) -> Option<Explanation> {
    let (tens, to_ten, rest) = (b - b % 10, a % 10, b % 10 - a % 10);
    require(tens > 0 && to_ten > 0 && rest > 0)?;
    let mut how = Explanation::new(
        "Split and bridge",
        "Take away the tens, go down to a whole ten, then take what is left.",
    );
    [tens, to_ten, rest].into_iter().try_fold(a, |left, piece| how.subtract(left, piece))?;
    how.planned(phrase![a, Subtract, tens, Subtract, to_ten, Subtract, rest])
}

/// Counts `groups` of 2, 5 or 10. Past five groups it starts from five or ten, to stay short.
pub fn count_the_groups(size: i64, groups: i64) -> Option<Explanation> {
    require(matches!(size, 2 | 5 | 10) && (2..=TABLES).contains(&groups))?;
    let known = if groups > 5 { (groups - 1) / 5 * 5 } else { 1 };
    let mut how =
        Explanation::new("Count the groups", "Times means equal groups: add a group at a time.");
    let start = how.multiply(known, size)?;
    (known..groups).try_fold(start, |total, _| how.add(total, size))?;
    how.planned(phrase![groups, " groups of ", size])
}

/// One lot more or less than a square, or than two, five or ten lots.
pub fn from_a_neighbour(n: i64, by: i64) -> Option<Explanation> {
    require(n.max(by) <= TABLES && n.min(by) > 2)?;
    // A square is a help only from below: 7 × 7 is no easier than 6 × 7.
    let known = [10, 5, 2].into_iter().find(|known| (known - by).abs() == 1);
    let known = known.or((by == n + 1).then_some(n))?;
    let operator = if known < by { Add } else { Subtract };
    let mut how =
        Explanation::new("From a neighbour", "Start from the fact next door, and step one lot.");
    let near = how.multiply(n, known)?;
    how.apply(near, operator, n)?;
    how.planned(phrase![n, Multiply, known, operator, n])
}
