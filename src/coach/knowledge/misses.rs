//! How often this player misses a question of any size, and which questions are missed more.
//!
//! A question is right only if the player makes no ordinary slip, and no weak skill fails them.

use libm::log;

use super::odds::Sign;
use super::sample::{Group, Sample};

/// How often a weak skill may fail.
const FAILURES: [f64; 4] = [0.25, 0.4, 0.6, 0.85];
/// One miss is never a pattern.
const FEWEST_MISSES: usize = 2;
/// Slips and clean answers assumed of everyone, so that a few answers don't settle the rate.
const ASSUMED_SLIPS: f64 = 0.5;
const ASSUMED_CLEAN: f64 = 3.0;

#[derive(Clone, Copy)]
struct Try {
    missed: bool,
    /// The odds of a slip grow in step with this.
    exposure: f64,
    /// The chance that a skill already found weak fails.
    failure: f64,
}

impl Try {
    fn slip(self, odds: f64) -> f64 {
        odds * self.exposure / (1.0 + odds * self.exposure)
    }
}

#[derive(Clone)]
pub struct Misses {
    tries: Vec<Try>,
    /// The odds of a slip, for each unit of exposure.
    odds: f64,
    /// The log of the chance of just these misses.
    fit: f64,
}

impl Misses {
    pub fn new(samples: &[Sample]) -> Self {
        let tried = |sample: &Sample| Try {
            missed: sample.turn.was_missed(),
            exposure: (sample.size.steps * sample.size.work).sqrt(),
            failure: 0.0,
        };
        Self::fitted(samples.iter().map(tried).collect())
    }

    fn fitted(tries: Vec<Try>) -> Self {
        let slips: f64 = tries.iter().map(|tried| f64::from(tried.missed) - tried.failure).sum();
        let clean: f64 = tries.iter().filter(|tried| !tried.missed).map(|t| t.exposure).sum();
        let odds = (slips.max(0.0) + ASSUMED_SLIPS) / (clean + ASSUMED_CLEAN);
        let chance = |tried: &Try| {
            let right = (1.0 - tried.slip(odds)) * (1.0 - tried.failure);
            if tried.missed { 1.0 - right } else { right }
        };
        Self { fit: tries.iter().map(chance).map(log).sum(), odds, tries }
    }

    /// The same misses, given that `group` needs a skill that fails with this chance.
    pub fn given(&self, group: &Group, failure: f64) -> Self {
        let mut tries = self.tries.clone();
        group.iter().for_each(|&at| tries[at].failure += (1.0 - tries[at].failure) * failure);
        Self::fitted(tries)
    }

    /// The chance of an ordinary slip at one sample.
    pub fn slip(&self, at: usize) -> f64 {
        self.tries[at].slip(self.odds)
    }

    /// Whether `group` is missed more than the rest. The extent is how often its skill fails.
    pub fn sign(&self, group: &Group) -> Sign {
        let missed = group.iter().filter(|&&at| self.tries[at].missed).count();
        let weight = |failure: f64| match missed {
            ..FEWEST_MISSES => (group.len() - missed) as f64 * log(1.0 - failure),
            _ => self.given(group, failure).fit - self.fit,
        };
        Sign::any_of(FAILURES.map(|extent| Sign { weight: weight(extent), extent }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::knowledge::tests::assert_near;

    fn one_miss_in_three() -> Misses {
        Misses::fitted(
            [true, false, false].map(|missed| Try { missed, exposure: 2.0, failure: 0.0 }).into(),
        )
    }

    #[test]
    fn the_chance_of_a_slip_counts_the_assumed_answers_with_the_real_ones() {
        let odds = 2.0 * (1.0 + ASSUMED_SLIPS) / (4.0 + ASSUMED_CLEAN);
        assert_near(one_miss_in_three().slip(0), odds / (1.0 + odds));
    }

    #[test]
    fn a_lone_miss_weighs_nothing_and_the_right_answers_weigh_against() {
        let both_right: f64 = FAILURES.iter().map(|failure| (1.0 - failure).powi(2)).sum();
        assert_near(one_miss_in_three().sign(&[0, 1, 2]).weight, log(both_right / 4.0));
    }
}
