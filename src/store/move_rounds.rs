//! Moving the rounds that a player in a room has played under the wrong name.

use rusqlite::params;

use super::database::History;
use super::error::HistoryError;
use super::players::{PLAYER, add_alias, find_or_add};
use super::rows::GameId;
use crate::games::Player;

/// How the history stood when a name came into a room.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival {
    /// Ids only rise, so every later game has a greater one.
    pub last_game: GameId,
    /// Whether the name was a player's already.
    pub was_known: bool,
}

impl History {
    pub fn arrival(&self, name: &Player) -> Result<Arrival, HistoryError> {
        self.read(|connection| {
            let sql = format!("SELECT coalesce(max(id), 0), {PLAYER} IS NOT NULL FROM games");
            let (last_game, was_known) =
                connection.query_row(&sql, [name.key()], |row| row.try_into())?;
            Ok(Arrival { last_game, was_known })
        })
    }

    /// Gives `to` the games that `from` has had `since` they arrived. If only those made `from` a
    /// player, that player goes.
    pub fn move_rounds(
        &self,
        from: &Player,
        to: &Player,
        since: Arrival,
    ) -> Result<(), HistoryError> {
        if from == to {
            return Ok(());
        }
        self.write(|connection| {
            let played = format!("games WHERE player = {PLAYER} AND id > ?2");
            let any = format!("SELECT EXISTS (SELECT 1 FROM {played})");
            if !connection.query_row(&any, params![from.key(), since.last_game], |row| {
                row.get::<_, bool>(0)
            })? {
                return Ok(());
            }
            let owner = find_or_add(connection, to)?;
            let sql = format!("UPDATE games SET player = ?3 WHERE id IN (SELECT id FROM {played})");
            connection.execute(&sql, params![from.key(), since.last_game, owner])?;
            // A guest's own copies, which bear the old name, are then known if they are handed in.
            add_alias(connection, owner, from)?;
            if !since.was_known {
                let sql = "DELETE FROM players WHERE key = ?1 AND class IS NULL
                           AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id)";
                connection.execute(sql, [from.key()])?;
            }
            Ok(())
        })
    }
}
