//! Squares and roots, of the numbers from `min` to `max`.

use super::bounds::Bounds;
use crate::engine::Rng;
use crate::questions::expression::{Expression, RootKind};
use crate::questions::number::Number;
use crate::questions::prompt::Prompt;
use crate::questions::span::Span;

pub fn square(bounds: Bounds, rng: &mut Rng) -> Option<Prompt> {
    let root = draw_root(bounds.span, bounds.max_answer.and_then(i64::checked_isqrt), rng)?;
    Prompt::of_sum(Expression::Power(Box::new(root.into()), Box::new(Number::from(2).into())))
}

pub fn root(bounds: Bounds, rng: &mut Rng) -> Option<Prompt> {
    let root = draw_root(bounds.span, bounds.max_answer, rng)?;
    Prompt::of_sum(Expression::Root(RootKind::Square, Box::new(root.times(root)?.into())))
}

fn draw_root(span: Span, largest: Option<i64>, rng: &mut Rng) -> Option<Number> {
    let span = span.at_least(0)?;
    Some(rng.within(span.low..=span.nearest(largest.unwrap_or(span.high))).into())
}
