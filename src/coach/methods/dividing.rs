//! Dividing whole numbers, where the answer is whole too.

use super::digits::{
    TABLES, bottom_place, common_factor, is_round, natural, nearest_round, parts, shortfall,
    top_place,
};
use super::explanation::{Explanation, Method};
use super::multiplying::{ALIQUOTS, by_twos, move_the_digits};
use super::phrase::{Phrase, phrase};
use super::sum::Sum;
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};

pub const METHODS: &[Method] = &[
    cancel_zeros,
    set_zeros_aside,
    scale_up,
    keep_halving,
    chunk,
    round_and_adjust,
    by_factors,
    last_digit,
    estimate_and_check,
];

pub const LAST_DIGIT: (&str, &str) =
    ("Estimate and last digit", "Find roughly how big it is, and let the last digit settle it.");

/// What needs no choosing.
pub fn fact(n: i64, by: i64) -> Option<Explanation> {
    if by == top_place(by) {
        move_the_digits(n, Divide, by)
    } else if n == by || (by <= TABLES && n / by <= 10) {
        let how =
            Explanation::new("Think of multiplying", "Ask how many lots make the big number.");
        checked(how, n, by)?.planned(phrase![by, Multiply, "? = ", n])
    } else {
        None
    }
}

fn checked(mut how: Explanation, n: i64, by: i64) -> Option<Explanation> {
    how.apply(by, Multiply, n / by)?;
    how.conclude(Sum::new(n, Divide, by)?);
    Some(how)
}

fn cancel_zeros(n: i64, by: i64) -> Option<Explanation> {
    let zeros = Some(bottom_place(by)).filter(|&zeros| zeros > 1)?;
    let mut how = Explanation::new("Cancel zeros", "Cross the same zeros off both numbers.");
    let (n, by) = (how.divide(n, zeros)?, how.divide(by, zeros)?);
    how.hand_on(Sum::new(n, Divide, by)?);
    how.planned(phrase![n, Divide, by])
}

fn set_zeros_aside(n: i64, by: i64) -> Option<Explanation> {
    let zeros = Some(bottom_place(n / by)).filter(|&zeros| zeros > 1 && by % 10 > 0)?;
    let mut how =
        Explanation::new("Set zeros aside", "Work without the zeros, then bring them back.");
    let quotient = natural(how.hand_on(Sum::new(n / zeros, Divide, by)?))?;
    how.apply(quotient, Multiply, zeros)?;
    how.planned(phrase![n / zeros, Divide, by, Multiply, zeros])
}

fn scale_up(n: i64, by: i64) -> Option<Explanation> {
    let (_, round, share) = ALIQUOTS.into_iter().find(|&(part, ..)| part == by)?;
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

fn chunk(n: i64, by: i64) -> Option<Explanation> {
    (!is_round(n / by)).then_some(())?;
    let how = Explanation::new("Divide in chunks", "Break it into chunks that are easy to divide.");
    in_chunks(how, by, &parts(n / by), Add)
}

fn round_and_adjust(n: i64, by: i64) -> Option<Explanation> {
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
    (by > TABLES && common_factor(by, 10) == 1 && (11..100).contains(&(n / by))).then_some(())?;
    let round = nearest_round(by);
    let estimate = (n / round + 2) / 5 * 5;
    ((estimate - n / by).abs() < 5).then_some(())?;
    let mut how = Explanation::new(LAST_DIGIT.0, LAST_DIGIT.1);
    how.divide(estimate.checked_mul(round)?, round)?;
    how.apply(by % 10, Multiply, n / by % 10)?;
    how.conclude(Sum::new(n, Divide, by)?);
    how.planned(phrase!["near ", estimate, ", and ", by % 10, Multiply, "? ends in ", n % 10])
}

fn estimate_and_check(n: i64, by: i64) -> Option<Explanation> {
    (n / by < 10 && by % 10 > 0).then_some(())?;
    let how =
        Explanation::new("Guess and check", "Guess how many lots will fit, and multiply to check.");
    checked(how, n, by)?.planned(phrase![by, Multiply, "? = ", n])
}
