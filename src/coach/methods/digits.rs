//! Looking at the digits of a whole number that is not negative.

use crate::questions::Number;

/// No method is tried on a larger number. This leaves room to double or round up any other.
const LARGEST: i64 = 10_i64.pow(18);

/// The last of the times tables.
pub const TABLES: i64 = 12;

/// `number`, if it is one that these functions take.
pub fn natural(number: Number) -> Option<i64> {
    number.as_whole()?.try_into().ok().filter(|whole| (0..=LARGEST).contains(whole))
}

/// 3 and 8 for 0.375.
pub fn top_and_bottom(number: Number) -> Option<(i64, i64)> {
    let bottom = Number::whole(number.denominator())?;
    Some((natural(number.times(bottom)?)?, natural(bottom)?))
}

/// What the first digit counts: 100 for 470.
pub fn top_place(n: i64) -> i64 {
    10_i64.pow(n.checked_ilog10().unwrap_or(0))
}

/// What the last digit other than zero counts: 10 for 470.
pub fn bottom_place(n: i64) -> i64 {
    places(n).filter(|place| n % place == 0).last().unwrap_or(1)
}

/// 1, 10 and 100 for 470.
pub fn places(n: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(1), |place: &i64| place.checked_mul(10))
        .take_while(move |&place| place <= n)
}

/// 400 and 70 for 470.
pub fn place_values(n: i64) -> Vec<i64> {
    let mut parts: Vec<_> =
        places(n).map(|place| n / place % 10 * place).filter(|&part| part > 0).collect();
    parts.reverse();
    parts
}

/// Whether it is one digit and perhaps some zeros.
pub fn is_round(n: i64) -> bool {
    n % top_place(n) == 0
}

/// 500 for 470, and 400 for 440.
pub fn nearest_round(n: i64) -> i64 {
    let place = top_place(n);
    (n + place / 2) / place * place
}

/// How far `n` is below a rounder number, if that is a short and simple way: 2 for 38 or for 228,
/// 4 for 96, and 30 for 470.
pub fn shortfall(n: i64) -> Option<i64> {
    let gap_to = |place| Some(place - n % place).filter(|&gap| gap <= place / 10 * 3);
    places(n)
        .chain(top_place(n).checked_mul(10))
        .filter_map(gap_to)
        .filter(|&gap| is_round(gap))
        .last()
}

/// Whether no place has a digit in both, so that adding them is only reading them together.
pub fn share_no_place(a: i64, b: i64) -> bool {
    places(a.min(b)).all(|place| a / place % 10 == 0 || b / place % 10 == 0)
}

pub fn common_factor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}
