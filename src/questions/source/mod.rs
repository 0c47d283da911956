//! The endless sequence of questions that a round asks.

mod brackets;
mod choice_set;
mod choices;
mod deck;
mod drill_picker;
mod equation_parts;
mod generate;
mod list_deck;
mod paper;
mod sample;
mod seen;
mod supply;
mod traps;

use std::sync::Arc;

use choices::Chooser;
use drill_picker::DrillPicker;
pub use drill_picker::Weighting;
use seen::Seen;
use supply::Supply;

use super::equation::Equation;
use super::prompt::Prompt;
use super::question::Question;
use super::rules::QuestionRules;
use crate::engine::Seed;
use crate::settings::SettingError;

#[derive(Clone, Debug)]
pub enum Source {
    Seeded,
    /// Seeded, with weak spots asked more often.
    Weighted(Arc<dyn Weighting>),
    /// These in order. A player who outruns a ghost then goes on with what the seed gives.
    Listed(Vec<Question>),
}

#[derive(Clone, Debug)]
pub struct Questions {
    supply: Supply,
    picker: Option<DrillPicker>,
    seen: Option<Seen>,
    chooser: Option<Box<Chooser>>,
    listed: std::vec::IntoIter<Question>,
    /// How many seeded questions the list has stood in for.
    replaced: usize,
    previous: Option<Equation>,
}

impl Questions {
    pub fn new(rules: &QuestionRules, seed: Seed, source: Source) -> Result<Self, SettingError> {
        let (weighting, listed) = match source {
            Source::Seeded => (None, Vec::new()),
            Source::Weighted(weighting) => (Some(weighting), Vec::new()),
            Source::Listed(listed) => (None, listed),
        };
        let supply = match Supply::new(rules, seed, weighting.as_ref()) {
            // A stored round brings its own questions, and replays even if its rules now fit none.
            Err(_) if !listed.is_empty() => Supply::new(&rules.allowing_regrouping(), seed, None),
            supply => supply,
        }?;
        // A paper must keep its quotas, so it uses the weights itself as it is dealt.
        let picker = if rules.quotas { None } else { weighting.map(DrillPicker::new) };
        Ok(Self {
            seen: (rules.no_repeats && (picker.is_some() || !supply.is_dealt()))
                .then(Seen::default),
            picker,
            chooser: rules
                .choices
                .then(|| Box::new(Chooser::new(&supply, rules.list.clone(), seed))),
            supply,
            listed: listed.into_iter(),
            replaced: 0,
            previous: None,
        })
    }

    /// Refuses rules that fit no question only because they avoid regrouping. A file may hold
    /// such rules, so this is asked when they are to be played.
    pub fn check_regrouping(rules: &QuestionRules) -> Result<(), SettingError> {
        match rules.allowing_regrouping() == *rules {
            true => Ok(()),
            false => Supply::new(rules, Seed::default(), None).map(drop),
        }
    }

    /// Sets aside `count` questions to come before a round of `length`, leaving the round's own as
    /// they were. They are the first of a list, or else those that would follow the round.
    pub fn warm_ups(&mut self, count: usize, length: usize) -> Vec<Question> {
        let mut warm_ups: Vec<_> = self.listed.by_ref().take(count).collect();
        if warm_ups.len() < count {
            warm_ups.extend(self.clone().skip(length).take(count - warm_ups.len()));
        }
        warm_ups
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
        let count = if self.picker.is_some() { drill_picker::OFFERED } else { 1 };
        let mut offered: Vec<_> =
            (0..count).map(|_| Question::new(self.unweighted(previous))).collect();
        let question = match &mut self.picker {
            Some(picker) => picker.pick(offered, |weights| self.supply.weighted(weights)),
            None => offered.swap_remove(0),
        };
        if let Some(seen) = &mut self.seen {
            seen.add(question.prompt());
        }
        let choices = self.chooser.as_mut().map(|chooser| chooser.draw(question.prompt()));
        question.with_choices(choices.unwrap_or_default())
    }

    fn unweighted(&mut self, previous: Option<&Equation>) -> Prompt {
        match &mut self.seen {
            Some(seen) => seen.fresh(|| self.supply.draw(previous)),
            None => self.supply.draw(previous),
        }
    }
}

impl Iterator for Questions {
    type Item = Question;

    fn next(&mut self) -> Option<Question> {
        Some(self.draw())
    }
}

#[cfg(test)]
mod blind_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod topic_tests;
