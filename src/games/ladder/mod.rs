//! The ladder: stages in worlds, the stars that rounds earn, what those open, and the rank.

mod climb;
mod goal;
mod lesson;
mod rank;
mod smaller_step;
mod stage;
mod stage_result;
#[cfg(test)]
pub mod tests;
mod train_result;

pub use climb::{Climb, Rung, StageHistory};
pub use goal::{Goal, MOST_STARS, StageLength};
pub use lesson::Lesson;
pub use smaller_step::smaller_step;
pub use stage::{Ladder, Stage};
pub use stage_result::{NextRound, StageResult};
pub use train_result::TrainResult;
