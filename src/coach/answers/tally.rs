//! Counting answers.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use super::by_skill::BySkill;
use super::log::{Answer, Outcome};
use crate::coach::course::Skill;
use crate::engine::{Millis, share};

/// How some questions went. Displays as `16 of 26`, for those that were right first time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub asked: usize,
    pub missed: usize,
    /// Right first time, but slow for their round.
    pub slow: usize,
    /// Each question's time shared among its steps, so that long and short ones compare.
    step_time: Millis,
}

impl Tally {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> Self {
        let mut tally = Self::default();
        for answer in answers {
            tally.add(Self {
                asked: 1,
                missed: answer.was_missed().into(),
                slow: (answer.outcome == Outcome::SlowFirstTry).into(),
                step_time: answer.time.over(answer.build.steps.into()).unwrap_or_default(),
            });
        }
        tally
    }

    /// For each skill and fact, a tally of the answers that needed it.
    pub fn by_skill<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> BTreeMap<Skill, Self> {
        let mut tallies = BySkill::<Self>::default();
        for answer in answers {
            let tally = Self::of([answer]);
            for &skill in &answer.skills {
                tallies.entry(skill).add(tally);
            }
        }
        tallies.into_map()
    }

    fn add(&mut self, other: Self) {
        self.asked += other.asked;
        self.missed += other.missed;
        self.slow += other.slow;
        self.step_time = self.step_time + other.step_time;
    }

    /// How many were right first time.
    pub fn right(&self) -> usize {
        self.asked - self.missed
    }

    pub fn accuracy(&self) -> Option<f64> {
        share(self.right(), self.asked)
    }

    /// The mean time for one step.
    pub fn pace(&self) -> Option<Millis> {
        self.step_time.over(self.asked)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} of {}", self.right(), self.asked))
    }
}

/// The middle time of those `answers` that were right first time, and were not piped in.
pub fn median_time<'a>(answers: impl IntoIterator<Item = &'a Answer>) -> Option<Millis> {
    let right = answers.into_iter().filter(|answer| answer.is_timed());
    let times = right.map(|answer| answer.time).sorted_unstable().collect_vec();
    let middle = *times.get(times.len() / 2)? + times[(times.len() - 1) / 2];
    middle.over(2)
}
