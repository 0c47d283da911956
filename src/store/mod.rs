//! Past games, in SQLite and in replay files. It knows recordings and summaries, not screens.

mod choice;
mod class;
mod columns;
mod daily;
mod database;
mod error;
mod games;
mod import;
mod ladder;
mod migrations;
mod players;
mod records;
pub mod replay_file;
mod roster;
mod rows;
mod save;
mod scores;
mod visitors;

pub use choice::{Choice, ChosenTheme, Format};
pub use database::History;
pub use error::HistoryError;
pub use import::{Arrival, Taken};
pub use records::{Recent, RuleSet};
pub use rows::{Filter, GameId, HistoryRow, RoundInfo, SaveResult, SavedRound};

#[cfg(test)]
mod tests;
