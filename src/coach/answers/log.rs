//! The answers of a player's latest rounds.

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::civil::Date;
use libm::log;

use crate::coach::course::Skill;
use crate::engine::Millis;
use crate::questions::{Operator, Question, Topic};

pub const ROUNDS_KEPT: usize = 100;
/// Nobody reads and answers a question this fast, so such a time tells nothing.
pub const INSTANT: Millis = Millis(200);

/// How a question is built, whatever its numbers. Questions of one build are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Build {
    /// The operation to be done, in a sum of one step. For `7 × ? = 56` it is dividing.
    pub operation: Option<Operator>,
    /// At least 1.
    pub steps: u8,
    pub has_choices: bool,
}

impl Build {
    pub fn of(question: &Question) -> Self {
        let steps = question.equation().operators().len().max(1);
        let mut operation = None;
        if steps == 1 && question.prompt().topic() == Topic::Equations {
            operation = question.working().operators().first().copied();
        }
        let has_choices = question.choices().next().is_some();
        Self { operation, steps: u8::try_from(steps).unwrap_or(u8::MAX), has_choices }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    FirstTry,
    /// Right first time, but slow for its round.
    SlowFirstTry,
    RightAfterAMiss,
    NeverRight,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// Every skill that the question needs.
    pub skills: Vec<Skill>,
    /// The one skill that it is practice for.
    pub practises: Option<Skill>,
    pub build: Build,
    pub outcome: Outcome,
    pub time: Millis,
    /// How long a typical adult takes at the question.
    pub adult_time: Millis,
}

impl Answer {
    /// Whether it is evidence of `skill`. A sum of several steps says nothing of any one fact.
    pub fn needs(&self, skill: Skill) -> bool {
        self.evidence_of().any(|it| it == skill)
    }

    pub(super) fn evidence_of(&self) -> impl Iterator<Item = Skill> {
        self.skills.iter().copied().filter(|skill| self.build.steps == 1 || !skill.is_fact())
    }

    pub fn was_missed(&self) -> bool {
        matches!(self.outcome, Outcome::RightAfterAMiss | Outcome::NeverRight)
    }

    /// Whether its time says how quick the player is: it was right first time, and was not piped in.
    pub fn is_timed(&self) -> bool {
        !self.was_missed() && self.time > INSTANT
    }

    /// The logs of its time, and of a typical adult's, which is the question's size.
    pub(super) fn log_times(&self) -> [f64; 2] {
        [self.time, self.adult_time].map(|time| log(time.0.max(1) as f64))
    }
}

/// What the log keeps of a round besides its answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoundHeading {
    pub day: Date,
    pub rules_key: String,
    /// The preset that a round of Train was aimed at.
    pub trains_for: Option<String>,
    /// Its score, if it was finished and is like any other round under its rules.
    pub score: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct LoggedRound {
    pub heading: RoundHeading,
    pub answers: Vec<Answer>,
}

/// The last [`ROUNDS_KEPT`] rounds of questions, oldest first. Copies share them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnswerLog(pub(super) Arc<VecDeque<LoggedRound>>);

impl AnswerLog {
    pub(in crate::coach) fn add(&mut self, heading: RoundHeading, answers: Vec<Answer>) {
        let rounds = Arc::make_mut(&mut self.0);
        if rounds.len() >= ROUNDS_KEPT {
            rounds.pop_front();
        }
        rounds.push_back(LoggedRound { heading, answers });
    }

    /// The day of its oldest round, if it is full. Rounds of that day and before may be missing.
    pub fn cut_off_at(&self) -> Option<Date> {
        if self.0.len() < ROUNDS_KEPT { None } else { Some(self.0.front()?.heading.day) }
    }

    /// Newest first.
    pub fn headings(&self) -> impl Iterator<Item = &RoundHeading> {
        self.0.iter().rev().map(|round| &round.heading)
    }

    /// Every answer, newest first.
    pub fn answers(&self) -> Vec<&Answer> {
        self.answers_in(|_| true)
    }

    /// The answers of the rounds that are `wanted`, newest first.
    pub fn answers_in(&self, wanted: impl Fn(&RoundHeading) -> bool) -> Vec<&Answer> {
        let rounds = self.0.iter().rev().filter(|round| wanted(&round.heading));
        rounds.flat_map(|round| round.answers.iter().rev()).collect()
    }
}
