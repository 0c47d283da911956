//! What is built on all the games: a round of any of them, its recording, and its records.

pub mod ghost;
pub mod list;
pub mod progress;
pub mod record;
pub mod recording;
pub mod replay;
pub mod round;
pub mod star_marks;
#[cfg(test)]
mod star_marks_tests;
pub mod targets;
#[cfg(test)]
mod tests;
