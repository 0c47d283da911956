//! Taking in rounds that were played on another machine, each only once.

use rusqlite::Connection;

use super::database::History;
use super::duplicates::keep_best_copy;
use super::error::{HistoryError, HistoryFault};
use super::last_change;
use super::players::{add_alias, find_or_add};
use super::rows::{GameId, RoundInfo};
use super::save::{familiarity, insert};
use crate::games::{NoRecord, Round};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportResult {
    Added(GameId),
    /// The history had it before, as this game.
    Already(GameId),
}

fn import(
    connection: &Connection,
    round: &Round,
    info: &RoundInfo,
) -> Result<ImportResult, HistoryFault> {
    if let Some(id) = keep_best_copy(connection, round, info, true)? {
        return Ok(ImportResult::Already(id));
    }
    let id = insert_imported(connection, round, info)?;
    if let Some(name) = info.played_as.as_ref().filter(|name| **name != info.player) {
        last_change::add_later_game(connection, id, name)?;
    }
    Ok(ImportResult::Added(id))
}

/// Adds `round` to its player's games, where it sets no record.
pub(super) fn insert_imported(
    connection: &Connection,
    round: &Round,
    info: &RoundInfo,
) -> Result<GameId, HistoryFault> {
    let known = familiarity(connection, &info.player, round)?.gives_away(round);
    let owner = find_or_add(connection, &info.player)?;
    if let Some(alias) = info.played_as.as_ref().filter(|name| **name != info.player) {
        add_alias(connection, owner, alias)?;
    }
    insert(connection, owner, round, info, Some(NoRecord::Imported), known)
}

impl History {
    /// Stores all of `rounds` that are new, or none of them. They set no records.
    pub fn import(&self, rounds: &[(Round, RoundInfo)]) -> Result<Vec<ImportResult>, HistoryError> {
        self.write(|connection| {
            rounds.iter().map(|(round, info)| import(connection, round, info)).collect()
        })
    }
}
