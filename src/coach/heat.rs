//! Grading the cells of the times-table map.

use super::skill::Skill;
use super::tally::Tallies;

/// How well a times-table fact is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Unasked,
    Known,
    Slow,
    Shaky,
    Weak,
}

impl Heat {
    pub const ALL: [Self; 5] = [Self::Known, Self::Slow, Self::Shaky, Self::Weak, Self::Unasked];

    /// A sign that needs no colour, and what it means.
    pub fn legend(self) -> (char, &'static str) {
        match self {
            Self::Unasked => ('.', "not asked"),
            Self::Known => ('+', "known"),
            Self::Slow => ('~', "slow"),
            Self::Shaky => ('x', "some misses"),
            Self::Weak => ('#', "often missed"),
        }
    }

    pub fn of(skills: &Tallies, a: u8, b: u8) -> Self {
        /// A fact is shaky when one in this many is missed, and slow when one in two is slow.
        const SHAKY_ONE_IN: u32 = 10;
        match skills.skills.get(&Skill::fact(a, b)) {
            None => Self::Unasked,
            Some(tally) if tally.missed >= tally.asked.div_ceil(2) => Self::Weak,
            Some(tally) if tally.missed >= tally.asked.div_ceil(SHAKY_ONE_IN) => Self::Shaky,
            Some(tally) if tally.slow >= tally.asked.div_ceil(2) => Self::Slow,
            Some(_) => Self::Known,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::tally::Tally;
    use crate::engine::Millis;

    #[test]
    fn heat_rises_with_the_share_missed() {
        let heat = |missed, slow| {
            let tally = Tally { asked: 20, missed, slow, time: Millis::ZERO };
            Heat::of(
                &Tallies { skills: [(Skill::fact(7, 8), tally)].into(), ..Tallies::default() },
                8,
                7,
            )
        };
        let expected = [Heat::Known, Heat::Slow, Heat::Shaky, Heat::Shaky, Heat::Weak];
        assert_eq!([heat(1, 9), heat(1, 10), heat(2, 10), heat(9, 0), heat(10, 0)], expected);
        assert_eq!(Heat::of(&Tallies::default(), 1, 1), Heat::Unasked);
    }
}
