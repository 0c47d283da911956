//! Plans for Train: a day's practice, a test to train for, or one skill.

use super::error::{SessionError, refuse};
use super::plan::{Draw, Plan, random_seed};
use crate::coach::{Aim, PlayerModel, Skill, TrainLength, Trainer};
use crate::engine::Seed;
use crate::games::sprint::{self, Sprint};
use crate::games::{AnyRules, Mode, Origin, Round};

/// A skill gets this many questions.
const FOR_A_SKILL: u16 = 20;

impl Plan {
    pub(super) fn of_aim(aim: Aim, length: TrainLength) -> Self {
        let rules = AnyRules::Sprint(sprint::Rules::of_train(length).into());
        Self { aim: Some(aim), ..Self::of_rules(rules) }
    }

    /// Whatever the player needs, or with a `goal`, what would raise their score under its rules.
    pub fn train(
        length: TrainLength,
        goal: Option<Self>,
        seed: Option<Seed>,
    ) -> Result<Self, SessionError> {
        let preset = goal.as_ref().and_then(|goal| goal.preset.clone());
        let (mut aim, mut auto_submit) = (Aim::Course, false);
        if let Some(goal) = goal {
            let AnyRules::Sprint(test) = &goal.rules else {
                return refuse("only a sprint can be trained for");
            };
            let name = preset.clone().unwrap_or_default();
            aim = Aim::Test(test.as_goal(name, goal.rules.key()).into());
            auto_submit = test.auto_submit;
        }
        let rules = sprint::Rules { auto_submit, ..sprint::Rules::of_train(length) };
        Ok(Self {
            preset,
            rules: AnyRules::Sprint(rules.into()),
            draw: seed.map_or(Draw::Random, Draw::Seed),
            ..Self::of_aim(aim, length)
        })
    }

    pub(super) fn deal_train(
        &self,
        model: PlayerModel,
        aim: Aim,
        start: Option<Skill>,
    ) -> Result<Round, SessionError> {
        let AnyRules::Sprint(rules) = self.rules.clone() else {
            return refuse("Train is a sprint");
        };
        let seed = if let Draw::Seed(seed) = self.draw { seed } else { random_seed() };
        let trainer = Trainer::new(model, aim, seed).starting_at(start);
        let remark = trainer.first_forecast().map(|forecast| forecast.summary());
        let origin =
            Origin { seed, mode: Mode::Train, preset: self.preset.clone(), ..Origin::default() };
        Ok(Round { remark, ..Round::new(origin, Sprint::trained_by(*rules, seed, trainer)?) })
    }

    pub fn train_skill(skill: Skill) -> Self {
        Self::of_aim(Aim::Skill(skill), TrainLength::Questions(FOR_A_SKILL))
    }
}
