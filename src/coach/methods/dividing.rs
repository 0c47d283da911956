//! Dividing whole numbers, where the answer is whole too.

use super::calculation::Calculation;
use super::digits::{
    TABLES, bottom_place, common_factor, is_round, natural, nearest_round, place_values, shortfall,
    top_place,
};
use super::explanation::{Explanation, WholeNumberMethod, require};
use super::multiplying::{PARTS_OF_ROUND_NUMBERS, by_twos, move_the_digits};
use super::phrase::{Phrase, phrase};
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

pub const METHODS: &[WholeNumberMethod] = &[
    cancel_zeros,
    set_zeros_aside,
    scale_up,
    keep_halving,
    in_place_values,
    round_and_adjust,
    by_factors,
    last_digit,
    estimate_and_check,
];

pub const LAST_DIGIT: (&str, &str) =
    ("Estimate and last digit", "Find roughly how big it is, and let the last digit settle it.");

/// The quotients that have only one sensible method.
pub fn fact(n: i64, by: i64) -> Option<Explanation> {
    if by == top_place(by) {
        move_the_digits(n, Divide, by)
    } else if n == by || (by <= TABLES && n / by <= 10) {
        think_of_multiplying(n, by)
    } else {
        None
    }
}

pub fn think_of_multiplying(n: i64, by: i64) -> Option<Explanation> {
    require(n / by <= TABLES)?;
    let how = Explanation::new("Think of multiplying", "Ask how many lots make the big number.");
    by_multiplying(how, n, by)
}

fn by_multiplying(mut how: Explanation, n: i64, by: i64) -> Option<Explanation> {
    how.find_operand(by, Multiply, n / by)?;
    how.conclude(Calculation::new(n, Divide, by)?);
    how.planned(phrase![by, Multiply, "? = ", n])
}

fn cancel_zeros(n: i64, by: i64) -> Option<Explanation> {
    let zeros = Some(bottom_place(by)).filter(|&zeros| zeros > 1)?;
    let mut how = Explanation::new("Cancel zeros", "Cross the same zeros off both numbers.");
    let (n, by) = (how.divide(n, zeros)?, how.divide(by, zeros)?);
    how.work_as_subquestion(Calculation::new(n, Divide, by)?);
    how.planned(phrase![n, Divide, by])
}

fn set_zeros_aside(n: i64, by: i64) -> Option<Explanation> {
    let zeros = Some(bottom_place(n / by)).filter(|&zeros| zeros > 1 && by % 10 > 0)?;
    let mut how =
        Explanation::new("Set zeros aside", "Work without the zeros, then bring them back.");
    let quotient = natural(how.work_as_subquestion(Calculation::new(n / zeros, Divide, by)?))?;
    how.apply(quotient, Multiply, zeros)?;
    how.planned(phrase![n / zeros, Divide, by, Multiply, zeros])
}

fn scale_up(n: i64, by: i64) -> Option<Explanation> {
    let (_, round, share) = PARTS_OF_ROUND_NUMBERS.into_iter().find(|&(part, ..)| part == by)?;
    let mut how = Explanation::new(
        "Scale up to ten",
        "Grow both alike, until you divide by 10, 100 or 1000.",
    );
    let grown = how.multiply(n, share)?;
    how.divide(grown, round)?;
    how.planned(phrase![n, Multiply, share, Divide, round])
}

fn keep_halving(n: i64, by: i64) -> Option<Explanation> {
    let how = Explanation::new("Keep halving", "Halve twice to divide by 4, and once more for 8.");
    by_twos(how, n, Divide, by)
}

pub fn in_place_values(n: i64, by: i64) -> Option<Explanation> {
    require(!is_round(n / by))?;
    let how = Explanation::new("Divide in chunks", "Break it into chunks that are easy to divide.");
    in_chunks(how, by, &place_values(n / by), Add)
}

pub fn five_lots_first(n: i64, by: i64) -> Option<Explanation> {
    require((6..10).contains(&(n / by)))?;
    let mut how =
        Explanation::new("Divide in chunks", "Take out five lots, and see how many more fit.");
    let five_lots = how.multiply(by, 5)?;
    let rest = how.subtract(n, five_lots)?;
    let more = how.divide(rest, by)?;
    how.add(5, more)?;
    how.planned(phrase![five_lots, Divide, by, Add, rest, Divide, by])
}

pub fn round_and_adjust(n: i64, by: i64) -> Option<Explanation> {
    let gap = shortfall(n / by).filter(|&gap| gap == 1 || n / by + gap == 100)?;
    let how = Explanation::new(
        "Round and adjust",
        "Divide an easy number just above, then take the extra off.",
    );
    in_chunks(how, by, &[n / by + gap, gap], Subtract)
}

/// Divides chunks of so many `lots` each, with `operator` between the results.
fn in_chunks(
    mut how: Explanation,
    by: i64,
    lots: &[i64],
    operator: Operator,
) -> Option<Explanation> {
    let chunks: Vec<_> = lots.iter().map(|lots| lots.checked_mul(by)).collect::<Option<_>>()?;
    let (&first, rest) = chunks.split_first()?;
    let mut total = how.divide(first, by)?;
    for &chunk in rest {
        let quotient = how.divide(chunk, by)?;
        total = how.apply(total, operator, quotient)?;
    }
    how.planned(Phrase::joined(chunks.iter().map(|&chunk| phrase![chunk, Divide, by]), operator))
}

fn by_factors(n: i64, by: i64) -> Option<Explanation> {
    let first = (2..10).find(|factor| by > TABLES && by % factor == 0 && by / factor < 10)?;
    let mut how =
        Explanation::new("Divide in two goes", "Divide by one factor, then by the other.");
    let partly = how.divide(n, first)?;
    how.divide(partly, by / first)?;
    how.planned(phrase![n, Divide, first, Divide, by / first])
}

/// Only one last digit fits a divisor that shares no factor with ten, so an estimate that is out by
/// less than five is enough.
fn last_digit(n: i64, by: i64) -> Option<Explanation> {
    require(by > TABLES && common_factor(by, 10) == 1 && (11..100).contains(&(n / by)))?;
    let round = nearest_round(by);
    let estimate = (n / round + 2) / 5 * 5;
    require((estimate - n / by).abs() < 5)?;
    let mut how = Explanation::new(LAST_DIGIT.0, LAST_DIGIT.1);
    how.divide(estimate.checked_mul(round)?, round)?;
    how.apply(by % 10, Multiply, n / by % 10)?;
    how.conclude(Calculation::new(n, Divide, by)?);
    how.planned(phrase!["near ", estimate, ", and ", by % 10, Multiply, "? ends in ", n % 10])
}

fn estimate_and_check(n: i64, by: i64) -> Option<Explanation> {
    require(n / by < 10 && by % 10 > 0)?;
    let how =
        Explanation::new("Guess and check", "Guess how many lots will fit, and multiply to check.");
    by_multiplying(how, n, by)
}
