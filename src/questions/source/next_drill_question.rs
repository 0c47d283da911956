//! Choosing a drill's next question: several are drawn, and one of them is picked by its weight.
//! A drill of the times tables has a `fact_schedule` instead.

use std::fmt;

use crate::questions::equation::Equation;
use crate::questions::question::Question;

/// How many questions are drawn for each that is asked.
pub const CANDIDATES: usize = 12;

/// Says how much each question is wanted.
pub trait Weighting: fmt::Debug + Send + Sync {
    fn weight(&self, question: &Question) -> u32;
}

/// One of `candidates`, but not the `previous` fact again. `draw` gives a place by its weights.
pub fn choose(
    mut candidates: Vec<Question>,
    weighting: &dyn Weighting,
    previous: Option<&Equation>,
    draw: impl FnOnce(&[u32]) -> usize,
) -> Question {
    let weight = |question: &Question| match previous {
        Some(previous) if previous.is_same_fact(question.equation()) => 0,
        _ => weighting.weight(question),
    };
    let weights: Vec<_> = candidates.iter().map(weight).collect();
    candidates.swap_remove(draw(&weights))
}
