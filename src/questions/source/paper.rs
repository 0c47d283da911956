//! The times tables by quota, after England's Year 4 check.

use std::sync::Arc;

use itertools::Itertools;

use super::drill_picker::Weighting;
use crate::engine::Rng;
use crate::questions::equation::Equation;
use crate::questions::number::{Form, Number};
use crate::questions::operator::Operator;
use crate::questions::prompt::Prompt;
use crate::questions::question::Question;
use crate::questions::rules::{PAPER_LENGTH, QuestionRules};
use crate::questions::span::Span;
use crate::questions::topic::Topic;
use crate::settings::SettingError;

const FACTORS: Span = Span { low: 2, high: 12 };

/// Each table, with the fewest questions of a paper that have it as their first factor.
const QUOTAS: [(u8, usize); 11] =
    [(2, 0), (3, 1), (4, 1), (5, 1), (6, 2), (7, 2), (8, 2), (9, 2), (10, 0), (11, 1), (12, 2)];
/// How many more than its fewest a table may have.
const SPARE: usize = 2;
/// Between them these have at least three questions, which takes two of their spare places.
const EASY_TABLES: [u8; 3] = [2, 5, 10];
const EASY_SPARES: usize = 2;
/// How many papers are drawn by a drill's weights before they are drawn evenly.
const WEIGHTED_TRIES: usize = 200;

/// Deals a paper, and then the facts that it left out. No fact comes twice, nor with its reverse.
#[derive(Clone, Debug)]
pub struct Paper {
    weighting: Option<Arc<dyn Weighting>>,
    /// The next to be asked is the last.
    left: Vec<Equation>,
}

impl Paper {
    pub fn new(
        rules: &QuestionRules,
        weighting: Option<Arc<dyn Weighting>>,
    ) -> Result<Self, SettingError> {
        let tables = QUOTAS.map(|(table, _)| table);
        let needs = [
            ("topics", rules.topics == [Topic::Equations], "[\"equations\"]"),
            ("min", rules.min == FACTORS.low, "2"),
            ("max", rules.max == FACTORS.high, "12"),
            ("tables", rules.tables.as_deref() == Some(&tables), "\"2-12\""),
            ("operations", rules.operations == [Operator::Multiply], "[\"*\"]"),
            ("multiply_range", rules.multiply_range.is_none(), "\"off\""),
            ("max_answer", rules.max_answer.is_none(), "\"off\""),
        ];
        let Some((name, _, value)) = needs.into_iter().find(|&(_, is_met, _)| !is_met) else {
            return Ok(Self { weighting, left: Vec::new() });
        };
        let message = format!("`quotas` needs `{name}` to be {value}; or set `quotas` to false");
        Err(SettingError::new(&[name, "quotas"], message))
    }

    pub fn draw(&mut self, rng: &mut Rng) -> Equation {
        loop {
            match self.left.pop() {
                Some(fact) => return fact,
                None => self.left = self.deal(rng),
            }
        }
    }

    /// A paper and then the other facts, with the first to be asked last. Papers are drawn until
    /// one has a fair spread of second factors.
    fn deal(&self, rng: &mut Rng) -> Vec<Equation> {
        let mut weighting = self.weighting.as_deref();
        let mut tries = 0;
        loop {
            let (mut paper, mut rest) = draw_paper(rng, weighting);
            rng.shuffle(&mut paper);
            rng.shuffle(&mut rest);
            if has_fair_second_factors(&paper) {
                return [rest, paper].concat();
            }
            // A drill that wants one table very much might never meet the limits.
            tries += 1;
            if tries >= WEIGHTED_TRIES {
                weighting = None;
            }
        }
    }
}

/// A paper whose first factors keep their quotas, and the facts that it leaves out.
fn draw_paper(rng: &mut Rng, weighting: Option<&dyn Weighting>) -> (Vec<Equation>, Vec<Equation>) {
    let weight = |fact: &Equation| {
        weighting
            .map_or(1, |weighting| weighting.weight(&Question::new(Prompt::Equation(fact.clone()))))
    };
    // In a ring, each table is paired with itself and the five after it. That gives every fact
    // to just one table, and each table more facts than its quota can use.
    let mut ring = QUOTAS;
    rng.shuffle(&mut ring);
    let spares = spare_places(rng);
    let (mut paper, mut rest) = (Vec::new(), Vec::new());
    for (place, (table, fewest)) in ring.into_iter().enumerate() {
        let others = ring.iter().cycle().skip(place).take(ring.len().div_ceil(2));
        let mut facts = others.filter_map(|&(other, _)| fact(table, other)).collect_vec();
        for _ in 0..fewest + spares.iter().filter(|&&spare| spare == table).count() {
            let weights = facts.iter().map(weight).collect_vec();
            paper.push(facts.swap_remove(rng.weighted(&weights)));
        }
        rest.append(&mut facts);
    }
    (paper, rest)
}

/// Each number may be the second factor once more, or once less, than its quota as a first allows.
fn has_fair_second_factors(paper: &[Equation]) -> bool {
    QUOTAS.into_iter().all(|(table, fewest)| {
        let factor = Number::from(i64::from(table));
        let count = paper.iter().filter(|fact| fact.operands().last() == Some(&factor)).count();
        (fewest.saturating_sub(1)..=fewest + SPARE + 1).contains(&count)
    })
}

/// The tables that fill a paper once each has had its fewest.
fn spare_places(rng: &mut Rng) -> Vec<u8> {
    let places = QUOTAS.into_iter().flat_map(|(table, _)| [table; SPARE]);
    let (mut easy, mut others): (Vec<_>, Vec<_>) =
        places.partition(|table| EASY_TABLES.contains(table));
    rng.shuffle(&mut easy);
    others.extend(easy.drain(EASY_SPARES..));
    rng.shuffle(&mut others);
    let filled: usize = QUOTAS.iter().map(|(_, fewest)| fewest).sum();
    easy.into_iter().chain(others).take(PAPER_LENGTH - filled).collect()
}

fn fact(first: u8, second: u8) -> Option<Equation> {
    let [first, second] = [first, second].map(|factor| i64::from(factor).into());
    Equation::single(first, Operator::Multiply, second, Form::Integer)
}
