//! Ranking what was missed by the plain counts of answers, for a spreadsheet.

use itertools::Itertools;

use crate::coach::{Skill, Tallies, Tally};

/// Misses are ranked as if there had been this many more right answers, so that one miss in one
/// comes after five in eight.
const BENEFIT_OF_DOUBT: f64 = 3.0;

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

fn missed(tallies: &Tallies) -> impl Iterator<Item = (Skill, Tally)> {
    let skills = tallies.skills.iter().map(|(&skill, &tally)| (skill, tally));
    skills.filter(|(_, tally)| tally.missed > 0)
}

/// The facts that one player missed, and then the other skills, each worst first.
pub fn weakest(tallies: &Tallies) -> (Vec<Skill>, Vec<Skill>) {
    let ranked = missed(tallies).sorted_by(|&(_, a), &(_, b)| {
        trouble(b).total_cmp(&trouble(a)).then(b.pace().cmp(&a.pace()))
    });
    ranked.map(|(skill, _)| skill).partition(|skill| skill.is_fact())
}

/// The same for a class. Its trouble is the sum of its pupils', so one who plays a great deal counts
/// only once.
pub fn missed_by_class(pupils: &[Tallies]) -> (Vec<Missed>, Vec<Missed>) {
    let total = Tallies::total(pupils);
    let weighed = missed(&total).map(|(skill, tally)| {
        let own = pupils.iter().filter_map(|tallies| tallies.skills.get(&skill).copied());
        let players = own.clone().filter(|tally| tally.missed > 0).count();
        (own.map(trouble).sum::<f64>(), Missed { skill, tally, players })
    });
    let ranked = weighed.sorted_by(|(a, _), (b, _)| b.total_cmp(a)).map(|(_, missed)| missed);
    ranked.partition(|missed| missed.skill.is_fact())
}
