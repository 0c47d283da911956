//! Past games, in SQLite and in replay files. It knows recordings and summaries, not screens.

mod columns;
mod database;
mod games;
mod player;
mod players;
mod records;
pub mod replay_file;

pub use database::{History, Trouble};
pub use games::{Entry, GameId, Past, Saved};
pub use player::Player;
pub use players::Choice;
pub use records::RuleSet;

#[cfg(test)]
mod tests;
