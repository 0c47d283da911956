//! What a picture is drawn from: a question of one operation, and how far its working has got.

use crate::coach::methods::Calculation;
use crate::questions::{Number, Operator};

/// The numbers in one step of a working.
#[derive(Clone, Debug, Default)]
pub struct StepNumbers {
    /// `None` for a step that only rewrites a number, or is words.
    pub calculation: Option<Calculation>,
    /// The top and bottom of each fraction in the step, as they are written.
    pub fractions: Vec<(i64, i64)>,
}

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// The whole fact, whichever of its three numbers is asked for.
    pub fact: Calculation,
    /// Which of `left`, `right` and `value` is asked for, from 0.
    pub asked: usize,
    pub steps: &'a [StepNumbers],
    /// How many of the steps are on show.
    pub shown: usize,
    /// Whether the answer may be written.
    pub is_solved: bool,
}

/// A calculation in numbers that can be counted.
#[derive(Clone, Copy)]
pub struct Counts {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
    pub value: usize,
}

impl Counts {
    pub fn of(calculation: Calculation) -> Option<Self> {
        let count = |number: Number| usize::try_from(number.as_whole()?).ok();
        Some(Self {
            left: count(calculation.left)?,
            operator: calculation.operator,
            right: count(calculation.right)?,
            value: count(calculation.value)?,
        })
    }

    pub fn uses(self, number: usize) -> bool {
        self.left == number || self.right == number
    }
}

impl Subject<'_> {
    /// Whether the question has a gap before its `=`.
    pub fn has_blank(&self) -> bool {
        self.asked < 2
    }

    /// The first `count` steps, less any that are not in counting numbers.
    pub fn counted_steps(&self, count: usize) -> Vec<Counts> {
        self.steps.iter().take(count).filter_map(|step| Counts::of(step.calculation?)).collect()
    }

    /// Whether the step that finds the answer is on show.
    pub fn is_at_last_step(&self) -> bool {
        self.shown == self.steps.len()
    }

    /// `text`, which is the answer, or a question mark while that is still to be found.
    pub fn answer_label(&self, text: impl ToString) -> String {
        if self.is_solved { text.to_string() } else { "?".into() }
    }
}
