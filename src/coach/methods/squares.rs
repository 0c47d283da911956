//! Squares, products of numbers that lie close together, and roots.

use super::calculation::Calculation;
use super::digits::{TABLES, bottom_place, natural, nearest_round};
use super::dividing::LAST_DIGIT;
use super::explanation::{Explanation, WholeNumberMethod, require};
use super::phrase::{Piece, phrase};
use super::step::{Role, WorkedStep};
use crate::questions::Number;
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};

pub const METHODS: &[WholeNumberMethod] =
    &[ones_make_ten, difference_of_squares, near_a_round_number];

/// The squares up to 15 × 15 are learnt by heart.
const LARGEST_KNOWN_ROOT: i64 = 15;

fn ones_make_ten(a: i64, b: i64) -> Option<Explanation> {
    let tens = a / 10;
    require(tens > 0 && tens == b / 10 && a % 10 + b % 10 == 10)?;
    let mut how = if a == b {
        Explanation::new(
            "Square ending in 5",
            "Multiply the tens by the next number, and write 25 after.",
        )
    } else {
        Explanation::new(
            "Ones that make ten",
            "Multiply the tens by the next number, then the two ones.",
        )
    };
    let front = how.apply(tens, Multiply, tens + 1)?;
    let hundreds = how.multiply(front, 100)?;
    let back = if a == b { 25 } else { how.apply(a % 10, Multiply, b % 10)? };
    how.add(hundreds, back)?;
    how.planned(phrase![tens, Multiply, tens + 1, Multiply, 100, Add, a % 10, Multiply, b % 10])
}

fn difference_of_squares(a: i64, b: i64) -> Option<Explanation> {
    let (middle, gap) = ((a + b) / 2, (b - a) / 2);
    require(a > TABLES && (a + b) % 20 == 0 && (1..10).contains(&gap))?;
    let mut how = Explanation::new(
        "Difference of squares",
        "Square the middle number, then take off the square of the gap.",
    );
    let (big, small) = (how.multiply(middle, middle)?, how.multiply(gap, gap)?);
    how.subtract(big, small)?;
    how.planned(phrase![middle, Piece::Squared, Subtract, gap, Piece::Squared])
}

pub fn near_a_round_number(a: i64, b: i64) -> Option<Explanation> {
    let round = nearest_round(a);
    let (own, other) = ((a - round).abs(), (b - round).abs());
    let same_side = (a < round) == (b < round) && own > 0 && other > 0;
    require(a.min(b) > TABLES && same_side && own.max(other) <= TABLES)?;
    let name = if a == b { "Square near a round number" } else { "Both near a round number" };
    let mut how = Explanation::new(
        name,
        "Slide one to a round number and the other away, then add gap times gap.",
    );
    let slid = how.apply(b, if a < round { Subtract } else { Add }, own)?;
    let (big, small) = (how.multiply(slid, round)?, how.apply(own, Multiply, other)?);
    how.add(big, small)?;
    how.planned(phrase![slid, Multiply, round, Add, own, Multiply, other])
}

/// The ways to find `root` from its square.
pub fn for_root(root: Number) -> impl Iterator<Item = Explanation> {
    let by_digits = natural(root).filter(|&root| root > LARGEST_KNOWN_ROOT).and_then(|root| {
        if root % 10 == 0 { root_of_zeros(root) } else { root_by_last_digit(root) }
    });
    by_digits.or_else(|| known_root(root)).into_iter()
}

fn known_root(root: Number) -> Option<Explanation> {
    let mut how =
        Explanation::new("Know the square", "Ask which number times itself makes this one.");
    let square = root.times(root)?;
    how.steps.push(WorkedStep::new(Calculation::new(root, Multiply, root)?, Role::FindRoot));
    if let Some(back) = Calculation::new(square, Divide, root) {
        how.conclude(back);
    }
    how.planned(phrase!["?", Multiply, "? = ", square])
}

fn root_of_zeros(root: i64) -> Option<Explanation> {
    let place = bottom_place(root);
    let mut how = Explanation::new("Halve the zeros", "Two zeros in a square are one in its root.");
    let square = how.apply(root / place, Multiply, root / place)?;
    how.apply(root / place, Multiply, place)?;
    how.planned(phrase!["the root of ", square, ", times ", place])
}

/// 576 is between 20² and 30², and ends in 6, so its root is 24 or 26. It is nearer 20², so 24.
fn root_by_last_digit(root: i64) -> Option<Explanation> {
    let (tens, ones) = (root / 10 * 10, root % 10);
    let (low, high) = (tens, tens + 10);
    let mut how = Explanation::new(LAST_DIGIT.0, LAST_DIGIT.1);
    for tried in [low, high, ones] {
        how.apply(tried, Multiply, tried)?;
    }
    how.add(tens, ones)?;
    let mut plan = phrase!["between ", low, " and ", high];
    if ones != 5 {
        plan.0.extend([", nearer ".into(), if ones < 5 { low } else { high }.into()]);
    }
    how.planned(plan)
}
