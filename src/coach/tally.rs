//! Speed and accuracy, skill by skill.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::course::Skill;
use super::review::review;
use super::turn::Turn;
use crate::engine::{Millis, share};

/// How the questions that needed one skill went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub asked: u32,
    pub missed: u32,
    /// Right first time, but slow for their round.
    pub slow: u32,
    /// Each question's time shared among its operators, so that long and short ones compare.
    pub time: Millis,
}

impl Tally {
    pub fn accuracy(&self) -> Option<f64> {
        share(self.asked.saturating_sub(self.missed) as usize, self.asked as usize)
    }

    /// The mean time for one operation.
    pub fn pace(&self) -> Option<Millis> {
        self.time.over(self.asked as usize)
    }

    fn add(&mut self, other: Self) {
        self.asked = self.asked.saturating_add(other.asked);
        self.missed = self.missed.saturating_add(other.missed);
        self.slow = self.slow.saturating_add(other.slow);
        self.time = self.time + other.time;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies {
    /// Over every question, whatever it needed.
    pub overall: Tally,
    pub skills: BTreeMap<Skill, Tally>,
}

impl Tallies {
    pub fn of(turns: Vec<Turn>) -> Self {
        let mut tallies = Self::default();
        for reviewed in review(turns).into_iter().filter(|reviewed| reviewed.was_tried()) {
            let (turn, missed) = (&reviewed.turn, reviewed.turn.was_missed());
            let operators = turn.question.equation().operators().len();
            let tally = Tally {
                asked: 1,
                missed: missed.into(),
                slow: (reviewed.slow && !missed).into(),
                time: turn.time.over(operators).unwrap_or(turn.time),
            };
            tallies.overall.add(tally);
            for skill in Skill::shown_by(turn) {
                tallies.skills.entry(skill).or_default().add(tally);
            }
        }
        tallies
    }

    pub fn total<'a>(rounds: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        for round in rounds {
            total.overall.add(round.overall);
            for (&skill, &tally) in &round.skills {
                total.skills.entry(skill).or_default().add(tally);
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Playable;
    use crate::testing::played_sprint;

    #[test]
    fn each_question_tried_counts_toward_its_skills() {
        let questions = ["7 * 8", "1 + 1 + 1", "1 + 1", "2 + 2", "3 + 3", "8 * 7"];
        let answers = [
            (1000, "54"),
            (9000, "56"),
            (10_000, "3"),
            (11_000, "2"),
            (12_000, "4"),
            (17_000, "6"),
        ];
        let tallies = Tallies::of(played_sprint("", &questions, &answers).turns(Millis(18_000)));
        assert_eq!(tallies.overall, Tally { asked: 5, missed: 1, slow: 1, time: Millis(16_500) });

        let twice = Tallies::total(&[tallies.clone(), tallies]);
        assert_eq!(twice.overall.accuracy(), Some(0.8));
        assert_eq!(
            twice.skills[&Skill::fact(8, 7)],
            Tally { asked: 2, missed: 2, slow: 0, time: Millis(18_000) }
        );
        assert_eq!(twice.skills[&crate::testing::skill("adding")].pace(), Some(Millis(1875)));
    }
}
