//! What a player really answered, and what can be told from it: counts, what needs work, and what
//! has changed. Nothing here is a prediction.

mod by_skill;
mod comparison;
mod log;
mod luck;
mod needs;
mod stored;
mod tally;
#[cfg(test)]
mod tests;

pub use comparison::Comparison;
pub use log::{Answer, AnswerLog, Build, INSTANT, Outcome, ROUNDS_KEPT, RoundHeading};
pub use luck::TIME_SPREAD;
pub use needs::{LATEST_ANSWERS, Need, RANKED_FOR_A_CLASS, RANKED_FOR_A_PLAYER, Trouble, needs};
pub use tally::{Tally, median_time};
