//! The endless sequence of questions that a round asks.

mod choices;
mod deck;
mod generate;
mod lean;
mod sketch;

use std::sync::Arc;

use deck::Deck;
use generate::{EQUATIONS, Generator};
pub use lean::Lean;

use super::equation::Equation;
use super::prompt::{Blank, Prompt};
use super::question::Question;
use super::rules::QuestionRules;
use crate::engine::{Rng, Seed, Stream};
use crate::settings::SettingError;

const BLANKS: Stream = Stream(1);
const CHOICES: Stream = Stream(2);

/// How many questions a drill draws for each that it asks.
const DRILL_CANDIDATES: usize = 12;

/// Choices are drawn again in the rare case that two coincide.
const CHOICE_TRIES: usize = 32;

#[derive(Clone, Debug)]
pub enum Source {
    Seeded,
    /// Seeded, leaning toward weak spots.
    Weighted(Arc<dyn Lean>),
    /// These in order. A player who outruns a ghost then goes on with what the seed gives.
    Listed(Vec<Question>),
}

#[derive(Clone, Debug)]
enum Pool {
    Drawn(Box<Generator>),
    Facts(Deck),
}

#[derive(Clone, Debug)]
pub struct Questions {
    rules: QuestionRules,
    pool: Pool,
    lean: Option<Arc<dyn Lean>>,
    listed: std::vec::IntoIter<Question>,
    /// How many seeded questions the list has stood in for.
    replaced: usize,
    previous: Option<Equation>,
    equations: Rng,
    blanks: Rng,
    choices: Rng,
}

impl Questions {
    pub fn new(rules: &QuestionRules, seed: Seed, source: Source) -> Result<Self, SettingError> {
        rules.check_limits()?;
        let (lean, listed) = match source {
            Source::Seeded => (None, Vec::new()),
            Source::Weighted(lean) => (Some(lean), Vec::new()),
            Source::Listed(listed) => (None, listed),
        };
        let pool = match &rules.tables {
            Some(tables) => Deck::new(rules, tables, lean.as_deref())?.map(Pool::Facts),
            None => Generator::new(rules).map(|generator| Pool::Drawn(Box::new(generator))),
        };
        let message = "no question fits these settings; raise `max_answer`, or change `min`, `max`, \
                       `operators` or `numbers`";
        Ok(Self {
            rules: rules.clone(),
            pool: pool.ok_or_else(|| {
                SettingError::new(&["max_answer", "numbers", "min", "max"], message)
            })?,
            lean,
            listed: listed.into_iter(),
            replaced: 0,
            previous: None,
            equations: Rng::new(seed, EQUATIONS),
            blanks: Rng::new(seed, BLANKS),
            choices: Rng::new(seed, CHOICES),
        })
    }

    pub fn draw(&mut self) -> Question {
        let question = match self.listed.next() {
            Some(listed) => {
                self.replaced += 1;
                listed
            }
            None => {
                let mut passed: Option<Question> = None;
                for _ in 0..std::mem::take(&mut self.replaced) {
                    passed = Some(self.seeded(passed.as_ref().map(Question::equation)));
                }
                let previous = self.previous.take();
                self.seeded(previous.as_ref())
            }
        };
        self.previous = Some(question.equation().clone());
        question
    }

    fn seeded(&mut self, previous: Option<&Equation>) -> Question {
        let question = if let (Pool::Drawn(_), Some(lean)) = (&self.pool, self.lean.clone()) {
            let mut drawn: Vec<_> =
                (0..DRILL_CANDIDATES).map(|_| self.unweighted(previous)).collect();
            let weights: Vec<_> = drawn.iter().map(|question| lean.weight(question)).collect();
            drawn.swap_remove(self.equations.weighted(&weights))
        } else {
            self.unweighted(previous)
        };
        let tries = if self.rules.choices { CHOICE_TRIES } else { 0 };
        let choices = (0..tries).find_map(|_| choices::draw(&question, &mut self.choices));
        question.with_choices(choices)
    }

    fn unweighted(&mut self, previous: Option<&Equation>) -> Question {
        let equation = match &mut self.pool {
            Pool::Drawn(generator) => generator.draw(&mut self.equations, previous),
            Pool::Facts(deck) => deck.draw(&mut self.equations, previous),
        };
        let percent = i64::from(self.rules.missing_operands);
        let blanked = (percent > 0 && self.blanks.within(1..=100) <= percent)
            .then(|| {
                Prompt::blank(equation.clone(), self.blanks.pick(&[Blank::Left, Blank::Right]))
            })
            .flatten()
            .filter(|blanked| self.rules.admits_answer(blanked.answer()));
        Question::new(blanked.unwrap_or(Prompt::Equation(equation)))
    }
}

impl Iterator for Questions {
    type Item = Question;

    fn next(&mut self) -> Option<Question> {
        Some(self.draw())
    }
}

#[cfg(test)]
mod tests;
