//! What the evidence says about a player: which skills are weak, and which facts are known.

mod diagnosis;
mod heat;
mod memory;
mod misses;
mod odds;
mod pace;
mod picture;
mod sample;
mod size;
#[cfg(test)]
pub mod tests;

pub use diagnosis::ENOUGH_QUESTIONS;
pub use heat::Heat;
pub use picture::{Knowledge, Lesson, Mastery, WEIGHED_ANSWERS};
