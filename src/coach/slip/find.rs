//! Finding the slips that lead to a given answer.

use super::kind::{Slip, WrongAnswer};
use super::{digits, fractions, working};
use crate::questions::{Number, Prompt, Question, Reading};

impl Slip {
    /// The likeliest slip that turns the answer to `question` into `given`.
    pub fn find(question: &Question, given: Number) -> Option<Self> {
        Self::all(question, given).min()
    }

    /// The same for an entry as it was typed, which may be no number at all.
    pub fn of_typed(question: &Question, typed: &str) -> Option<Self> {
        Reading::of(typed, true)?.meanings().find_map(|given| Self::find(question, given))
    }

    /// Every slip that turns the answer to `question` into `given`.
    pub fn all(question: &Question, given: Number) -> impl Iterator<Item = Self> {
        let is_wrong = given != question.answer();
        let worked = wrong_answers(question.prompt()).into_iter();
        let worked = worked.filter(move |&(_, answer)| answer == Some(given)).map(|(slip, _)| slip);
        worked.chain(digits::mistyped(question, given)).filter(move |_| is_wrong)
    }
}

/// Every slip that can be made in working `prompt`. The steps of an equation are blamed only where
/// the prompt sets that equation.
fn wrong_answers(prompt: &Prompt) -> Vec<WrongAnswer> {
    let (answer, two) = (prompt.answer(), Number::from(2));
    let mut found = match prompt {
        Prompt::Text(_) => Vec::new(),
        Prompt::FractionOf(part) => fractions::of_an_amount(part.equation()).unwrap_or_default(),
        Prompt::Conversion(conversion) => {
            return fractions::in_a_conversion(conversion, answer).unwrap_or_default();
        }
        Prompt::Equation(_) | Prompt::Blank(..) | Prompt::Written(_) => {
            return working::wrong_answers(prompt);
        }
        Prompt::Square(square) => {
            let beside =
                |step: i64| square.root().plus(step.into()).and_then(|root| root.times(root));
            vec![
                (Slip::NeighbouringSquare, beside(-1)),
                (Slip::NeighbouringSquare, beside(1)),
                (Slip::Doubled, square.root().times(two)),
            ]
        }
        Prompt::Root(square) => vec![(Slip::Halved, square.value().over(two))],
        Prompt::Percentage(percentage) => digits::shifted(Slip::PointMoved, answer)
            .chain([(Slip::PercentageTakenOff, percentage.amount().minus(answer))])
            .collect(),
        Prompt::Sequence(sequence) => vec![(Slip::GapRepeated, gap_repeated(sequence.terms()))],
    };
    found.extend(digits::swapped(answer));
    found
}

fn gap_repeated(terms: &[Number]) -> Option<Number> {
    let &[before, last] = terms.last_chunk()?;
    last.plus(last.minus(before)?)
}
