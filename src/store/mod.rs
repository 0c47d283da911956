//! Past games, in SQLite and in replay files. It knows recordings and summaries, not screens.

mod autosave_file;
mod class;
mod columns;
mod daily;
mod database;
mod duplicates;
mod error;
mod games;
pub mod hand_in_file;
mod import;
mod ladder;
mod migrations;
mod models;
mod parallel;
mod players;
mod preferences;
mod records;
pub mod replay_file;
mod roster;
mod rows;
mod save;
mod scores;
mod time_played;

pub use autosave_file::{AutosaveFile, UnsavedRound};
pub use database::History;
pub use error::HistoryError;
pub use import::ImportResult;
pub use models::KeepSnapshot;
pub use preferences::{OptionsOf, OwnOption, Preferences};
pub use records::RuleSet;
pub use rows::{Filter, GameId, HistoryRow, RoundInfo, SaveResult, SavedRound};
pub use time_played::TimePlayed;

#[cfg(test)]
mod tests;
