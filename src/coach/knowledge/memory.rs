//! How one skill or fact has gone, with the latest answers counting most.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::coach::skill::Skill;
use crate::coach::tally::Tally;

/// What an answer still counts for after each later one: to a fact, and to a broader skill.
const FACT_FADE: f64 = 0.8;
const SKILL_FADE: f64 = 0.96;

/// The days until a learnt fact comes back. Each time it is right when due, it takes the next.
const GAPS: [i8; 6] = [1, 3, 7, 14, 30, 60];
/// This much blame in one round means that a fact has to be learnt again.
const LAPSE: f64 = 0.5;

/// Some answers, of which only a share of each miss may count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Showing {
    pub asked: f64,
    pub missed: f64,
    pub slow: f64,
}

impl From<Tally> for Showing {
    fn from(Tally { asked, missed, slow, .. }: Tally) -> Self {
        Self { asked: asked.into(), missed: missed.into(), slow: slow.into() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Learning {
    #[default]
    NeverMissed,
    Lapsed,
    Learnt {
        /// A place in [`GAPS`].
        gap: usize,
        on: Date,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    /// Every answer, however old.
    pub answers: usize,
    pub faded: Showing,
    learning: Learning,
}

impl Memory {
    /// Takes in one more round, played on `day`.
    pub fn add(&mut self, skill: Skill, round: Showing, day: Date) {
        let kept = libm::pow(if skill.is_fact() { FACT_FADE } else { SKILL_FADE }, round.asked);
        self.answers += round.asked as usize;
        self.faded = Showing {
            asked: self.faded.asked * kept + round.asked,
            missed: self.faded.missed * kept + round.missed,
            slow: self.faded.slow * kept + round.slow,
        };
        self.learning = match self.learning {
            _ if round.missed >= LAPSE => Learning::Lapsed,
            Learning::Lapsed => Learning::Learnt { gap: 0, on: day },
            Learning::Learnt { gap, .. } if self.is_due(day) => {
                Learning::Learnt { gap: (gap + 1).min(GAPS.len() - 1), on: day }
            }
            unchanged => unchanged,
        };
    }

    pub fn missed_share(&self) -> f64 {
        self.faded.missed / self.faded.asked.max(1.0)
    }

    pub fn slow_share(&self) -> f64 {
        self.faded.slow / self.faded.asked.max(1.0)
    }

    /// Whether it went wrong the last time that it was asked.
    pub fn has_lapsed(&self) -> bool {
        matches!(self.learning, Learning::Lapsed)
    }

    /// Whether it was missed, then learnt, and has been left for long enough.
    pub fn is_due(&self, today: Date) -> bool {
        let Learning::Learnt { gap, on } = self.learning else { return false };
        on.checked_add(GAPS[gap].days()).is_ok_and(|due| due <= today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::knowledge::tests::assert_near;
    use crate::coach::knowledge::tests::players::DAY;

    const FACT: Skill = Skill::Fact(7, 8);
    const RIGHT: Showing = Showing { asked: 1.0, missed: 0.0, slow: 0.0 };

    #[test]
    fn a_slow_answer_fades() {
        let mut memory = Memory::default();
        memory.add(FACT, Showing { slow: 1.0, ..RIGHT }, DAY);
        memory.add(FACT, RIGHT, DAY);
        assert_near(memory.slow_share(), FACT_FADE / (FACT_FADE + 1.0));
    }

    #[test]
    fn the_longest_gap_repeats() {
        let learning = Learning::Learnt { gap: GAPS.len() - 1, on: DAY };
        let mut memory = Memory { learning, ..Memory::default() };
        memory.add(FACT, RIGHT, DAY + 60.days());
        assert_eq!([119, 120].map(|days| memory.is_due(DAY + days.days())), [false, true]);
    }
}
