//! Picking a drill's questions: the round's rules offer many for each that is asked, and Train's
//! weights pick one.

use std::fmt;
use std::sync::Arc;

use crate::questions::equation::Equation;
use crate::questions::question::Question;

/// How many questions are offered for each that is asked.
pub const OFFERED: usize = 24;
/// A fact waits for this many others before it comes again, if the rules have that many.
const SPACING: usize = 2;

/// Says how much each question is wanted.
pub trait Weighting: fmt::Debug + Send + Sync {
    fn weight(&self, question: &Question) -> u32;
}

#[derive(Clone, Debug)]
pub struct DrillPicker {
    weighting: Arc<dyn Weighting>,
    /// Newest first.
    latest: Vec<Equation>,
}

impl DrillPicker {
    pub fn new(weighting: Arc<dyn Weighting>) -> Self {
        Self { weighting, latest: Vec::new() }
    }

    /// One of `offered`. `draw` gives a place by its weights.
    pub fn pick(
        &mut self,
        mut offered: Vec<Question>,
        draw: impl FnOnce(&[u32]) -> usize,
    ) -> Question {
        let wait = |question: &Question| {
            let since = self.latest.iter().position(|last| last.is_same_fact(question.equation()));
            since.unwrap_or(SPACING)
        };
        let longest = offered.iter().map(wait).max();
        offered.retain(|question| Some(wait(question)) == longest);
        let weights: Vec<_> = offered.iter().map(|it| self.weighting.weight(it)).collect();
        let picked = offered.swap_remove(draw(&weights));
        self.latest.insert(0, picked.equation().clone());
        self.latest.truncate(SPACING);
        picked
    }
}
