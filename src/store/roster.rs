//! Renaming and removing players, and moving a game from one to another.

use rusqlite::params;

use super::database::History;
use super::error::HistoryError;
use super::players::{PLAYER, add_alias, find_or_add};
use super::rows::GameId;
use super::save::familiarity;
use crate::games::{Circumstances, Player, Round};

impl History {
    /// False if another player has that name.
    pub fn rename(&self, player: &Player, name: &Player) -> Result<bool, HistoryError> {
        self.write(|connection| {
            let sql = "UPDATE OR IGNORE players SET key = ?2, name = ?3 WHERE id = ?1";
            let owner = find_or_add(connection, player)?;
            add_alias(connection, owner, player)?;
            Ok(connection.execute(sql, params![owner, name.key(), name.to_string()])? > 0)
        })
    }

    /// Removes their games and their other names too, and leaves none of it in the file's bytes.
    pub fn remove(&self, player: &Player) -> Result<(), HistoryError> {
        self.write(|connection| {
            connection
                .execute(&format!("DELETE FROM games WHERE player = {PLAYER}"), [player.key()])?;
            connection.execute("DELETE FROM players WHERE key = ?1", [player.key()])?;
            Ok(())
        })?;
        self.compact()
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
            let owner = find_or_add(connection, player)?;
            add_alias(connection, owner, &Player::default())?;
            Ok(connection.execute(sql, [id, owner])? > 0)
        })
    }
}
