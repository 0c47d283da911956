//! Finding the few skills that best explain a player's misses and slow answers.
//!
//! The likeliest is taken first and accounted for, so the skills that merely come along with it
//! are cleared.

use itertools::Itertools;

use super::misses::Misses;
use super::odds::Sign;
use super::pace::Pace;
use super::sample::{Group, Sample, groups};
use crate::coach::skill::Skill;

/// A skill is not judged on fewer answers than this.
pub const ENOUGH_ANSWERS: usize = 8;
/// Nor even suspected on fewer different questions, since one fact is not its whole table.
pub const ENOUGH_QUESTIONS: usize = 4;

/// The weight of evidence that names a skill, which is odds of 6 to 1, and that suspects it.
const SURE: f64 = 1.8;
const SUSPECT: f64 = 0.7;
/// There are many more facts than skills, so one looks bad by chance more often.
const FACT_HANDICAP: f64 = 1.5;
const MOST_FINDINGS: usize = 6;

/// A skill is mended when the shortest telling run of its latest answers weighs this much against.
const RUNS: [usize; 4] = [15, 30, 60, 120];
const MENDED: f64 = -2.5;

/// In ranking weak skills, taking twice as long is as bad as missing a third.
const SLOW_AS_MISS: f64 = 0.5;
/// A skill that is only just named ranks lower than one with this weight of evidence.
const CERTAIN: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    Sure,
    Suspected,
    /// It explains earlier answers, but not the latest.
    Mended,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub skill: Skill,
    pub confidence: Confidence,
    /// How often it makes a question go wrong.
    failure: f64,
    severity: f64,
}

#[derive(Clone)]
pub struct Diagnosis {
    /// The worst first.
    pub findings: Vec<Finding>,
    /// How many times as long each sample took as this player takes over one of its size.
    pub ratios: Vec<f64>,
    pace: Pace,
    misses: Misses,
}

impl Diagnosis {
    /// `samples` come newest first.
    pub fn of(samples: &[Sample]) -> Self {
        let (pace, misses) = (Pace::new(samples), Misses::new(samples));
        let mut diagnosis = Self { findings: Vec::new(), ratios: pace.ratios(), pace, misses };
        let mut open = groups(samples, |sample| sample.skills.clone());
        open.retain(|skill, group| {
            let questions = group.iter().map(|&at| samples[at].turn.question.equation());
            match skill.is_fact() {
                true => group.len() > 1,
                false => questions.unique().nth(ENOUGH_QUESTIONS - 1).is_some(),
            }
        });
        for _ in 0..MOST_FINDINGS {
            let signs = open.iter().map(|(&skill, group)| {
                let mut sign = diagnosis.sign(group);
                sign.weight -= if skill.is_fact() { FACT_HANDICAP } else { 0.0 };
                (skill, sign)
            });
            let likeliest = signs.max_by(|(_, a), (_, b)| a.weight.total_cmp(&b.weight));
            let Some((skill, sign)) = likeliest.filter(|(_, sign)| sign.weight >= SUSPECT) else {
                break;
            };
            diagnosis.find(skill, &open.remove(&skill).unwrap_or_default(), sign);
        }
        diagnosis.findings.sort_by(|a, b| b.severity.total_cmp(&a.severity));
        diagnosis
    }

    /// Whether `group` is slow, or often missed, or both.
    fn sign(&self, group: &Group) -> Sign {
        let (slow, wrong) = (self.pace.sign(group), self.misses.sign(group));
        let slow = Sign { extent: slow.extent * SLOW_AS_MISS, ..slow };
        Sign::any_of([slow, wrong, slow.and(wrong)])
    }

    fn find(&mut self, skill: Skill, group: &Group, sign: Sign) {
        let (failure, mended) = (self.failure(group), self.mended(group));
        let confidence = match mended {
            Some(_) => Confidence::Mended,
            None if sign.weight >= SURE && group.len() >= ENOUGH_ANSWERS => Confidence::Sure,
            None => Confidence::Suspected,
        };
        self.explain(&group[mended.unwrap_or(0)..]);
        let severity = sign.extent * sign.weight.min(CERTAIN);
        self.findings.push(Finding { skill, confidence, failure, severity });
    }

