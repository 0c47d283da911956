//! What got better in a round of Train, by more than luck could explain.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;

use crate::coach::answers::{Answer, AnswerLog, Comparison, Tally};
use crate::coach::course::Skill;
use crate::coach::turn::Turn;
use crate::engine::Millis;

/// A skill's answers are set against this many of its latest before them.
const EARLIER_ANSWERS: usize = 90;

/// Each has the figure from before the round, and then the round's. Displays as the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Surer(Skill, [Tally; 2]),
    /// Median times.
    Quicker(Skill, [Millis; 2]),
}

impl Gain {
    /// A skill's `later` answers against the latest of its `earlier` ones, which come newest first.
    pub fn comparison<'a>(earlier: &[&'a Answer], later: &[&'a Answer]) -> Comparison<'a> {
        Comparison::new(&earlier[..earlier.len().min(EARLIER_ANSWERS)], later)
    }

    /// What got better at `skill`, which is one of so many `comparisons`.
    pub fn of(
        skill: Skill,
        earlier: &[&Answer],
        later: &[&Answer],
        comparisons: usize,
    ) -> Option<Self> {
        let comparison = Self::comparison(earlier, later);
        match comparison.accuracy()? {
            Ordering::Greater => Some(Self::Surer(skill, comparison.tallies())),
            Ordering::Equal => {
                let times = comparison.quicker(comparisons)?;
                // The latest may all be from one bad day, so the long run must be beaten too.
                Comparison::new(earlier, later).quicker(comparisons)?;
                Some(Self::Quicker(skill, times))
            }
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
    let (mut sides, mut timed) = (Vec::new(), 0);
    for &skill in asked.sorted().dedup() {
        let earlier = earlier.iter().copied().filter(|it| it.needs(skill)).collect_vec();
        let later = later.iter().filter(|it| it.needs(skill)).collect_vec();
        timed += usize::from(Gain::comparison(&earlier, &later).is_timed());
        sides.push((skill, earlier, later));
    }
    let mut gains = Vec::new();
    for (skill, earlier, later) in sides {
        gains.extend(Gain::of(skill, &earlier, &later, timed));
    }
    gains
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Surer(skill, _) | Self::Quicker(skill, _)) = self;
        write!(f, "{skill}: {}", self.figures())
    }
}
