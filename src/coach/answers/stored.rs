//! The log as it is stored. A school's table reads a million answers, so each is a few numbers.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::by_skill::BySkill;
use super::log::{Answer, AnswerLog, Build, LoggedRound, Outcome, RoundHeading};
use crate::coach::course::Skill;
use crate::engine::Millis;
use crate::questions::Operator;

const OUTCOMES: [Outcome; 4] =
    [Outcome::FirstTry, Outcome::SlowFirstTry, Outcome::RightAfterAMiss, Outcome::NeverRight];
const DAMAGED: &str = "a damaged log of answers";

/// A place in a list: [`StoredLog::skills`], [`Operator::ALL`] or [`OUTCOMES`].
type Place = usize;

/// The fields of an [`Answer`] and of its [`Build`], in order.
type StoredAnswer = (Vec<Place>, Option<Place>, Option<Place>, u8, bool, Place, Millis, Millis);

/// The fields of a [`RoundHeading`], and the round's answers.
type StoredRound = (String, String, Option<String>, Option<f64>, Vec<StoredAnswer>);

#[derive(Serialize, Deserialize)]
struct StoredLog {
    /// Each skill that any answer names.
    skills: Vec<Skill>,
    rounds: Vec<StoredRound>,
}

impl Serialize for AnswerLog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredLog::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnswerLog {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredLog::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

impl From<&AnswerLog> for StoredLog {
    fn from(log: &AnswerLog) -> Self {
        let (mut skills, mut places) = (Vec::new(), BySkill::<Option<Place>>::default());
        let mut place = |&skill: &Skill| {
            *places.entry(skill).get_or_insert_with(|| {
                skills.push(skill);
                skills.len() - 1
            })
        };
        let mut store = |answer: &Answer| {
            (
                answer.skills.iter().map(&mut place).collect(),
                answer.practises.as_ref().map(&mut place),
                answer.build.operation.map(|operator| operator as Place),
                answer.build.steps,
                answer.build.has_choices,
                answer.outcome as Place,
                answer.time,
                answer.adult_time,
            )
        };
        let mut rounds = Vec::new();
        for round in log.0.iter() {
            let RoundHeading { day, rules_key, trains_for, score } = round.heading.clone();
            let answers = round.answers.iter().map(&mut store).collect();
            rounds.push((day.to_string(), rules_key, trains_for, score, answers));
        }
        Self { skills, rounds }
    }
}

impl TryFrom<StoredLog> for AnswerLog {
    type Error = &'static str;

    fn try_from(stored: StoredLog) -> Result<Self, Self::Error> {
        let mut rounds = VecDeque::new();
        for (day, rules_key, trains_for, score, answers) in stored.rounds {
            let day = day.parse().or(Err(DAMAGED))?;
            let answers = answers.into_iter().map(|answer| read(answer, &stored.skills));
            rounds.push_back(LoggedRound {
                heading: RoundHeading { day, rules_key, trains_for, score },
                answers: answers.collect::<Result<_, _>>()?,
            });
        }
        Ok(Self(Arc::new(rounds)))
    }
}

fn read(stored: StoredAnswer, named: &[Skill]) -> Result<Answer, &'static str> {
    fn at<T: Copy>(list: &[T], place: Place) -> Result<T, &'static str> {
        list.get(place).copied().ok_or(DAMAGED)
    }
    let (skills, practises, operation, steps, has_choices, outcome, time, adult_time) = stored;
    let operation = operation.map(|place| at(&Operator::ALL, place)).transpose()?;
    Ok(Answer {
        skills: skills.into_iter().map(|place| at(named, place)).collect::<Result<_, _>>()?,
        practises: practises.map(|place| at(named, place)).transpose()?,
        build: Build { operation, steps, has_choices },
        outcome: at(&OUTCOMES, outcome)?,
        time,
        adult_time,
    })
}