    /// How many of the latest answers of `group` show that its trouble is over, if any do.
    fn mended(&self, group: &Group) -> Option<usize> {
        let runs = RUNS.into_iter().take_while(|run| run + ENOUGH_ANSWERS <= group.len());
        let mut weights = runs.map(|run| {
            let (mut since, (latest, earlier)) = (self.clone(), group.split_at(run));
            since.explain(earlier);
            (run, since.sign(latest).weight)
        });
        let (run, weight) = weights.find(|(_, weight)| !(MENDED..SURE).contains(weight))?;
        (weight < MENDED).then_some(run)
    }

    fn failure(&self, group: &Group) -> f64 {
        let wrong = self.misses.sign(group);
        if wrong.weight > 0.0 { wrong.extent } else { 0.0 }
    }

    fn explain(&mut self, group: &Group) {
        self.pace.explain(group);
        self.misses = self.misses.given(group, self.failure(group));
    }

    /// How much of a miss at `sample`, which is number `at`, may have been the fault of `skill`.
    pub fn blame(&self, skill: Skill, at: usize, sample: &Sample) -> f64 {
        let (mut own, mut others) = (self.misses.slip(at), 0.0);
        for finding in self.findings.iter().filter(|found| sample.skills.contains(&found.skill)) {
            let is_own = finding.skill == skill || finding.skill.takes_in(skill);
            *(if is_own { &mut own } else { &mut others }) += finding.failure;
        }
        // A fact is only one step of a longer question, and any of them may have gone wrong.
        own / (own + others) / if skill.is_fact() { sample.size.steps } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::knowledge::tests::assert_near;
    use crate::coach::knowledge::tests::players::turn;
    use crate::coach::turn::Turn;
    use crate::testing::question;

    /// `count` of `answer`, and then a hundred right answers to a question of much the same size.
    fn turns(count: usize, (millis, missed): (u64, bool)) -> Vec<Turn> {
        let usual =
            ["6 * 8", "7 * 7", "7 * 9", "8 * 8"].map(|text| turn(question(text), 2000, false));
        let usual = usual.into_iter().cycle().take(100);
        std::iter::repeat_n(turn(question("7 * 8"), millis, missed), count).chain(usual).collect()
    }

    fn samples(turns: &[Turn]) -> Vec<Sample<'_>> {
        turns.iter().map(|turn| Sample::new(turn, 0)).collect()
    }

    #[test]
    fn it_takes_two_answers_to_suspect_a_fact() {
        let found = |count| Diagnosis::of(&samples(&turns(count, (7000, false)))).findings.len();
        assert_eq!([1, 2, 3].map(found), [0, 1, 1]);
    }

    #[test]
    fn taking_twice_as_long_is_as_bad_as_missing_a_third() {
        let turns = turns(20, (4100, false));
        let samples = samples(&turns);
        let (pace, misses) = (Pace::new(&samples), Misses::new(&samples));
        let diagnosis = Diagnosis { findings: Vec::new(), ratios: Vec::new(), pace, misses };
        let extent = diagnosis.sign(&(0..20).collect_vec()).extent;
        assert!((0.3..0.37).contains(&extent), "{extent}");
    }

    #[test]
    fn severity_grows_with_the_evidence_until_it_is_certain() {
        let mut diagnosis = Diagnosis::of(&samples(&turns(0, (0, false))));
        for weight in [3.0, 60.0] {
            diagnosis.find(Skill::Table(7), &[0], Sign { weight, extent: 0.5 });
        }
        assert_eq!(diagnosis.findings.iter().map(|found| found.severity).collect_vec(), [1.5, 3.0]);
    }

    #[test]
    fn a_weak_skill_takes_its_share_of_the_blame_from_the_others() {
        let turns = turns(1, (2000, true));
        let samples = samples(&turns);
        let (skill, confidence) = (Skill::Table(7), Confidence::Sure);
        let findings = vec![Finding { skill, confidence, failure: 0.5, severity: 1.0 }];
        let diagnosis = Diagnosis { findings, ..Diagnosis::of(&samples) };
        let slip = diagnosis.misses.slip(0);
        assert_near(diagnosis.blame(skill, 0, &samples[0]), 1.0);
        assert_near(diagnosis.blame(Skill::Table(8), 0, &samples[0]), slip / (slip + 0.5));
    }
}
