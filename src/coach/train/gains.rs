//! What got better in a round of Train, by more than luck could explain.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;

use crate::coach::answers::{Answer, AnswerLog, Comparison, Tally};
use crate::coach::course::Skill;
use crate::coach::turn::Turn;
use crate::engine::Millis;

/// Each has the figure from before the round, and then the round's. Displays as the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Surer(Skill, [Tally; 2]),
    /// Median times.
    Quicker(Skill, [Millis; 2]),
}

impl Gain {
    /// A skill's answers are set against this many of its latest before them.
    pub const EARLIER_ANSWERS: usize = 90;

    /// What got better in a `comparison` at `skill`, which is one of so many `comparisons`.
    pub fn of(skill: Skill, comparison: &Comparison, comparisons: usize) -> Option<Self> {
        match comparison.accuracy()? {
            Ordering::Greater => Some(Self::Surer(skill, comparison.tallies())),
            Ordering::Equal => Some(Self::Quicker(skill, comparison.quicker(comparisons)?)),
            // Haste is no gain.
            Ordering::Less => None,
        }
    }

    /// `4.4 s each, down from 5.8 s`.
    pub fn figures(&self) -> String {
        match self {
            Self::Surer(_, [before, now]) => format!("{now} right, up from {before}"),
            Self::Quicker(_, [before, now]) => {
                format!("{} each, down from {}", now.shown(1), before.shown(1))
            }
        }
    }
}

/// The skills of the course that went better in `turns` than they had `before`.
pub fn gains(before: &AnswerLog, turns: &[Turn]) -> Vec<Gain> {
    let (earlier, later) = (before.answers(), turns.iter().filter_map(Answer::of).collect_vec());
    let asked = later.iter().flat_map(|answer| &answer.skills).filter(|it| it.is_in_course());
    let mut comparisons = Vec::new();
    for &skill in asked.sorted().dedup() {
        let earlier = earlier.iter().copied().filter(|it| it.needs(skill));
        let earlier = earlier.take(Gain::EARLIER_ANSWERS).collect_vec();
        let later = later.iter().filter(|it| it.needs(skill)).collect_vec();
        comparisons.push((skill, Comparison::new(&earlier, &later)));
    }
    let timed = comparisons.iter().filter(|(_, comparison)| comparison.is_timed()).count();
    comparisons.iter().filter_map(|(skill, it)| Gain::of(*skill, it, timed)).collect()
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Surer(skill, _) | Self::Quicker(skill, _)) = self;
        write!(f, "{skill}: {}", self.figures())
    }
}
