//! The ladder: stages in worlds, the stars that rounds earn, what those open, and the rank.

mod climb;
mod gain;
mod goal;
mod lesson;
mod rank;
mod stage;
#[cfg(test)]
pub mod tests;

pub use climb::{Climb, Rung};
pub use gain::Gain;
pub use goal::{Goal, Length, MOST_STARS};
pub use lesson::Lesson;
pub use stage::{Ladder, LessonCard, Stage};
