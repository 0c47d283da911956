//! What a stage teaches: its idea, and one worked example.

use itertools::Itertools;

use crate::coach::explain;
use crate::engine::text::excerpt;
use crate::questions::{Notation, Operator, Question};
use crate::settings::SettingError;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    /// One sentence, or nothing.
    pub idea: String,
    pub example: Option<Question>,
    /// The stage's own working of its example. With none, the coach works it.
    pub steps: Vec<String>,
}

impl Lesson {
    /// The example as it is asked, its working, and then its answer.
    pub fn worked_example(&self, notation: Notation) -> Vec<String> {
        let Some(example) = &self.example else { return Vec::new() };
        let steps = match self.steps.is_empty() {
            true => explain(example).steps(notation),
            false => self.steps.iter().map(|step| with_signs(step, notation)).collect(),
        };
        let (asked, solved) = (example.text(notation), example.solved(notation));
        itertools::chain!([asked], steps, [solved]).dedup().collect()
    }

    /// Refuses a step that is arithmetic and is not true. Words are the teacher's own affair.
    pub fn check(&self) -> Result<(), SettingError> {
        if self.example.is_none() && !self.steps.is_empty() {
            return Err(SettingError::new(&["steps"], "`steps` need an `example` to work"));
        }
        self.steps.iter().find(|step| truth(step) == Some(false)).map_or(Ok(()), |step| {
            Err(SettingError::new(&["steps"], format!("the step `{}` is not true", excerpt(step))))
        })
    }
}

/// Whether every side of `8 + 5 = 10 + 3` comes to the same. `None` if it is not all arithmetic.
pub(super) fn truth(step: &str) -> Option<bool> {
    let value = |side: &str| Some(side.parse::<Question>().ok()?.answer());
    let values: Vec<_> = step.split('=').map(value).collect::<Option<_>>()?;
    (values.len() > 1).then(|| values.iter().all_equal())
}

/// `step` with each operator that stands alone written in `notation`.
fn with_signs(step: &str, notation: Notation) -> String {
    let sign = |word: &str| Some(Operator::from_symbol(word.parse().ok()?)?.symbol(notation));
    step.split_whitespace().map(|word| sign(word).map_or(word.into(), String::from)).join(" ")
}
