//! What a stage teaches: its idea, its methods, and one worked example.

use itertools::Itertools;

use crate::coach::{Skill, Taught, Walkthrough};
use crate::engine::text::excerpt;
use crate::questions::{Notation, Operator, Question, read_value};
use crate::settings::SettingError;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    /// One sentence, or nothing.
    pub idea: String,
    pub example: Option<Question>,
    /// The stage's own working of its example. With none, the coach works it.
    pub steps: Vec<String>,
    /// The stage's methods, and the operations that the ladder has taught by then.
    pub taught: Taught,
}

impl Lesson {
    /// The card that Train starts `skill` with: its first example, by its method.
    pub fn of_skill(skill: Skill) -> Self {
        let example = skill.examples().into_iter().next();
        let lesson = Self { example, taught: skill.taught(), ..Self::default() };
        let idea = lesson.walkthrough(Notation::Ascii).map(|it| it.idea.into());
        Self { idea: idea.unwrap_or_default(), ..lesson }
    }

    /// The worked example and its picture, as plain mode prints them.
    pub fn example_lines(&self) -> Vec<String> {
        let picture = self.walkthrough(Notation::Ascii).and_then(|mut it| it.slides.pop()?.picture);
        let lines = self.worked_example(Notation::Ascii).into_iter();
        let line = |(index, line)| match index {
            0 => format!("Example: {line}"),
            _ => format!("  {line}"),
        };
        lines.chain(picture.map(|picture| picture.to_string())).enumerate().map(line).collect()
    }

    /// The example, worked a step at a time.
    pub fn walkthrough(&self, notation: Notation) -> Option<Walkthrough> {
        let example = self.example.as_ref()?;
        let steps = self.steps.iter().map(|step| with_signs(step, notation)).collect_vec();
        Some(match steps.is_empty() {
            true => Walkthrough::new(example, &self.taught, notation),
            false => Walkthrough::with_steps(example, &steps, notation),
        })
    }

    /// The example as it is asked, its working, and then its answer.
    pub fn worked_example(&self, notation: Notation) -> Vec<String> {
        let asked = self.example.iter().map(|example| example.text(notation));
        let solved = self.walkthrough(notation).and_then(|mut it| it.slides.pop());
        asked.chain(solved.into_iter().flat_map(|slide| slide.steps)).collect()
    }

    /// Refuses a step that is arithmetic and is not true. A step with words in it is not checked.
    pub fn check(&self) -> Result<(), SettingError> {
        if self.example.is_none() && !self.steps.is_empty() {
            return Err(SettingError::new(&["steps"], "`steps` need an `example` to work"));
        }
        if let Some(step) = self.steps.iter().find(|step| truth(step) == Some(false)) {
            let message = format!("the step `{}` is not true", excerpt(step));
            return Err(SettingError::new(&["steps"], message));
        }
        Ok(())
    }
}

/// Whether every side of `8 + 5 = 10 + 3` comes to the same. `None` if it is not all arithmetic.
pub(super) fn truth(step: &str) -> Option<bool> {
    let values: Vec<_> =
        step.split('=').map(|side| read_value(side).ok()).collect::<Option<_>>()?;
    (values.len() > 1).then(|| values.iter().all_equal())
}

/// `step` with each operator that stands alone written in `notation`.
fn with_signs(step: &str, notation: Notation) -> String {
    let sign = |word: &str| Some(Operator::from_symbol(word.parse().ok()?)?.symbol(notation));
    step.split_whitespace().map(|word| sign(word).map_or(word.into(), String::from)).join(" ")
}
