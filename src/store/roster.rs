//! Renaming and removing players, and moving a game from one to another.

use rusqlite::params;

use super::database::{History, HistoryError};
use super::games::familiarity;
use super::players::{PLAYER, add_alias, enrol};
use super::rows::GameId;
use crate::games::{Circumstances, Player, Round};

impl History {
    /// False if another player has that name.
    pub fn rename(&self, player: &Player, name: &Player) -> Result<bool, HistoryError> {
        self.write(|connection| {
            let sql = "UPDATE OR IGNORE players SET key = ?2, name = ?3 WHERE id = ?1";
            let owner = enrol(connection, player)?;
            add_alias(connection, owner, player)?;
            Ok(connection.execute(sql, params![owner, name.key(), name.to_string()])? > 0)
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
            if is_familiar {
                return Ok(false);
            }
            let owner = enrol(connection, player)?;
            add_alias(connection, owner, &Player::default())?;
            Ok(connection.execute(sql, [id, owner])? > 0)
        })
    }
}
