//! Train: a round that chooses each question from the model of its player.

mod gains;
mod goal;
mod length;
mod next_question;
mod pool;
#[cfg(test)]
mod snapshot_tests;
#[cfg(test)]
mod tests;
mod trainer;

pub use gains::Gain;
pub use goal::{Scoring, TestGoal};
pub use length::TrainLength;
pub use next_question::Part;
pub use trainer::{Aim, Trainer};
