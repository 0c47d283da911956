//! One model of a player: for any question, the chance that they get it right first time and how
//! long they will take.
//!
//! `difficulty` says how hard a question is for people in general, `player` learns how one player
//! differs from that, and `mastery` turns what it has learnt into verdicts.

mod answered;
mod course_record;
mod difficulty;
mod mastery;
mod memory;
mod player;
mod rating;
#[cfg(test)]
pub mod tests;

pub use course_record::{CourseRecord, MOST_LEARNING, SkillStatus};
pub use difficulty::{Difficulty, FLUENT_SLOWNESS};
pub use mastery::Mastery;
pub use player::PlayerModel;
pub use rating::log_odds;
