//! The traps of a real test's choices: a misplaced point, and a fraction left unreduced.
//!
//! Each is laid without regard to which choice is right, so that it gives nothing away.

use itertools::Itertools;

use crate::engine::Rng;
use crate::questions::number::{Form, Number};
use crate::questions::numeral::Numeral;

/// One time in this many, all four choices have the same digits.
const SAME_DIGITS_ONE_IN: usize = 5;
const UNREDUCED_ONE_IN: usize = 3;
/// What an unreduced fraction's top and bottom are multiplied by.
const COMMON_FACTORS: [i128; 3] = [2, 2, 3];

/// Choices that differ in where the point is, such as 0.6, 6, 0.8 and 8. `others` holds `answer` and
/// three likely answers to other questions. `peers` are many more, which show what sizes are usual.
pub fn with_points_moved(
    answer: Number,
    mut others: [Number; 4],
    peers: &[Number],
    rng: &mut Rng,
) -> Option<[Number; 4]> {
    let choices = if rng.index(SAME_DIGITS_ONE_IN) == 0 {
        let below = rng.within(0..=3);
        [0, 1, 2, 3].map(|place| shifted(answer, place - below))
    } else {
        // The four are paired off by their look, so either of a pair would have picked the other.
        others.sort_by_key(|&number| (shape(number), number));
        let partner = others[others.iter().position(|&number| number == answer)? ^ 1];
        // The point moves to where answers usually have it. Otherwise the odd-looking pair would be
        // known to be wrong.
        let usualness = |number, places| {
            let wanted = shifted(number, places).map(shape);
            peers.iter().filter(|&&peer| Some(shape(peer)) == wanted).count() as u32
        };
        let ways = [-1, 1];
        let weights = ways.map(|places| usualness(answer, places) + usualness(partner, places) + 1);
        let places = ways[rng.weighted(&weights)];
        [Some(answer), Some(partner), shifted(answer, places), shifted(partner, places)]
    };
    choices.into_iter().flatten().unique().collect_array()
}

/// `number` times 10 to the power `places`.
fn shifted(number: Number, places: i64) -> Option<Number> {
    let tenth_power = Number::decimal(1, places.unsigned_abs().try_into().ok()?)?;
    if places < 0 { number.times(tenth_power) } else { number.over(tenth_power) }
}

/// How many decimal places a number has, and how many digits without its leading zeros.
fn shape(number: Number) -> Option<(u32, u32)> {
    let places = number.places()?;
    Some((places, number.abs().digits(places)?.checked_ilog10()?))
}

/// `choice` as it is offered. Right or wrong, a fraction is sometimes left unreduced.
pub fn offered(choice: Number, form: Form, rng: &mut Rng) -> Numeral {
    let reduced = Numeral::new(choice, form);
    if !reduced.is_fraction() || rng.index(UNREDUCED_ONE_IN) != 0 {
        return reduced;
    }
    let factor = rng.pick(&COMMON_FACTORS);
    Numeral::fraction(choice.numerator() * factor, choice.denominator() * factor).unwrap_or(reduced)
}
