//! What a round of Train is for.

use super::goal::{Forecast, TestGoal};
use crate::coach::course::Skill;
use crate::coach::model::PlayerModel;
use crate::questions::{Question, QuestionRules};

const ANSWERS_TO_FORECAST: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Aim {
    /// The next steps of the course.
    #[default]
    Course,
    Test(Box<TestGoal>),
    /// Work that was set by this name: some times tables, a stage or a list.
    Set(String, Box<QuestionRules>),
    Skill(Skill),
    /// These questions and others like them, with any weak skill that their round showed.
    Misses(Vec<Question>, Option<Skill>),
}

impl Aim {
    /// How the test that is the goal would go, if enough is known of the player to say.
    pub fn forecast(&self, model: &PlayerModel) -> Option<Forecast> {
        let Self::Test(goal) = self else { return None };
        (model.answers() >= ANSWERS_TO_FORECAST).then(|| goal.forecast(model))
    }
}
