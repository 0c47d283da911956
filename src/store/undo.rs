//! Taking back the last change to the players, and keeping whatever has been played since.

use rusqlite::{Connection, OptionalExtension, params};
use serde_json::Value;

use super::any_row::{self, quoted, sql_value};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::games;
use super::last_change::{self, Differences, EditedPlayer, OwnedRow, PlayersChange};
use super::players::find_or_add;
use super::roster::{forget_empty_classes, id_of, merge, roster};
use crate::games::Player;

pub enum UndoResult {
    NothingToUndo,
    /// A renaming can't be undone, since this old name is now that of a pupil in a class.
    NameTaken(Player),
    Undone(Undone),
}

pub struct Undone {
    pub change: PlayersChange,
    pub removed_games: usize,
    /// How many went back to the player who had them.
    pub returned_games: usize,
    pub removed_players: Vec<Player>,
    /// Those whom the change added, and who have played since.
    pub kept_players: Vec<Player>,
    /// How many games had since been played under a name that is now given back.
    pub joined_games: usize,
    /// Whoever is playing as the first of these is the second again.
    pub renamed: Option<(Player, Player)>,
}

impl History {
    /// What [`Self::undo`] would take back.
    pub fn last_change(&self) -> Result<Option<PlayersChange>, HistoryError> {
        self.read(|connection| Ok(last_change::read(connection)?.map(|(change, _)| change)))
    }

    pub fn undo(&self) -> Result<UndoResult, HistoryError> {
        self.write(|connection| match last_change::read(connection)? {
            Some((change, differences)) => undo(connection, change, &differences),
            None => Ok(UndoResult::NothingToUndo),
        })
    }
}

fn undo(
    connection: &Connection,
    change: PlayersChange,
    differences: &Differences,
) -> Result<UndoResult, HistoryFault> {
    let (mut joined_games, mut renamed) = (0, None);
    if let PlayersChange::Rename { old, new } = &change {
        let (old, new) = (Player::stored(old), Player::stored(new));
        // Whoever has played under the old name since is taken for the same person.
        if old != new
            && let Some(namesake) = roster(connection)?.member(&old)
        {
            if namesake.class.is_some() {
                return Ok(UndoResult::NameTaken(old));
            }
            merge(connection, &old, &new)?;
            joined_games = namesake.games;
        }
        renamed = Some((new, old));
    }
    // The device that was renamed must not go on opening the other pupil's record.
    if let PlayersChange::RoomRename { new, .. } = &change {
        let sql = "DELETE FROM devices WHERE player = ?1";
        connection.execute(sql, [id_of(connection, &Player::stored(new))?])?;
    }
    let (removed_games, returned_games) = restore_rows(connection, differences)?;

    let chosen_before = chosen(connection)?;
    for player in &differences.edited_players {
        restore_player(connection, player)?;
    }
    // A merge hands the choice of who is playing to the player who stays, and it now goes back.
    if let PlayersChange::Merge { from, into } = &change
        && chosen(connection)? != chosen_before
    {
        let (from, into) = (Player::stored(from), Player::stored(into));
        connection.execute("UPDATE players SET chosen = (key = ?1)", [from.key()])?;
        renamed = Some((into, from));
    }

    let (mut removed_players, mut kept_players) = (Vec::new(), Vec::new());
    for player in differences.added_players.iter().map(|name| Player::stored(name)) {
        let sql = "DELETE FROM players
                   WHERE key = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id)";
        if connection.execute(sql, [player.key()])? > 0 {
            removed_players.push(player);
        } else if id_of(connection, &player)?.is_some() {
            kept_players.push(player);
        }
    }
    forget_empty_classes(connection)?;
    last_change::forget(connection)?;
    Ok(UndoResult::Undone(Undone {
        change,
        removed_games,
        returned_games,
        removed_players,
        kept_players,
        joined_games,
        renamed,
    }))
}

fn chosen(connection: &Connection) -> rusqlite::Result<Option<i64>> {
    connection.query_row("SELECT id FROM players WHERE chosen", [], |row| row.get(0)).optional()
}

/// Puts back the games, stars and aliases. Gives how many games it removed, and how many it gave back.
fn restore_rows(
    connection: &Connection,
    differences: &Differences,
) -> Result<(usize, usize), HistoryFault> {
    let id = |name: &str| find_or_add(connection, &Player::stored(name));
    let (mut removed, mut returned) = (0, differences.deleted_games.len());
    // A star that they have truly won since is stored again when their stars are next looked at.
    for name in &differences.receivers {
        let sql = "DELETE FROM stars WHERE game IN (SELECT id FROM games WHERE player = ?1)";
        connection.execute(sql, [id(name)?])?;
    }
    for &game in &differences.added_games {
        games::delete(connection, game)?;
        removed += connection.changes() as usize;
    }
    for OwnedRow { owner, row } in &differences.added_aliases {
        let sql = "DELETE FROM aliases WHERE player = ?1 AND key = ?2";
        connection.execute(sql, params![id(owner)?, row.get("key").map(sql_value)])?;
    }
    let deleted =
        [("aliases", &differences.deleted_aliases), ("games", &differences.deleted_games)];
    for (table, rows) in deleted {
        for OwnedRow { owner, row } in rows {
            let mut row = row.clone();
            row.insert("player".into(), id(owner)?.into());
            any_row::insert(connection, table, &row)?;
        }
    }
    for recording in &differences.deleted_recordings {
        any_row::insert(connection, "recordings", recording)?;
    }
    for (game, stage) in &differences.stars {
        let sql =
            "INSERT OR IGNORE INTO stars (game, stage) SELECT id, ?2 FROM games WHERE id = ?1";
        connection.prepare_cached(sql)?.execute(params![game, stage])?;
    }
    let mut give_back = connection.prepare("UPDATE games SET player = ?2 WHERE id = ?1")?;
    for (name, games) in &differences.moved_games {
        let owner = id(name)?;
        for &game in games {
            returned += give_back.execute([game, owner])?;
        }
    }
    Ok((removed, returned))
}

/// Puts back each of their details, unless it has been changed again since.
fn restore_player(connection: &Connection, player: &EditedPlayer) -> Result<(), HistoryFault> {
    let id = find_or_add(connection, &Player::stored(&player.name))?;
    for (column, before) in &player.before {
        let after = player.after.get(column).unwrap_or(&Value::Null);
        if before != after {
            // Their tablet must not let them into the room of a class that they have left.
            if column == "class" {
                connection.execute("DELETE FROM devices WHERE player = ?1", [id])?;
            }
            let column = quoted(column);
            let sql = format!("UPDATE players SET {column} = ?2 WHERE id = ?1 AND {column} IS ?3");
            let values = params![id, sql_value(before), sql_value(after)];
            connection.prepare_cached(&sql)?.execute(values)?;
        }
    }
    Ok(())
}
