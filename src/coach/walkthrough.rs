//! A question worked a step at a time, with a picture that moves along with the steps. Cards, hints
//! and reviews all show slides of one.

use super::methods::{Calculation, Explanation, Method, Taught, WorkedStep, explain_as_taught};
use super::pictures::{Picture, StepNumbers, Subject};
use crate::questions::{Notation, Number, Prompt, Question, Reading};

/// For a question that is small enough to draw, where no lesson names a method. A quick person
/// just knows 7 × 8, which is no help to a player who has asked for a hint.
const FIRST_METHODS: [Method; 12] = [
    Method::PairsThatMakeTen,
    Method::OnesFirst,
    Method::MakeTen,
    Method::BackToTen,
    Method::CountOn,
    Method::CountBack,
    Method::CountTheGroups,
    Method::DoubleAndOneMore,
    Method::KeepDoubling,
    Method::FromTenLots,
    Method::FromFiveLots,
    Method::ThinkOfMultiplying,
];

#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    /// One sentence about the method, or nothing.
    pub idea: &'static str,
    /// The question alone, then one for each hint, and last the question solved. The last hint
    /// leaves its step for the player to finish.
    pub slides: Vec<Slide>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub picture: Option<Picture>,
    /// Every step so far.
    pub steps: Vec<String>,
}

struct WrittenStep {
    asked: String,
    solved: String,
    numbers: StepNumbers,
}

impl WrittenStep {
    /// What the `?` stands for when the step is asked.
    fn unknown(&self) -> Option<Number> {
        let (before, after) = self.asked.split_once('?')?;
        Some(Reading::of(self.solved.strip_prefix(before)?.strip_suffix(after)?, true)?.value)
    }
}

impl Walkthrough {
    pub fn new(question: &Question, taught: &Taught, notation: Notation) -> Self {
        let is_small = || {
            let picture = picture(question, &[], 0, false);
            matches!(picture, Some(Picture::TenFrames(_) | Picture::Groups(_)))
        };
        let how = match taught.methods.is_empty() && is_small() {
            true => explain_as_taught(
                question,
                &Taught { methods: FIRST_METHODS.into(), ..taught.clone() },
            ),
            false => explain_as_taught(question, taught),
        };
        Self::explained(question, &how, notation)
    }

    pub fn explained(question: &Question, how: &Explanation, notation: Notation) -> Self {
        let written = |step: &WorkedStep| WrittenStep {
            asked: step.asked(notation),
            solved: step.solved(notation),
            numbers: StepNumbers { calculation: step.calculation, fractions: step.fractions() },
        };
        Self::of(question, how.idea, how.steps.iter().map(written).collect(), notation)
    }

    /// With a teacher's own `steps`, already in `notation`. The picture follows those that are sums.
    pub fn with_steps(question: &Question, steps: &[String], notation: Notation) -> Self {
        let written = |step: &String| WrittenStep {
            asked: step.clone(),
            solved: step.clone(),
            numbers: StepNumbers { calculation: calculation_in(step), fractions: Vec::new() },
        };
        Self::of(question, "", steps.iter().map(written).collect(), notation)
    }

    fn of(
        question: &Question,
        idea: &'static str,
        steps: Vec<WrittenStep>,
        notation: Notation,
    ) -> Self {
        // After `2/6 + 1/6 = 3/6` there is only tidying to do, so that is the last hint.
        let finds_answer = |step: &WrittenStep| step.unknown() == Some(question.answer());
        let hints = steps.iter().position(finds_answer).map_or(steps.len(), |index| index + 1);
        let numbers: Vec<_> = steps[..hints].iter().map(|step| step.numbers.clone()).collect();
        let unsolved = |shown: usize| {
            let text = |(number, step): (usize, &WrittenStep)| {
                if number == hints { step.asked.clone() } else { step.solved.clone() }
            };
            Slide {
                picture: picture(question, &numbers, shown, false),
                steps: (1..=shown).zip(&steps).map(text).collect(),
            }
        };
        let mut slides: Vec<_> = (0..=hints).map(unsolved).collect();
        let mut steps: Vec<_> = steps.into_iter().map(|step| step.solved).collect();
        steps.push(question.solved(notation));
        steps.dedup();
        slides.push(Slide { picture: picture(question, &numbers, hints, true), steps });
        Self { idea, slides }
    }

    /// How many hints come before the answer.
    pub fn hints(&self) -> usize {
        self.solved() - 1
    }

    /// The place of the last slide.
    pub fn solved(&self) -> usize {
        self.slides.len() - 1
    }

    pub fn has_picture(&self) -> bool {
        self.slides.iter().any(|slide| slide.picture.is_some())
    }
}

fn picture(
    question: &Question,
    steps: &[StepNumbers],
    shown: usize,
    is_solved: bool,
) -> Option<Picture> {
    let asked = match question.prompt() {
        Prompt::Equation(_) => 2,
        Prompt::Blank(_, blank) => *blank as usize,
        Prompt::Written(sum) if sum.squared().is_some() => 2,
        Prompt::Written(sum) if sum.under_root().is_some() => 1,
        Prompt::Written(_) | Prompt::Sequence(_) | Prompt::Conversion(_) | Prompt::Text(_) => {
            return None;
        }
    };
    let fact = only_calculation(question)?;
    Picture::of(Subject { fact, asked, steps, shown, is_solved }, fact.form)
}

fn only_calculation(question: &Question) -> Option<Calculation> {
    let equation = question.equation();
    let [calculation] = Calculation::all_of(equation, equation.form())[..] else { return None };
    Some(calculation)
}

/// The `8 + 2` of `8 + 2 = 10`.
fn calculation_in(step: &str) -> Option<Calculation> {
    only_calculation(&step.split_once('=')?.0.parse().ok()?)
}
