//! Everyone's work side by side, and what they miss between them.

use itertools::Itertools;
use jiff::civil::Date;

use super::skill::Skill;
use super::tally::{Tallies, Tally};

/// Misses are ranked as if there had been this many more right answers, so that one miss in one
/// comes after five in eight.
const BENEFIT_OF_DOUBT: f64 = 3.0;

/// What one player has done, or a whole class.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// Every saved round, of any game.
    pub rounds: usize,
    /// Over the recent rounds of questions.
    pub tallies: Tallies,
}

/// A player as one of a class.
#[derive(Clone, Debug)]
pub struct Pupil {
    pub name: String,
    pub last_played: Date,
    pub work: Work,
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub pupils: Vec<Pupil>,
    pub total: Work,
    /// The times-table facts that anyone missed, worst first.
    pub missed_facts: Vec<Missed>,
    /// The same for the other skills.
    pub missed_skills: Vec<Missed>,
}

/// Something that a class has missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missed {
    pub skill: Skill,
    pub tally: Tally,
    /// How many of them missed it.
    pub players: usize,
}

fn trouble(tally: Tally) -> f64 {
    f64::from(tally.missed) / (f64::from(tally.asked) + BENEFIT_OF_DOUBT)
}

impl Work {
    fn missed(&self) -> impl Iterator<Item = (Skill, Tally)> {
        let tallies = self.tallies.skills.iter().map(|(&skill, &tally)| (skill, tally));
        tallies.filter(|(_, tally)| tally.missed > 0)
    }

    /// The facts that were missed, and then the other skills, each worst first.
    pub fn weakest(&self) -> (Vec<Skill>, Vec<Skill>) {
        let ranked = self.missed().sorted_by(|&(_, a), &(_, b)| {
            trouble(b).total_cmp(&trouble(a)).then(b.pace().cmp(&a.pace()))
        });
        ranked.map(|(skill, _)| skill).partition(|skill| skill.is_fact())
    }
}

impl Class {
    /// A class's trouble is the sum of its pupils', so one who plays a great deal counts only once.
    pub fn of(pupils: Vec<Pupil>) -> Self {
        let works = || pupils.iter().map(|pupil| &pupil.work);
        let total = Work {
            rounds: works().map(|work| work.rounds).sum(),
            tallies: Tallies::total(works().map(|work| &work.tallies)),
        };
        let weighed = total.missed().map(|(skill, tally)| {
            let own = works().filter_map(|work| work.tallies.skills.get(&skill).copied());
            let players = own.clone().filter(|tally| tally.missed > 0).count();
            (own.map(trouble).sum::<f64>(), Missed { skill, tally, players })
        });
        let ranked = weighed.sorted_by(|(a, _), (b, _)| b.total_cmp(a)).map(|(_, missed)| missed);
        let (missed_facts, missed_skills) = ranked.partition(|missed| missed.skill.is_fact());
        Self { pupils, total, missed_facts, missed_skills }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each fact is of the seven times table, with how often it was missed and asked.
    fn pupil(facts: &[(u8, u32, u32)]) -> Pupil {
        let tally = |&(by, missed, asked)| {
            (Skill::fact(7, by), Tally { asked, missed, ..Tally::default() })
        };
        let tallies = Tallies { skills: facts.iter().map(tally).collect(), ..Tallies::default() };
        let work = Work { rounds: 1, tallies };
        Pupil { name: String::new(), last_played: Date::MIN, work }
    }

    #[test]
    fn a_fact_often_missed_is_weaker_than_one_missed_the_only_time_it_came() {
        let (facts, skills) = pupil(&[(2, 0, 9), (3, 1, 1), (4, 2, 40), (8, 5, 8)]).work.weakest();
        assert_eq!((facts.iter().join(" "), skills), ("7x8 3x7 4x7".into(), Vec::new()));
    }

    #[test]
    fn what_many_miss_comes_before_what_one_misses_many_times() {
        let others = std::iter::repeat_n(pupil(&[(8, 2, 3), (9, 0, 3)]), 4);
        let class = Class::of(others.chain([pupil(&[(9, 90, 100)])]).collect());
        let missed = class.missed_facts.iter().map(|it| (it.skill, it.players, it.tally.missed));
        assert_eq!(missed.collect_vec(), [(Skill::fact(7, 8), 4, 8), (Skill::fact(7, 9), 1, 90)]);
    }
}
