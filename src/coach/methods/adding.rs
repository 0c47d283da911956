//! Adding whole numbers, and the methods that subtracting shares. Each is tried both ways round.

use super::digits::{bottom_place, interlock, is_round, parts, shortfall, top_place};
use super::explanation::{Explanation, Method};
use super::phrase::{Phrase, phrase};
use super::sum::Sum;
use crate::questions::Operator::{self, Add, Multiply, Subtract};

pub const METHODS: &[Method] =
    &[fact, near_double, make_ten, ones_first, |a, b| in_tens(a, Add, b)];

/// These read as well with a decimal point in the numbers.
pub const FOR_DECIMALS_TOO: &[Method] = &[
    |a, b| place_value(a, Add, b),
    |a, b| big_parts_first(a, Add, b),
    |a, b| split(a, Add, b).filter(|_| a >= b),
    round_the_nearer,
];

/// The most that is worth counting, one at a time.
pub const COUNTABLE: i64 = 3;

pub const TEN_PAIR: (&str, &str) =
    ("Pairs that make ten", "Ten fingers: fold some down, and see how many are left.");

fn fact(a: i64, b: i64) -> Option<Explanation> {
    let (name, idea) = match (a, b) {
        _ if a < b => return None,
        _ if a + b == 10 => TEN_PAIR,
        (..=10, _) if a == b => {
            ("Double", "Two of the same make a double, worth knowing by heart.")
        }
        (..10, ..COUNTABLE) | (5..7, COUNTABLE) => {
            ("Count on", "Start from the bigger number, and count on.")
        }
        _ => return None,
    };
    Some(Explanation::at_once(name, idea, Sum::new(a, Add, b)?))
}

pub fn place_value(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    interlock(if operator == Add { a } else { a - b }, b).then_some(())?;
    let idea = "Each digit has its own place, and the others stay as they are.";
    Some(Explanation::at_once("Place value", idea, Sum::new(a, operator, b)?))
}

fn near_double(a: i64, b: i64) -> Option<Explanation> {
    (b == a + 1 && (COUNTABLE..8).contains(&a)).then_some(())?;
    let mut how = Explanation::new("Near double", "Double the smaller number, and add one more.");
    let double = how.add(a, a)?;
    how.add(double, 1)?;
    how.planned(phrase![a, Add, a, Add, 1])
}

fn make_ten(a: i64, b: i64) -> Option<Explanation> {
    let gap = 10 - a % 10;
    (gap < b && b < 10 && a > b + 1 || (a, b) == (9, 8)).then_some(())?;
    let mut how = Explanation::new("Make ten", "Fill up to the next ten, then add what is left.");
    let ten = how.add(a, gap)?;
    how.add(ten, b - gap)?;
    how.planned(phrase![a, Add, gap, Add, b - gap])
}

fn ones_first(a: i64, b: i64) -> Option<Explanation> {
    (a % 10 > 0 && a % 10 + b <= 10).then_some(())?;
    with_the_ones(a, a % 10, Add, b)
}

/// Works on the `ones` of `a`, and then puts back the rest.
pub fn with_the_ones(a: i64, ones: i64, operator: Operator, b: i64) -> Option<Explanation> {
    (a > 10).then_some(())?;
    let mut how = Explanation::new("Ones first", "Work with the ones, then put the tens back.");
    let small = how.apply(ones, operator, b)?;
    how.add(a - ones, small)?;
    how.planned(phrase![a - ones, Add, "(", ones, operator, b, ")"])
}

pub fn big_parts_first(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let small = a % top_place(b);
    (is_round(b) && small > 0 && a > small).then_some(())?;
    let mut how = Explanation::new(
        "Big parts first",
        "Work with the big parts, then put the small part back.",
    );
    let big = how.apply(a - small, operator, b)?;
    how.add(big, small)?;
    how.planned(phrase![a - small, operator, b, Add, small])
}

pub fn in_tens(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let place = bottom_place(a).min(bottom_place(b));
    (place > 1).then_some(())?;
    let mut how =
        Explanation::new("Count in tens", "Tens and hundreds add and subtract just as ones do.");
    let count = how.apply(a / place, operator, b / place)?;
    how.apply(count, Multiply, place)?;
    how.planned(phrase!["(", a / place, operator, b / place, ")", Multiply, place])
}

pub fn split(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    (!is_round(b)).then_some(())?;
    let mut how = Explanation::new("Split", "Take one number a piece at a time, biggest first.");
    let pieces = parts(b);
    pieces.iter().try_fold(a, |total, &piece| how.apply(total, operator, piece))?;
    let terms = std::iter::once(a).chain(pieces).map(|term| phrase![term]);
    how.planned(Phrase::joined(terms, operator))
}

fn round_the_nearer(a: i64, b: i64) -> Option<Explanation> {
    let gap = shortfall(b)?;
    (!is_round(a) && shortfall(a).is_none_or(|other| gap <= other)).then_some(())?;
    round_and_adjust(a, Add, b)
}

pub fn round_and_adjust(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let (gap, undo) = (shortfall(b)?, operator.inverse());
    let idea = match operator {
        Subtract => "Take away a round number, then give the extra back.",
        _ => "Add a round number, then take the extra off.",
    };
    let mut how = Explanation::new("Round and adjust", idea);
    let rough = how.apply(a, operator, b + gap)?;
    how.apply(rough, undo, gap)?;
    how.planned(phrase![a, operator, b + gap, undo, gap])
}
