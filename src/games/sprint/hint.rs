//! The help on show for a question: its picture, its steps one by one, and at last its answer.

use itertools::Itertools;

use crate::coach::{Taught, Walkthrough};
use crate::questions::{Notation, Question};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub question: Question,
    pub taught: Taught,
    /// How many hints the question has had. With none, only its picture shows.
    pub number: usize,
    pub is_answer: bool,
}

impl Hint {
    /// The question's walkthrough, and the slide of it that this hint shows.
    pub fn slide(&self, notation: Notation) -> (Walkthrough, usize) {
        let walkthrough = Walkthrough::new(&self.question, &self.taught, notation);
        // A round from another release may have had more hints than today's method has steps.
        let slide = match self.is_answer {
            true => walkthrough.solved(),
            false => self.number.min(walkthrough.hints()),
        };
        (walkthrough, slide)
    }

    /// What tells the player how to go on, once the answer is shown.
    pub fn instruction(&self) -> Option<String> {
        let verb = if self.question.choices().next().is_some() { "Pick" } else { "Type" };
        self.is_answer.then(|| format!("The answer is {}. {verb} it.", self.question.answer_text()))
    }

    /// What the hint says: the method's idea the first time, and the new step.
    pub fn words(&self, notation: Notation) -> String {
        let (walkthrough, slide) = self.slide(notation);
        let idea = (self.number == 1).then(|| walkthrough.idea.to_string());
        let step = self.instruction().or_else(|| walkthrough.slides[slide].steps.last().cloned());
        [idea, step].into_iter().flatten().join("  ")
    }

    /// The hint in one line: its words, and then its picture.
    pub fn line(&self, notation: Notation) -> String {
        let (walkthrough, slide) = self.slide(notation);
        match &walkthrough.slides[slide].picture {
            Some(picture) if !self.is_answer => format!("{}  {picture}", self.words(notation)),
            _ => self.words(notation),
        }
    }
}
