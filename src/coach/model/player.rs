//! Predicting a player's answers, and learning from them.
//!
//! ```text
//! log-odds of right first time = ability + the ratings of the question's skills − its hardness
//!                                − 1.5 × (pace + the slowness of its skills)
//! log of the time taken        = pace + the slowness of its skills + log of a typical adult's time
//! ```
//!
//! At an adult's pace and an ability of 6, −0.5 for the sevens and −0.2 for the fact itself, 7 × 8 has log-odds of
//! 6 − 0.7 − 4.9 = 0.4, which is a chance of 60%. Each answer then moves every rating in the sum.

use std::collections::BTreeMap;

use itertools::izip;
use jiff::civil::Date;
use libm::{exp, log};
use serde::{Deserialize, Serialize};

use super::course_record::CourseRecord;
use super::difficulty::Difficulty;
use super::memory::{DayNumber, Memory, day_number, days_away};
use super::rating::Rating;
use crate::coach::answers::{Answer, AnswerLog, INSTANT, ROUNDS_KEPT, RoundHeading};
use crate::coach::course::Skill;
use crate::coach::review::slow_from;
use crate::coach::turn::Turn;
use crate::questions::Question;

/// `scripts/fit-model` chose this, [`SLOW_RECALL`] and the variances of facts and tables, on adults'
/// answers. A child's slower times and first misses soon bring it down.
const NEW_ABILITY: Rating = Rating::new(8.5, 2.0);
/// The variance that ability gains with each answer, and with each day away.
const DRIFT_PER_ANSWER: f64 = 0.003;
const DRIFT_PER_DAY: f64 = 0.02;
/// Ability itself fades by up to this much, and by half of it in this many days.
const ABILITY_FADE: f64 = 0.6;
const HALF_FADED_DAYS: f64 = 60.0;

/// The variances among people of each part of [`PlayerModel::pace`].
const PACE_VARIANCES: [f64; 4] = [0.5, 0.02, 0.5, 0.4];
/// The share of that doubt which comes back with each answer.
const PACE_DRIFT: f64 = 0.0015;
/// The variance of the log of one person's times for one question.
const TIME_NOISE: f64 = 0.13;
/// What comes slowly is being worked out, not recalled, and is missed more often. Taking e times as
/// long as a typical adult, at a skill or in general, costs this much in log-odds.
const SLOW_RECALL: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    /// Of being right first time.
    pub chance: f64,
    /// For a right answer.
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerModel {
    ability: Rating,
    /// Their slowness in general, in this round, at hard questions, and at long ones.
    pace: [Rating; 4],
    pub(super) memories: BTreeMap<Skill, Memory>,
    answers: u32,
    last_played: Option<DayNumber>,
    /// The day that predictions are for.
    pub(super) today: DayNumber,
    log: AnswerLog,
    course: CourseRecord,
}

impl Default for PlayerModel {
    fn default() -> Self {
        Self {
            ability: NEW_ABILITY,
            pace: PACE_VARIANCES.map(|variance| Rating::new(0.0, variance)),
            memories: BTreeMap::new(),
            answers: 0,
            last_played: None,
            today: 0,
            log: AnswerLog::default(),
            course: CourseRecord::default(),
        }
    }
}

/// How much each part of the pace counts in a question. A 3-second one of 7 characters is the middle.
fn pace_weights(question: &Difficulty) -> [f64; 4] {
    [1.0, 1.0, log(question.seconds / 3.0), log(question.length / 7.0)]
}

impl PlayerModel {
    /// Stored with a snapshot, which is rebuilt if it differs. Raise it when any rule here changes.
    pub const VERSION: u32 = 7;
    pub const ROUNDS_LOGGED: usize = ROUNDS_KEPT;

    /// The same player at the start of a round on `day`, when what they know has faded a little.
    pub fn on(mut self, day: Date) -> Self {
        self.today = day_number(day);
        self.pace[1] = Rating::new(0.0, PACE_VARIANCES[1]);
        self
    }

    pub fn answers(&self) -> u32 {
        self.answers
    }

    pub fn course(&self) -> &CourseRecord {
        &self.course
    }

    /// The facts that were wrong when last asked, the latest first, each with its misses today.
    pub fn owed(&self) -> Vec<(Question, usize)> {
        self.course.owed(self.today)
    }

    fn ability(&self) -> Rating {
        let days = self.last_played.map_or(0.0, |last| days_away(last, self.today));
        let variance = (self.ability.variance + DRIFT_PER_DAY * days.min(HALF_FADED_DAYS))
            .min(NEW_ABILITY.variance);
        Rating::new(self.ability.mean - ABILITY_FADE * days / (days + HALF_FADED_DAYS), variance)
    }

