//! Past games, in SQLite and in replay files. It knows recordings and summaries, not screens.

mod choice;
mod class;
mod columns;
mod database;
mod games;
mod import;
mod ladder;
mod players;
mod records;
pub mod replay_file;
mod roster;
mod rows;
mod scores;
mod soundness;
mod visitors;

pub use choice::{Choice, ChosenTheme, Format};
pub use database::{History, HistoryError};
pub use import::{Arrival, Taken};
pub use records::{Recent, RuleSet};
pub use rows::{Filter, GameId, HistoryRow, RoundInfo, SaveResult, SavedRound};

#[cfg(test)]
mod tests;
