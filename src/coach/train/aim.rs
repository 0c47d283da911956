//! What a round of Train is for.

use super::goal::TestGoal;
use crate::coach::course::Skill;
use crate::questions::{Question, QuestionRules};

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
