//! Past games, in SQLite and in replay files. It knows recordings and summaries, not screens.

mod any_row;
mod autosave_file;
mod class;
mod columns;
mod daily;
mod database;
mod devices;
mod duplicates;
mod error;
mod games;
pub mod hand_in_file;
mod homework;
mod import;
mod ladder;
mod last_change;
mod marks;
mod mend;
mod migrations;
mod models;
mod move_rounds;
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
mod undo;

pub use autosave_file::{AutosaveFile, UnsavedRound};
pub use database::History;
pub use devices::ClassLink;
pub use error::{HistoryError, HistoryFault};
pub use homework::{FiledRound, HomeworkImport};
pub use import::ImportResult;
pub use mend::Mended;
pub use models::KeepSnapshot;
pub use move_rounds::Arrival;
pub use parallel::in_shares;
pub use preferences::{OptionsOf, OwnOption, Preferences};
pub use records::RuleSet;
pub use rows::{Filter, GameId, HistoryRow, RoundInfo, SaveResult, SavedRound};
pub use time_played::TimePlayed;
pub use undo::{UndoResult, Undone};

#[cfg(test)]
mod tests;
