//! Percentages of an amount from `min` to `max`, chosen so that they can be done in the head.

use super::bounds::Bounds;
use crate::engine::Rng;
use crate::questions::expression::Expression;
use crate::questions::number::Number;
use crate::questions::prompt::Prompt;
use crate::questions::span::Span;

const EASY_RATES: [i64; 18] =
    [2, 5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 75, 80, 90, 110, 120, 150];

/// These make an awkward rate easy, since 16% of 25 is 25% of 16.
const EASY_AMOUNTS: [i64; 5] = [20, 25, 50, 75, 200];
const AWKWARD_RATES: Span = Span { low: 2, high: 99 };
const AWKWARD_ONE_IN: usize = 4;

pub fn percentage(bounds: Bounds, rng: &mut Rng) -> Option<Prompt> {
    let amounts = bounds.span.at_least(1)?;
    let (rate, amount) = if rng.index(AWKWARD_ONE_IN) == 0 {
        let amount = rng.pick(&EASY_AMOUNTS);
        if amounts.nearest(amount) != amount {
            return None;
        }
        (partner(amount, AWKWARD_RATES, rng)?, amount)
    } else {
        let rate = rng.pick(&EASY_RATES);
        (rate, partner(rate, amounts, rng)?)
    };
    let [rate, amount] = [rate, amount].map(|it| Box::new(Number::from(it).into()));
    Prompt::of_sum(Expression::Of(Box::new(Expression::Percent(rate)), amount))
}

/// A number in `span`, of which `easy` per cent is whole or ends in a half. A tenth only moves the
/// point, so any number will do for that.
fn partner(easy: i64, span: Span, rng: &mut Rng) -> Option<i64> {
    const TENTH: i64 = 10;
    let halves = Number::decimal((2 * easy).into(), 2)?;
    let step = if easy == TENTH { 1 } else { i64::try_from(halves.denominator()).ok()? };
    let multiples = (span.low - 1) / step + 1..=span.high / step;
    (!multiples.is_empty()).then(|| rng.within(multiples) * step)
}