    pub(super) fn memory(&self, skill: Skill) -> Memory {
        self.memories.get(&skill).copied().unwrap_or_else(|| Memory::new(skill, self.today))
    }

    /// The log-odds of a right answer, and the log of its time over a typical adult's.
    fn ratings(&self, question: &Difficulty) -> [Rating; 2] {
        let hardness = question.hardness + SLOW_RECALL * self.pace[0].mean;
        let mut accuracy =
            [self.ability(), Rating::new(-hardness, question.doubt)].into_iter().sum();
        let pace = self.pace.iter().zip(pace_weights(question));
        let mut slowness = pace.map(|(rating, weight)| rating.times(weight)).sum();
        for &skill in &question.skills {
            let memory = self.memory(skill);
            let mut own = memory.faded(skill, self.today);
            own.mean -= SLOW_RECALL * memory.slowness.mean;
            accuracy = [accuracy, own].into_iter().sum();
            slowness = [slowness, memory.slowness].into_iter().sum();
        }
        [accuracy, slowness]
    }

    pub fn predict(&self, question: &Difficulty) -> Prediction {
        let [accuracy, slowness] = self.ratings(question);
        Prediction { chance: accuracy.chance(), seconds: question.seconds * exp(slowness.mean) }
    }

    /// Learns from one answer, and gives what was mastered with it, if anything. A question that
    /// was cut off untried teaches nothing.
    pub fn learn(&mut self, turn: &Turn) -> Option<Skill> {
        if turn.was_tried() { self.learn_from(&Difficulty::of(&turn.question), turn) } else { None }
    }

    fn learn_from(&mut self, question: &Difficulty, turn: &Turn) -> Option<Skill> {
        let (is_right, today) = (turn.is_first_try(), self.today);
        let [accuracy, slowness] = self.ratings(question);
        let outcome = accuracy.surprise_at_outcome(is_right);
        let seconds = turn.time.0 as f64 / 1000.0;
        let time = (is_right && turn.time > INSTANT && question.doubt == 0.0)
            .then(|| slowness.surprise_at_value(log(seconds / question.seconds), TIME_NOISE));

        self.ability.variance = self.ability().variance;
        self.ability.learn(outcome, if is_right && question.is_giveaway { 0.0 } else { 1.0 });
        self.ability.variance += DRIFT_PER_ANSWER;
        if let Some(time) = time {
            for (rating, weight, variance) in
                izip!(&mut self.pace, pace_weights(question), PACE_VARIANCES)
            {
                rating.learn(time, weight);
                rating.loosen(variance, PACE_DRIFT);
            }
        }
        for &skill in &question.skills {
            // A miss in a sum of several steps may have been at any of them.
            if skill.is_fact() && !is_right && !question.is_one_step {
                continue;
            }
            let memory = self.memories.entry(skill).or_insert_with(|| Memory::new(skill, today));
            memory.accuracy.learn(outcome, 1.0);
            if let Some(time) = time {
                memory.slowness.learn(time, 1.0);
            }
            memory.count(skill, is_right, today);
        }
        (self.answers, self.last_played) = (self.answers.saturating_add(1), Some(today));
        let was = question.practises.map(|skill| self.course.status(skill));
        self.course.learn(question, turn, today);
        if is_right { self.note_mastery(question, was) } else { None }
    }

    /// The model after one more round.
    pub fn after(self, heading: RoundHeading, turns: &[Turn]) -> Self {
        let (mut model, slow_from) = (self.on(heading.day), slow_from(turns));
        let mut answers = Vec::with_capacity(turns.len());
        for turn in turns.iter().filter(|turn| turn.was_tried()) {
            let question = Difficulty::of(&turn.question);
            model.learn_from(&question, turn);
            let is_slow = slow_from.is_some_and(|slow| turn.time >= slow);
            answers.push(Answer::new(turn, question, is_slow));
        }
        model.log.add(heading, answers);
        model
    }

    /// The model after a round under no particular rules, played on `day`.
    #[cfg(test)]
    pub fn after_round(self, day: Date, turns: &[Turn]) -> Self {
        self.after(RoundHeading { day, ..RoundHeading::default() }, turns)
    }

    /// The answers of the rounds that have ended.
    pub fn log(&self) -> &AnswerLog {
        &self.log
    }

    pub fn days_since(&self, day: Date) -> f64 {
        days_away(day_number(day), self.today)
    }

    /// The chance of being right first time at a typical question of `skill`, asked before or not.
    pub fn chance(&self, skill: Skill) -> f64 {
        let examples = Difficulty::of_examples(skill);
        let total: f64 = examples.iter().map(|example| self.predict(example).chance).sum();
        total / examples.len().max(1) as f64
    }
}
