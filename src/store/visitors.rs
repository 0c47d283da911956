//! The rounds of those who played on another machine, kept apart from this machine's players.

use rusqlite::Connection;

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::players::PLAYER;
use super::rows::{GameId, RoundInfo};
use super::save::insert;
use crate::games::{NoRecord, Player, Round};

/// A folded name has no capitals, so nothing that looks up a player can find a visitor.
pub(super) fn key(visitor: &Player) -> String {
    format!("VISITOR {}", visitor.key())
}

/// Adds `round` to the games of the visitor that `info` names.
pub(super) fn keep(
    connection: &Connection,
    round: &Round,
    info: RoundInfo,
) -> Result<GameId, HistoryFault> {
    let sql = "INSERT INTO players (key, name, visitor) VALUES (?1, ?2, 1) ON CONFLICT DO NOTHING";
    let key = key(info.player);
    connection.execute(sql, [&key, &info.player.to_string()])?;
    let owner = connection.query_row(&format!("SELECT {PLAYER}"), [key], |row| row.get(0))?;
    insert(connection, owner, round, info, Some(NoRecord::Visitor), false)
}

impl History {
    pub fn keep_visitor(&self, round: &Round, info: RoundInfo) -> Result<(), HistoryError> {
        self.write(|connection| keep(connection, round, info).map(drop))
    }
}
