//! Adding whole numbers, and the methods that subtracting shares. Each is tried both ways round.

use super::calculation::Calculation;
use super::digits::{bottom_place, is_round, place_values, share_no_place, shortfall, top_place};
use super::explanation::{Explanation, WholeNumberMethod, require};
use super::phrase::{Phrase, phrase};
use crate::questions::Operator::{self, Add, Multiply, Subtract};

pub const METHODS: &[WholeNumberMethod] = &[
    |a, b| pair_to_ten(a, Add, b),
    fact,
    |a, b| if (COUNTABLE..8).contains(&a) { near_double(a, b) } else { None },
    |a, b| if a > b + 1 || (a, b) == (9, 8) { make_ten(a, b) } else { None },
    ones_first,
    |a, b| in_tens(a, Add, b),
];

/// These read as well with a decimal point in the numbers.
pub const FOR_DECIMALS_TOO: &[WholeNumberMethod] = &[
    |a, b| place_value(a, Add, b),
    |a, b| big_parts_first(a, Add, b),
    |a, b| if a >= b { split(a, Add, b) } else { None },
    |a, b| split_in_two(a, Add, b),
    round_the_nearer,
    |a, b| round_to_one_digit(a, Add, b),
];

/// The most that is worth counting, one at a time.
pub const COUNTABLE: i64 = 3;

pub fn pair_to_ten(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    require(if operator == Add { a + b } else { a } == 10)?;
    let idea = "Ten fingers: fold some down, and see how many are left.";
    Some(Explanation::at_once("Pairs that make ten", idea, Calculation::new(a, operator, b)?))
}

fn fact(a: i64, b: i64) -> Option<Explanation> {
    let (name, idea) = match (a, b) {
        _ if a < b => return None,
        (..=10, _) if a == b => {
            ("Double", "Two of the same make a double, worth knowing by heart.")
        }
        (_, 1) | (..10, ..COUNTABLE) | (5..7, COUNTABLE) => {
            ("Count on", "Start from the bigger number, and count on.")
        }
        _ => return None,
    };
    Some(Explanation::at_once(name, idea, Calculation::new(a, Add, b)?))
}

pub fn place_value(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    require(share_no_place(if operator == Add { a } else { a - b }, b))?;
    let idea = "Each digit has its own place, and the others stay as they are.";
    Some(Explanation::at_once("Place value", idea, Calculation::new(a, operator, b)?))
}

pub fn near_double(a: i64, b: i64) -> Option<Explanation> {
    require(b == a + 1)?;
    let mut how = Explanation::new("Near double", "Double the smaller number, and add one more.");
    let double = how.add(a, a)?;
    how.add(double, 1)?;
    how.planned(phrase![a, Add, a, Add, 1])
}

pub fn make_ten(a: i64, b: i64) -> Option<Explanation> {
    let gap = 10 - a % 10;
    require(gap < b && b < 10)?;
    let mut how = Explanation::new("Make ten", "Fill up to the next ten, then add what is left.");
    let ten = how.add(a, gap)?;
    how.add(ten, b - gap)?;
    how.planned(phrase![a, Add, gap, Add, b - gap])
}

pub fn ones_first(a: i64, b: i64) -> Option<Explanation> {
    require(a % 10 > 0 && a % 10 + b <= 10)?;
    with_the_ones(a, a % 10, Add, b)
}

/// Works on the `ones` of `a`, and then puts back the rest.
pub fn with_the_ones(a: i64, ones: i64, operator: Operator, b: i64) -> Option<Explanation> {
    require(a > 10)?;
    let mut how = Explanation::new("Ones first", "Work with the ones, then put the tens back.");
    let small = how.apply(ones, operator, b)?;
    how.add(a - ones, small)?;
    how.planned(phrase![a - ones, Add, "(", ones, operator, b, ")"])
}

pub fn big_parts_first(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let small = a % top_place(b);
    require(is_round(b) && small > 0 && a > small)?;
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
    require(place > 1)?;
    let mut how =
        Explanation::new("Count in tens", "Tens and hundreds add and subtract just as ones do.");
    let count = how.apply(a / place, operator, b / place)?;
    how.apply(count, Multiply, place)?;
    how.planned(phrase!["(", a / place, operator, b / place, ")", Multiply, place])
}

pub fn split(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    require(!is_round(b))?;
    let mut how = Explanation::new("Split", "Take one number a piece at a time, biggest first.");
    let pieces = place_values(b);
    pieces.iter().try_fold(a, |total, &piece| how.apply(total, operator, piece))?;
    let terms = std::iter::once(a).chain(pieces).map(|term| phrase![term]);
    how.planned(Phrase::joined(terms, operator))
}

/// 517 is taken as 500 and 17, where [`split`] would make three pieces of it.
pub fn split_in_two(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let [first, second, third] = place_values(b)[..] else { return None };
    require(a >= b)?;
    let mut how = Explanation::new("Split", "Take one number a piece at a time, biggest first.");
    let most = how.apply(a, operator, first)?;
    how.apply(most, operator, second + third)?;
    how.planned(phrase![a, operator, first, operator, second + third])
}

/// Rounding `b` up by `gap` pays only if it saves a carry or a borrow.
pub fn saves_regrouping(a: i64, operator: Operator, b: i64, gap: i64) -> bool {
    let place = bottom_place(b + gap);
    if operator == Add { a % place + b % place > place } else { a % place < b % place }
}

fn round_the_nearer(a: i64, b: i64) -> Option<Explanation> {
    let gap = shortfall(b)?;
    require(a > 10 && !is_round(a) && a + b > 20 && saves_regrouping(a, Add, b, gap))?;
    require(shortfall(a).is_none_or(|other| gap <= other))?;
    // 817 + 940 is hardly easier than 817 + 939, but 35 + 230 is easier than 35 + 228.
    require(is_round(b + gap) || a < top_place(b))?;
    round_and_adjust(a, Add, b)
}

pub fn round_and_adjust(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    round_up_by(shortfall(b)?, a, operator, b)
}

/// 478 is rounded to 500, where [`round_and_adjust`] would stop at 480. That pays only if `a` is
/// in the hundreds too.
pub fn round_to_one_digit(a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let place = top_place(b);
    let gap = place - b % place;
    require(a >= place && gap <= place / 4 && !is_round(gap))?;
    require(saves_regrouping(a, operator, b, gap))?;
    round_up_by(gap, a, operator, b)
}

fn round_up_by(gap: i64, a: i64, operator: Operator, b: i64) -> Option<Explanation> {
    let undo = operator.inverse();
    let idea = match operator {
        Subtract => "Take away a round number, then give the extra back.",
        _ => "Add a round number, then take the extra off.",
    };
    let mut how = Explanation::new("Round and adjust", idea);
    let rough = how.apply(a, operator, b + gap)?;
    let adjusting = Calculation::new(rough, undo, gap)?;
    if gap <= bottom_place(b + gap) / 10 {
        how.conclude(adjusting);
    } else {
        how.work(adjusting);
    }
    how.planned(phrase![a, operator, b + gap, undo, gap])
}
