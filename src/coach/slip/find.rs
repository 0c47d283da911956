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
        let mut slips = Vec::new();
        if given != question.answer() {
            for (slip, answer) in wrong_answers(question.prompt()) {
                if answer == Some(given) {
                    slips.push(slip);
                }
            }
            slips.extend(digits::mistyped(question, given));
        }
        slips.into_iter()
    }
}

/// Every slip that can be made in working `prompt`. The steps of an equation are blamed only where
/// the prompt sets that equation.
fn wrong_answers(prompt: &Prompt) -> Vec<WrongAnswer> {
    let (answer, two) = (prompt.answer(), Number::from(2));
    let mut found = match prompt {
        Prompt::Text(_) => Vec::new(),
        Prompt::Conversion(conversion) => {
            return fractions::in_a_conversion(conversion, answer).unwrap_or_default();
        }
        Prompt::Sequence(sequence) => vec![(Slip::GapRepeated, gap_repeated(sequence.terms()))],
        Prompt::Written(sum) if sum.is_fraction_of_amount() => {
            fractions::of_an_amount(sum.equation()).unwrap_or_default()
        }
        Prompt::Written(sum) if let Some(root) = sum.squared() => {
            let beside = |step: i64| root.plus(step.into()).and_then(|root| root.times(root));
            vec![
                (Slip::NeighbouringSquare, beside(-1)),
                (Slip::NeighbouringSquare, beside(1)),
                (Slip::Doubled, root.times(two)),
            ]
        }
        Prompt::Written(sum) if let Some(square) = sum.under_root() => {
            vec![(Slip::Halved, square.over(two))]
        }
        Prompt::Written(sum) if let Some((_, amount)) = sum.rate_and_amount() => {
            let taken_off = (Slip::PercentageTakenOff, amount.minus(answer));
            digits::shifted(Slip::PointMoved, answer).chain([taken_off]).collect()
        }
        Prompt::Equation(_) | Prompt::Blank(..) | Prompt::Written(_) => {
            return working::wrong_answers(prompt);
        }
    };
    found.extend(digits::swapped(answer));
    found
}

fn gap_repeated(terms: &[Number]) -> Option<Number> {
    let &[before, last] = terms.last_chunk()?;
    last.plus(last.minus(before)?)
}
