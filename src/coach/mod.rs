//! The model of a player, what to ask them next, their slips, and methods. It reads [`Turn`]s,
//! whichever game they came from.

mod columns;
mod course;
mod methods;
mod model;
pub mod pictures;
mod review;
mod slip;
mod tally;
mod train;
mod turn;
mod walkthrough;

pub use course::{LARGEST_TABLE, Skill};
pub use methods::{Explanation, Method, Taught, explain, rule_out_choices};
#[cfg(test)]
pub use model::{CourseRecord, SkillStatus};
pub use model::{Mastery, PlayerModel};
pub use review::{Reviewed, review, to_practise};
pub use slip::Slip;
pub use tally::{Tallies, Tally};
pub use train::{Aim, Gain, Needs, Purpose, Scoring, TestGoal, TrainLength, Trainer};
pub use turn::{Close, Miss, Turn};
pub use walkthrough::{Slide, Walkthrough};
