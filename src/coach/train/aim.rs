//! What a round of Train is for.

use super::goal::TestGoal;
use crate::coach::course::Skill;
use crate::questions::QuestionRules;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Aim {
    /// The next steps of the course.
    #[default]
    Course,
    Test(Box<TestGoal>),
    /// Work that was set by this name: some times tables, a stage or a list.
    Set(String, Box<QuestionRules>),
    Skill(Skill),
}
