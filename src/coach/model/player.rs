//! Predicting a player's answers, and learning from them.
//!
//! ```text
//! log-odds of right first time = ability + the ratings of the question's skills − its hardness
//! log of the time taken        = pace + the slowness of its skills + log of a typical adult's time
//! ```
//!
//! With an ability of 6, −0.5 for the sevens and −0.2 for the fact itself, 7 × 8 has log-odds of
//! 6 − 0.7 − 4.9 = 0.4, which is a chance of 60%. Each answer then moves every rating in the sum.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::izip;
use jiff::civil::Date;
use libm::{exp, log};
use serde::{Deserialize, Serialize};

use super::course_record::CourseRecord;
use super::difficulty::Difficulty;
use super::memory::{DayNumber, Memory, day_number, days_away};
use super::rating::Rating;
use crate::coach::course::Skill;
use crate::coach::turn::Turn;
use crate::engine::Millis;
use crate::questions::Question;

/// A new player could be anyone from a six-year-old, at 2, to a trader, at 10.
const NEW_ABILITY: Rating = Rating::new(4.5, 10.0);
/// The variance that ability gains with each answer, and with each day away.
const DRIFT_PER_ANSWER: f64 = 0.003;
const DRIFT_PER_DAY: f64 = 0.02;
/// Answer n adds this much more over (n + 10)², so that one early slip can't hold a strong player down.
const EARLY_DRIFT: f64 = 60.0;
/// Ability itself fades by up to this much, and by half of it in this many days.
const ABILITY_FADE: f64 = 0.6;
const HALF_FADED_DAYS: f64 = 60.0;

/// The variances among people of each part of [`PlayerModel::pace`].
const PACE_VARIANCES: [f64; 4] = [0.5, 0.02, 0.5, 0.4];
/// The share of that doubt which comes back with each answer.
const PACE_DRIFT: f64 = 0.0015;
/// The variance of the log of one person's times for one question.
const TIME_NOISE: f64 = 0.13;
/// Nobody reads and answers a question this fast, so such a time tells nothing.
const INSTANT: Millis = Millis(200);
/// A fact that comes slowly is being worked out, not recalled, and is missed more often. On real
/// answers, taking e times as long costs this much in log-odds.
const SLOW_RECALL: f64 = 2.0;

/// How many days of practice are kept in the trend of each skill. It is two terms of school days.
const TREND_DAYS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    /// Of being right first time.
    pub chance: f64,
    /// For a right answer.
    pub seconds: f64,
}

/// For each day of practice at a skill: the chance at its end in thousandths, and its answers.
type Trend = BTreeMap<DayNumber, (u16, u32)>;

/// How a skill stood after some days of practice, and how many answers those had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Practice {
    pub chance: f64,
    pub answers: f64,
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
    skill_trends: BTreeMap<Skill, Trend>,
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
            skill_trends: BTreeMap::new(),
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
    pub const VERSION: u32 = 4;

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
        let mut accuracy =
            [self.ability(), Rating::new(-question.hardness, question.doubt)].into_iter().sum();
        let pace = self.pace.iter().zip(pace_weights(question));
        let mut slowness = pace.map(|(rating, weight)| rating.times(weight)).sum();
        for &skill in &question.skills {
            let memory = self.memory(skill);
            let mut own = memory.faded(skill, self.today);
            if skill.is_fact() || skill.table().is_some() {
                own.mean -= SLOW_RECALL * memory.slowness.mean;
            }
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
        let was_tried = turn.is_right() || turn.was_missed();
        was_tried.then(|| self.learn_from(&Difficulty::of(&turn.question), turn))?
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
        self.ability.variance +=
            DRIFT_PER_ANSWER + EARLY_DRIFT / f64::from(self.answers.saturating_add(10)).powi(2);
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
            time.into_iter().for_each(|time| memory.slowness.learn(time, 1.0));
            memory.count(skill, is_right, today);
            memory.practised =
                memory.practised.saturating_add(u32::from(question.practises == Some(skill)));
        }
        (self.answers, self.last_played) = (self.answers.saturating_add(1), Some(today));
        let was = question.practises.map(|skill| self.course.status(skill));
        self.course.learn(question, turn, today);
        if is_right { self.note_mastery(question, was) } else { None }
    }

    /// The model after one more round, played on `day`.
    pub fn after_round(self, day: Date, turns: &[Turn]) -> Self {
        let (mut model, mut practised) = (self.on(day), Vec::new());
        for turn in turns.iter().filter(|turn| turn.is_right() || turn.was_missed()) {
            let question = Difficulty::of(&turn.question);
            // Meeting 5 × 9 among the fives is no practice of the nines.
            let is_practice =
                |it: &&Skill| it.table().is_none() || question.practises == Some(**it);
            practised.extend(question.skills.iter().filter(is_practice).copied());
            model.learn_from(&question, turn);
        }
        for skill in Skill::course().filter(|skill| practised.contains(skill)) {
            let thousandths = (model.chance(skill) * 1000.0).round() as u16;
            let trend = model.skill_trends.entry(skill).or_default();
            let answers = practised.iter().filter(|&&it| it == skill).count() as u32;
            let today = trend.entry(model.today).or_default();
            *today = (thousandths, today.1.saturating_add(answers));
            if trend.len() > TREND_DAYS {
                trend.pop_first();
            }
        }
        model
    }

    /// The chance of being right first time at a typical question of `skill`, asked before or not.
    pub fn chance(&self, skill: Skill) -> f64 {
        self.mean_over_examples(skill, |_, prediction| prediction.chance)
    }

    /// How many times as long as a typical adult they take at `skill`.
    pub fn slowness(&self, skill: Skill) -> f64 {
        self.mean_over_examples(skill, |example, prediction| prediction.seconds / example.seconds)
    }

    fn mean_over_examples(&self, skill: Skill, figure: fn(&Difficulty, Prediction) -> f64) -> f64 {
        let examples = Difficulty::of_examples(skill);
        let total: f64 = examples.iter().map(|it| figure(it, self.predict(it))).sum();
        total / examples.len().max(1) as f64
    }

    /// `None` if they didn't practise `skill` on any of `days`.
    pub fn practice(&self, skill: Skill, days: RangeInclusive<Date>) -> Option<Practice> {
        let latest_first = self.skill_trends.get(&skill)?.range(..=day_number(*days.end())).rev();
        let first = day_number(*days.start());
        let mut within = latest_first.take_while(|(day, _)| **day >= first).map(|(_, it)| it);
        let &(thousandths, answers) = within.next()?;
        let answers = within.fold(f64::from(answers), |sum, &(_, more)| sum + f64::from(more));
        Some(Practice { chance: f64::from(thousandths) / 1000.0, answers })
    }
}
