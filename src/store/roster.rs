//! Renaming and removing players, and moving a game from one to another.

use rusqlite::params;

use super::database::{History, HistoryError};
use super::games::familiarity;
use super::players::{PLAYER, enrol};
use super::rows::GameId;
use crate::games::{Circumstances, Player, Round};

impl History {
    /// False if another player has that name.
    pub fn rename(&self, player: &Player, name: &Player) -> Result<bool, HistoryError> {
        self.write(|connection| {
            let sql = "UPDATE OR IGNORE players SET key = ?2, name = ?3 WHERE id = ?1";
            Ok(connection
                .execute(sql, params![enrol(connection, player)?, name.key(), name.to_string()])?
                > 0)
        })
    }

    /// Removes their games too.
    pub fn remove(&self, player: &Player) -> Result<(), HistoryError> {
        self.write(|connection| {
            connection
                .execute(&format!("DELETE FROM games WHERE player = {PLAYER}"), [player.key()])?;
            connection.execute("DELETE FROM players WHERE key = ?1", [player.key()])?;
            Ok(())
        })
    }

    /// Moves `round`, which is saved as `id`, to `player`. False, with nothing moved, if they have
    /// had its seed or secret, since it could then be no record of theirs.
    pub fn sign(&self, id: GameId, round: &Round, player: &Player) -> Result<bool, HistoryError> {
        self.write(|connection| {
            let sql = "UPDATE games SET player = ?2 WHERE id = ?1";
            let is_familiar =
                Circumstances::of(round, familiarity(connection, player, round)?, false).familiar;
            Ok(!is_familiar && connection.execute(sql, [id, enrol(connection, player)?])? > 0)
        })
    }
}
