//! Fractions of an amount, and conversions among fractions, decimals and percentages.

use super::bounds::Bounds;
use crate::engine::Rng;
use crate::questions::conversion::{Conversion, Representation};
use crate::questions::expression::Expression;
use crate::questions::number::Number;
use crate::questions::prompt::Prompt;

const BOTTOMS_OF_AMOUNTS: [i64; 8] = [2, 3, 4, 5, 6, 8, 10, 12];
/// Those with an exact decimal of at most three places.
const BOTTOMS_TO_CONVERT: [i64; 9] = [2, 4, 5, 8, 10, 20, 25, 50, 100];
const ABOVE_ONE_ONE_IN: usize = 6;

/// A fraction of an amount from `min` to `max`, which comes to a whole number.
pub fn fraction_of(bounds: Bounds, rng: &mut Rng) -> Option<Prompt> {
    let amounts = bounds.span.at_least(1)?;
    let bottom = rng.pick(&BOTTOMS_OF_AMOUNTS);
    let share = proper_fraction(bottom, rng)?;
    let multiples = (amounts.low - 1) / bottom + 1..=amounts.high / bottom;
    let amount = (!multiples.is_empty()).then(|| rng.within(multiples) * bottom)?;
    let share = Representation::Fraction.write(share)?;
    Prompt::of_sum(Expression::Of(Box::new(share), Box::new(Number::from(amount).into())))
}

pub fn conversion(_bounds: Bounds, rng: &mut Rng) -> Option<Prompt> {
    let units = i64::from(rng.index(ABOVE_ONE_ONE_IN) == 0);
    let value = proper_fraction(rng.pick(&BOTTOMS_TO_CONVERT), rng)?.plus(units.into())?;
    let mut ways = Representation::ALL;
    rng.shuffle(&mut ways);
    let [from, to, _] = ways;
    Some(Prompt::Conversion(Box::new(Conversion::new(from.write(value)?, to)?)))
}

/// A fraction between 0 and 1, unless the one drawn would reduce to another bottom.
fn proper_fraction(bottom: i64, rng: &mut Rng) -> Option<Number> {
    let fraction = Number::ratio(rng.within(1..=bottom - 1).into(), bottom.into())?;
    (fraction.denominator() == bottom.into()).then_some(fraction)
}
