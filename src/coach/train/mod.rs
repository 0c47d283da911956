//! Train: a round that follows the course, and chooses each question from the model of its player.

mod aim;
#[cfg(test)]
mod aim_tests;
mod choosing;
mod gains;
mod goal;
mod length;
mod needs;
mod placing;
mod pool;
#[cfg(test)]
mod snapshot_tests;
#[cfg(test)]
mod tests;
mod trainer;

pub use aim::Aim;
pub use gains::Gain;
pub use goal::{Scoring, TestGoal};
pub use length::TrainLength;
pub use needs::Needs;
pub use trainer::{Purpose, Trainer};
