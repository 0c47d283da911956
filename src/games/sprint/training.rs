//! Train is a sprint with patient rules, whose questions a [`Trainer`] chooses as it goes.

use super::game::Sprint;
use super::settings::Rules;
use crate::coach::{Scoring, TestGoal, TrainLength, Trainer};
use crate::engine::{Contest, Millis, Seed};
use crate::questions::{Form, QuestionRules, Source};
use crate::settings::SettingError;

impl Rules {
    pub fn of_train(length: TrainLength) -> Self {
        let (seconds, questions) = match length {
            TrainLength::Minutes(minutes) => (Some(60 * minutes), None),
            TrainLength::Questions(count) => (None, Some(count)),
        };
        // The trainer chooses the questions, so `ask` only lets an answer be a fraction.
        let numbers = vec![Form::Integer, Form::Decimal, Form::Fraction];
        let ask = QuestionRules { operators: 1, numbers, ..QuestionRules::default() };
        Self { seconds, questions, skip: true, hints: true, ask, ..Self::default() }
    }

    /// A sprint under these rules, as a test to train for.
    pub fn as_goal(&self, name: String, rules_key: String) -> TestGoal {
        let scoring = Scoring {
            seconds: self.seconds.map(f64::from),
            questions: self.questions.map(f64::from),
            has_overtime: self.overtime,
            time_for_each: self.question_limit(),
            penalty: self.wrong_penalty.into(),
            second_tries_score: self.retry && self.contest() != Contest::FirstTries,
        };
        TestGoal { name, rules_key, ask: self.ask.clone(), scoring }
    }
}

impl Sprint {
    pub fn trained_by(rules: Rules, seed: Seed, trainer: Trainer) -> Result<Self, SettingError> {
        let mut sprint = Self::new(rules, seed, Source::Seeded)?;
        sprint.teaching.is_trains = true;
        sprint.flow.trainer = Some(trainer.into());
        sprint.flow.ask(Millis::ZERO);
        Ok(sprint)
    }

    /// Whether the answer is picked, not typed. Training for a test with choices has some of each.
    pub fn offers_choices(&self) -> bool {
        let open = self.question();
        open.map_or(self.rules().ask.choices, |question| question.choices().next().is_some())
    }

    /// `None` in a plain sprint, and in a replay, which has the questions that were chosen.
    pub fn trainer(&self) -> Option<&Trainer> {
        self.flow.trainer.as_deref()
    }
}
