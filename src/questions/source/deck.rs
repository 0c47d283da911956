//! Times tables as a deck: every fact comes once before any comes again, except in a drill.

use itertools::iproduct;

use super::equation_parts::reversed;
use super::fact_schedule::FactSchedule;
use super::next_drill_question::Weighting;
use crate::engine::Rng;
use crate::questions::equation::Equation;
use crate::questions::number::{Form, Number};
use crate::questions::operator::Operator;
use crate::questions::prompt::Prompt;
use crate::questions::question::Question;
use crate::questions::rules::QuestionRules;
use crate::settings::SettingError;

const MAX_FACTS: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Deck {
    facts: Vec<Equation>,
    weights: Vec<u32>,
    /// The weights, with 0 for each fact that has come since the deck was last full.
    left: Vec<u32>,
    /// Deals a drill, unless its rules forbid repeats.
    schedule: Option<FactSchedule>,
}

impl Deck {
    /// The facts of `tables` that `rules` admit; `None` if there are none.
    pub fn new(
        rules: &QuestionRules,
        tables: &[u8],
        weighting: Option<&dyn Weighting>,
    ) -> Result<Option<Self>, SettingError> {
        let candidates = iproduct!(&rules.operations, tables).flat_map(|(&operator, &table)| {
            let [_, span] = rules.spans(operator);
            (span.low..=span.high).map(move |other| (i64::from(table), operator, other))
        });
        if candidates.clone().nth(MAX_FACTS).is_some() {
            let message = format!("`tables` from `min` to `max` make more than {MAX_FACTS} facts");
            return Err(SettingError::new(&["max", "min", "tables"], message));
        }
        let fact = |(table, operator, other)| {
            let make = if rules.reverses(operator) { reversed } else { Equation::single };
            // Nothing divides by 0, so the zero table's divisions are 0 / 7 and the like.
            let is_over_zero = table == 0 && operator == Operator::Divide;
            let (table, other) = if is_over_zero { (other, table) } else { (table, other) };
            make(Number::from(table), operator, Number::from(other), Form::Integer)
        };
        let facts: Vec<_> = candidates.filter_map(fact).filter(|fact| rules.admits(fact)).collect();
        let asked = |fact: &Equation| Question::new(Prompt::Equation(fact.clone()));
        let weights: Vec<_> = facts
            .iter()
            .map(|fact| weighting.map_or(1, |weighting| weighting.weight(&asked(fact))))
            .collect();
        let schedule = (weighting.is_some() && !rules.no_repeats).then(FactSchedule::default);
        Ok((!facts.is_empty()).then(|| Self { facts, left: weights.clone(), weights, schedule }))
    }

    pub fn draw(&mut self, rng: &mut Rng, previous: Option<&Equation>) -> Equation {
        if let Some(schedule) = &mut self.schedule {
            return self.facts[schedule.next(rng, &self.facts, &self.weights)].clone();
        }
        if self.left.iter().all(|&weight| weight == 0) {
            self.left.clone_from(&self.weights);
        }
        let mut odds = self.left.clone();
        if let Some(last) = self.facts.iter().position(|fact| Some(fact) == previous) {
            odds[last] = 0;
        }
        let drawn = rng.weighted(&odds);
        self.left[drawn] = 0;
        self.facts[drawn].clone()
    }
}
