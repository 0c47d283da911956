//! Times tables as a deck: every fact comes once before any comes again.

use itertools::iproduct;

use super::equation_parts::reversed;
use crate::engine::Rng;
use crate::questions::equation::Equation;
use crate::questions::number::{Form, Number};
use crate::questions::operator::Operator;
use crate::questions::rules::QuestionRules;
use crate::settings::SettingError;

const MAX_FACTS: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Deck {
    facts: Vec<Equation>,
    /// The odds of each fact: 1, or 0 if it has come since the deck was last full.
    left: Vec<u32>,
}

impl Deck {
    /// The facts of `tables` that `rules` admit; `None` if there are none.
    pub fn new(rules: &QuestionRules, tables: &[u8]) -> Result<Option<Self>, SettingError> {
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
        Ok((!facts.is_empty()).then(|| Self { left: vec![1; facts.len()], facts }))
    }

    pub fn draw(&mut self, rng: &mut Rng, previous: Option<&Equation>) -> Equation {
        if self.left.iter().all(|&weight| weight == 0) {
            self.left.fill(1);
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
