//! Moving the rounds that a player in a room has played under the wrong name.

use rusqlite::{Connection, params};

use super::columns::Json;
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::last_change::PlayersChange;
use super::players::{PLAYER, add_alias, find_or_add};
use super::rows::GameId;
use crate::games::Player;

/// How the history stood when someone in a room came by their name.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    /// Ids only rise, so every later game has a greater one.
    last_game: GameId,
    /// Whether the name was a player's already.
    was_known: bool,
    /// The games that they had played in the room under another name.
    brought: Vec<GameId>,
}

fn arrival(connection: &Connection, name: &Player) -> Result<Arrival, HistoryFault> {
    let sql = format!("SELECT coalesce(max(id), 0), {PLAYER} IS NOT NULL FROM games");
    let (last_game, was_known) = connection.query_row(&sql, [name.key()], |row| row.try_into())?;
    Ok(Arrival { last_game, was_known, brought: Vec::new() })
}

impl History {
    pub fn arrival(&self, name: &Player) -> Result<Arrival, HistoryError> {
        self.read(|connection| arrival(connection, name))
    }

    /// Gives `to` the games that `from` has had `since` they arrived. If only those made `from` a
    /// player, that player goes. The result is for the next renaming.
    pub fn move_rounds(
        &self,
        from: &Player,
        to: &Player,
        since: &Arrival,
    ) -> Result<Arrival, HistoryError> {
        if from == to {
            return Ok(since.clone());
        }
        let change = PlayersChange::RoomRename { old: from.to_string(), new: to.to_string() };
        self.write_undoably(&change, |connection| {
            let mut next = arrival(connection, to)?;
            let mut played = connection.prepare(&format!(
                "SELECT id FROM games
                 WHERE player = {PLAYER} AND (id > ?2 OR id IN (SELECT value FROM json_each(?3)))"
            ))?;
            let asked = params![from.key(), since.last_game, Json(&since.brought)];
            next.brought = played.query_map(asked, |row| row.get(0))?.collect::<Result<_, _>>()?;
            if next.brought.is_empty() {
                return Ok(next);
            }
            let owner = find_or_add(connection, to)?;
            for &game in &next.brought {
                connection.execute("UPDATE games SET player = ?2 WHERE id = ?1", [game, owner])?;
            }
            // A guest's own copies, which bear the old name, are then known if they are handed in.
            add_alias(connection, owner, from)?;
            if !since.was_known {
                let sql = "DELETE FROM players WHERE key = ?1 AND class IS NULL
                           AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id)";
                connection.execute(sql, [from.key()])?;
            }
            Ok(next)
        })
    }
}
