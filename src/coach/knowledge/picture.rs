//! The picture of a player that their recent rounds give.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;

use super::diagnosis::{Confidence, Diagnosis, ENOUGH_ANSWERS, Finding};
use super::heat::Heat;
use super::memory::{Memory, Showing};
use super::sample::Sample;
use crate::coach::skill::Skill;
use crate::coach::tally::Tallies;
use crate::coach::turn::Turn;
use crate::engine::Millis;

/// How many of the latest answers are weighed one by one.
pub const WEIGHED_ANSWERS: usize = 1000;

/// An answer is slow when it takes this many times as long as expected, and is not this quick.
const SLOW: f64 = 1.5;
const QUICK: Millis = Millis(1000);
/// A skill with this share of misses is not fine, even if the rest are no better.
const OFTEN: f64 = 1.0 / 3.0;

/// What one round has to teach.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub day: Date,
    pub tallies: Tallies,
    /// Empty for a round that counts by its tallies alone.
    pub turns: Vec<Turn>,
}

impl Lesson {
    pub fn new(day: Date, turns: Vec<Turn>) -> Self {
        Self { day, tallies: Tallies::of(turns.clone()), turns }
    }
}

/// How a skill stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    /// Slower or more often missed than the player's other skills, beyond doubt.
    Weak,
    /// Often missed, but so is the rest.
    Shaky,
    Fine,
    Unsure,
}

impl Mastery {
    pub fn words(self) -> &'static str {
        match self {
            Self::Weak => "weak",
            Self::Shaky => "often missed",
            Self::Fine => "fine",
            Self::Unsure => "not enough yet",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    /// Plain counts, in which a question counts toward every skill that it needs.
    pub tallies: Tallies,
    findings: Vec<Finding>,
    memories: BTreeMap<Skill, Memory>,
}

impl Knowledge {
    /// `lessons` come newest first.
    pub fn of(lessons: &[Lesson]) -> Self {
        let samples = lessons.iter().enumerate().flat_map(|(round, lesson)| {
            let tried = lesson.turns.iter().rev().filter(|t| t.is_right() || t.was_missed());
            tried.map(move |turn| Sample::new(turn, round))
        });
        let samples = samples.take(WEIGHED_ANSWERS).collect_vec();
        let diagnosis = Diagnosis::of(&samples);
        let mut weighed = weigh(&samples, &diagnosis);
        let mut memories = BTreeMap::<_, Memory>::new();
        for (round, Lesson { day, tallies, .. }) in lessons.iter().enumerate().rev() {
            for (&skill, &tally) in &tallies.skills {
                let showing = weighed.remove(&(round, skill)).unwrap_or(tally.into());
                memories.entry(skill).or_default().add(skill, showing, *day);
            }
        }
        let tallies = Tallies::total(lessons.iter().map(|lesson| &lesson.tallies));
        Self { tallies, findings: diagnosis.findings, memories }
    }

    fn found(&self, confidence: Confidence) -> impl Iterator<Item = Skill> {
        let found = self.findings.iter().filter(move |found| found.confidence == confidence);
        found.map(|found| found.skill).filter(|skill| !skill.is_fact())
    }

    /// The skills that are named as weak, worst first. Single facts are left to the map.
    pub fn weak(&self) -> impl Iterator<Item = Skill> {
        self.found(Confidence::Sure)
    }

    /// The skills that look weak, on too little evidence to name them.
    pub fn suspected(&self) -> impl Iterator<Item = Skill> {
        self.found(Confidence::Suspected)
    }

    pub fn mastery(&self, skill: Skill) -> Mastery {
        match self.memories.get(&skill).filter(|memory| memory.answers >= ENOUGH_ANSWERS) {
            _ if self.weak().contains(&skill) => Mastery::Weak,
            Some(memory) if memory.missed_share() >= OFTEN => Mastery::Shaky,
            Some(_) if !self.suspected().contains(&skill) => Mastery::Fine,
            _ => Mastery::Unsure,
        }
    }

    pub fn heat(&self, a: u8, b: u8) -> Heat {
        self.memories.get(&Skill::fact(a, b)).map_or(Heat::Unasked, Heat::of)
    }

    fn facts(&self) -> impl Iterator<Item = (Skill, &Memory)> {
        self.memories.iter().map(|(&fact, memory)| (fact, memory)).filter(|(f, _)| f.is_fact())
    }

    /// Each fact that has been asked, with the share of its answers that gave trouble.
    pub fn troubles(&self) -> impl Iterator<Item = (Skill, f64)> {
        const SLOW_AS_MISS: f64 = 0.3;
        const BENEFIT_OF_DOUBT: f64 = 0.5;
        self.facts().map(|(fact, &Memory { faded, .. })| {
            (fact, (faded.missed + SLOW_AS_MISS * faded.slow) / (faded.asked + BENEFIT_OF_DOUBT))
        })
    }

    /// The facts that went wrong when they were last asked, the most often missed first.
    pub fn lapsed(&self) -> impl Iterator<Item = Skill> {
        let lapsed = self.facts().filter(|(_, memory)| memory.has_lapsed());
        lapsed.sorted_by(|(_, a), (_, b)| b.faded.missed.total_cmp(&a.faded.missed)).map(|f| f.0)
    }

    /// The facts that were learnt, and whose time has come to be asked again.
    pub fn due(&self, today: Date) -> impl Iterator<Item = Skill> {
        self.facts().filter(move |(_, memory)| memory.is_due(today)).map(|(fact, _)| fact)
    }
}

/// How each skill went in each round, once the blame has been shared out.
fn weigh(samples: &[Sample], diagnosis: &Diagnosis) -> BTreeMap<(usize, Skill), Showing> {
    let mut showings = BTreeMap::<_, Showing>::new();
    for (at, sample) in samples.iter().enumerate() {
        let is_slow = diagnosis.ratios[at] >= SLOW && sample.turn.time > QUICK;
        for &skill in &sample.skills {
            let showing = showings.entry((sample.round, skill)).or_default();
            showing.asked += 1.0;
            showing.slow += f64::from(is_slow) / sample.size.steps;
            if sample.turn.was_missed() {
                showing.missed += diagnosis.blame(skill, at, sample);
            }
        }
    }
    showings
}
