//! Train: a round that follows the course, and chooses each question from the model of its player.

mod aim;
#[cfg(test)]
mod aim_tests;
mod choosing;
mod gains;
mod goal;
#[cfg(test)]
mod goal_tests;
mod learning;
mod length;
mod needs;
mod next_question;
mod placing;
mod pool;
#[cfg(test)]
mod snapshot_tests;
mod test_costs;
#[cfg(test)]
mod tests;
mod trainer;
mod trend;

pub use aim::Aim;
pub use gains::Gain;
#[cfg(test)]
pub use gains::gains;
pub use goal::{Breakdown, Forecast, PartTime, Preparation, TestGoal};
pub use length::TrainLength;
pub use needs::Needs;
pub use test_costs::Scoring;
pub use trainer::{Purpose, Trainer};
