//! Wrong answers to offer beside the right one.

use itertools::Itertools;

use crate::engine::Rng;
use crate::questions::number::{Form, Number};
use crate::questions::question::{Choices, Question};

/// Four choices in random order: the answer, with one mistake made, with another, and with both.
/// Each choice stands to the rest as the answer does, so their pattern doesn't give it away.
pub fn draw(question: &Question, rng: &mut Rng) -> Option<Choices> {
    let (answer, form) = (question.answer(), question.equation().form());
    let unit = match form {
        Form::Fraction => Number::ratio(1, common_denominator(question))?,
        _ => Number::decimal(1, answer.places()?)?,
    };
    let nudged = |from: Number, units: i64, rng: &mut Rng| {
        let size = unit.times(units.into())?;
        // A choice on the wrong side of zero would fool nobody.
        let toward_zero = from.abs() > size && rng.pick(&[true, false]);
        Some(if toward_zero == from.is_negative() { size } else { size.negated() })
    };
    let near = answer.plus(nudged(answer, rng.within(1..=2), rng)?)?;
    let [far, both] = if form == Form::Decimal && answer != Number::ZERO && rng.pick(&[true, false])
    {
        let shift = rng.pick(&[Number::from(10), Number::decimal(1, 1)?]);
        [answer.times(shift)?, near.times(shift)?]
    } else {
        // Ten units keep the last digit, so that checking it alone is not enough.
        let units = if form == Form::Fraction { 3 } else { 10 };
        let nearer_zero = std::cmp::min_by_key(answer, near, |choice| choice.abs());
        let offset = nudged(nearer_zero, units, rng)?;
        [answer.plus(offset)?, near.plus(offset)?]
    };
    let mut choices = [answer, near, far, both];
    rng.shuffle(&mut choices);
    choices.iter().all_unique().then_some(choices)
}

/// Fine enough steps for the answer, and no coarser than the operands.
fn common_denominator(question: &Question) -> i128 {
    let operands = question.equation().operands().iter().map(|operand| operand.denominator());
    let own = question.answer().denominator();
    operands.filter(|other| other % own == 0).fold(own, i128::max)
}
