//! Between the front ends and everything else: a request, the settings, the history, the date and
//! entropy go in, a game comes out, and every ending is saved.

mod coaching;
mod command;
#[cfg(test)]
mod daily_tests;
mod error;
mod hand_in;
mod import;
mod ladder;
mod launch;
mod past;
mod plan;
mod players;
mod racing;
pub mod remarks;
mod rematch;
mod request;
mod scores;
mod sheet;
mod state;
mod statistics;
#[cfg(test)]
pub mod tests;
mod visitors;

pub use coaching::SKILL_ROUNDS;
pub use error::SessionError;
pub use hand_in::Byline;
pub use import::Imported;
pub use past::GameRef;
pub use plan::{Launch, Plan, today};
pub use players::Profile;
pub use racing::Haunting;
pub use rematch::{can_practise, can_race};
pub use request::Request;
pub use sheet::Sheet;
pub use state::{SAVE_PATIENCE, Session};
pub use statistics::Statistics;
