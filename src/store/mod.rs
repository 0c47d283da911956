//! Past games, in SQLite and in replay files. It knows recordings and summaries, not screens.

mod columns;
mod database;
mod games;
mod players;
mod records;
pub mod replay_file;
mod rows;

pub use database::{History, HistoryError};
pub use players::Choice;
pub use records::RuleSet;
pub use rows::{Filing, Filter, GameId, Listed, Past, Saved};

#[cfg(test)]
mod tests;
