//! The model of a player, what to ask them next, their slips, and methods. It reads [`Turn`]s,
//! whichever game they came from.

mod answers;
mod columns;
mod course;
mod methods;
mod model;
pub mod pictures;
mod review;
mod slip;
mod train;
mod turn;
mod walkthrough;

pub use answers::{
    Answer, Comparison, LATEST_ANSWERS, Need, RANKED_FOR_A_CLASS, RANKED_FOR_A_PLAYER,
    RoundHeading, Tally, Trouble, median_time, needs,
};
pub use course::{LARGEST_TABLE, Skill};
pub use methods::{Explanation, Method, Taught, explain, rule_out_choices};
#[cfg(test)]
pub use model::Difficulty;
pub use model::{CourseRecord, Mastery, PlayerModel, SkillStatus};
pub use review::{Reviewed, review, to_practise};
pub use slip::Slip;
pub use train::{
    Aim, Breakdown, Forecast, Gain, Needs, PartTime, Preparation, Purpose, Scoring, TestGoal,
    TrainLength, Trainer,
};
pub use turn::{Close, Miss, Turn};
pub use walkthrough::{Slide, Walkthrough};
