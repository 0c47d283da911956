//! Recording what a merge, a renaming, a move or an import did, so that `undo.rs` can take it back.
//!
//! The record comes from comparing the history before and after, so no change needs code of its own
//! to be undone.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use super::any_row::{self, AnyRow};
use super::columns::Json;
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::rows::GameId;
use crate::engine::text::printable;
use crate::games::Player;

/// What can be undone. The names are as they were stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayersChange {
    Merge { from: String, into: String },
    Rename { old: String, new: String },
    RoomRename { old: String, new: String },
    ClassMove { from: String, to: String },
    ClassList,
    Homework,
}

/// Finishes the sentence "Undo …".
impl fmt::Display for PlayersChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&match self {
            Self::Merge { from, into } => format!("the merge of {from} into {into}"),
            Self::Rename { old, new } => format!("the renaming of {old} to {new}"),
            Self::RoomRename { old, new } => format!("the renaming of {old} to {new} in a room"),
            Self::ClassMove { from, to } => format!("the move of {from} to {to}"),
            Self::ClassList => "the import of a class list".into(),
            Self::Homework => "the import of homework".into(),
        }))
    }
}

/// What a change did. Players go by name here, since a deleted player's id may be given out again.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Differences {
    pub added_players: Vec<String>,
    pub edited_players: Vec<EditedPlayer>,
    pub added_aliases: Vec<OwnedRow>,
    pub deleted_aliases: Vec<OwnedRow>,
    pub added_games: Vec<GameId>,
    /// The games that were given to someone else, under the name of the player who had them.
    pub moved_games: BTreeMap<String, Vec<GameId>>,
    pub deleted_games: Vec<OwnedRow>,
    pub deleted_recordings: Vec<AnyRow>,
    /// The players who were given games, which may win them stars that aren't theirs.
    pub receivers: Vec<String>,
    /// The stars that their games and the deleted games had before.
    pub stars: Vec<(GameId, String)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct EditedPlayer {
    pub name: String,
    pub before: AnyRow,
    /// Empty if they were merged away.
    pub after: AnyRow,
}

/// A row that belongs to a player, without its `player` column.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct OwnedRow {
    pub owner: String,
    pub row: AnyRow,
}

/// The rows of `table`, each with the id of its player.
fn rows_by_player(connection: &Connection, table: &str) -> rusqlite::Result<Vec<(i64, AnyRow)>> {
    let mut query = connection.prepare(&format!("SELECT * FROM {table}"))?;
    let rows = query.query_map([], |row| {
        let mut cells = any_row::read(row)?;
        cells.remove("player");
        Ok((row.get("player")?, cells))
    })?;
    rows.collect()
}

/// The players and their other names, at one moment.
struct Everyone {
    /// The name and the row of each, by id.
    players: BTreeMap<i64, (String, AnyRow)>,
    aliases: HashSet<(i64, AnyRow)>,
}

impl Everyone {
    fn now(connection: &Connection) -> rusqlite::Result<Self> {
        let mut query = connection.prepare("SELECT * FROM players")?;
        let players = query
            .query_map([], |row| Ok((row.get("id")?, (row.get("name")?, any_row::read(row)?))))?;
        let aliases = rows_by_player(connection, "aliases")?.into_iter().collect();
        Ok(Self { players: players.collect::<Result<_, _>>()?, aliases })
    }
}

/// Games are too many to compare, so these note what happens to those up to the id `last`. They go
/// when the connection closes.
fn watch_games(connection: &Connection, last: GameId) -> rusqlite::Result<()> {
    connection.execute_batch(&format!(
        "CREATE TEMP TABLE moved_games (id INTEGER PRIMARY KEY, player INTEGER);
         CREATE TEMP TRIGGER on_move AFTER UPDATE OF player ON games WHEN old.id <= {last} BEGIN
             INSERT OR IGNORE INTO moved_games VALUES (old.id, old.player);
         END;
         CREATE TEMP TABLE deleted_games AS SELECT * FROM games LIMIT 0;
         CREATE TEMP TABLE deleted_recordings AS SELECT * FROM recordings LIMIT 0;
         CREATE TEMP TABLE stars_before AS SELECT * FROM stars;
         CREATE TEMP TRIGGER on_delete BEFORE DELETE ON games WHEN old.id <= {last} BEGIN
             INSERT INTO deleted_games SELECT * FROM games WHERE id = old.id;
             INSERT INTO deleted_recordings SELECT * FROM recordings WHERE game = old.id;
         END;"
    ))
}

fn differences(
    connection: &Connection,
    before: &Everyone,
    last_game: GameId,
) -> rusqlite::Result<Differences> {
    let (after, mut found) = (Everyone::now(connection)?, Differences::default());
    let name = |id: i64| {
        let player = after.players.get(&id).or(before.players.get(&id));
        player.map(|(name, _)| name.clone()).unwrap_or_default()
    };
    let owned = |(player, row): &(i64, AnyRow)| OwnedRow { owner: name(*player), row: row.clone() };
    for (&id, (_, row)) in &before.players {
        let after = after.players.get(&id).map(|(_, row)| row.clone()).unwrap_or_default();
        if after != *row {
            found.edited_players.push(EditedPlayer { name: name(id), before: row.clone(), after });
        }
    }
    let added_players = after.players.keys().filter(|id| !before.players.contains_key(id));
    found.added_players = added_players.map(|&id| name(id)).collect();
    found.added_aliases = after.aliases.difference(&before.aliases).map(owned).collect();
    found.deleted_aliases = before.aliases.difference(&after.aliases).map(owned).collect();
    found.deleted_games = rows_by_player(connection, "deleted_games")?.iter().map(owned).collect();
    found.deleted_recordings = any_row::select(connection, "SELECT * FROM deleted_recordings")?;
    let mut added = connection.prepare("SELECT id FROM games WHERE id > ?1")?;
    found.added_games =
        added.query_map([last_game], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut moved = connection.prepare("SELECT id, player FROM moved_games")?;
    for row in moved.query_map([], |row| row.try_into())? {
        let (game, player) = row?;
        found.moved_games.entry(name(player)).or_default().push(game);
    }
    let receivers =
        "SELECT DISTINCT player FROM games WHERE id > ?1 OR id IN (SELECT id FROM moved_games)";
    for player in connection.prepare(receivers)?.query_map([last_game], |row| row.get(0))? {
        found.receivers.push(name(player?));
    }
    let mut stars = connection.prepare(&format!(
        "SELECT stars_before.* FROM stars_before LEFT JOIN games ON id = stars_before.game
         WHERE id IS NULL OR player IN ({receivers})"
    ))?;
    found.stars = stars.query_map([last_game], |row| row.try_into())?.collect::<Result<_, _>>()?;
    Ok(found)
}

impl History {
    /// As [`Self::write`], and records `work` as the last change. Work that changes nothing leaves the
    /// record of the change before it.
    pub(super) fn write_undoably<T>(
        &self,
        change: &PlayersChange,
        work: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        self.write(|connection| {
            let before = Everyone::now(connection)?;
            let sql = "SELECT ifnull(max(id), 0) FROM games";
            let last_game = connection.query_row(sql, [], |row| row.get(0))?;
            watch_games(connection, last_game)?;
            let result = work(connection)?;
            let differences = differences(connection, &before, last_game)?;
            if differences != Differences::default() {
                write(connection, change, &differences)?;
            }
            Ok(result)
        })
    }
}

pub(super) fn read(
    connection: &Connection,
) -> Result<Option<(PlayersChange, Differences)>, HistoryFault> {
    let record = connection.query_row("SELECT undo FROM last_change", [], |row| row.get(0));
    Ok(record.optional()?.map(|Json(record)| record))
}

fn write(
    connection: &Connection,
    change: &PlayersChange,
    differences: &Differences,
) -> Result<(), HistoryFault> {
    forget(connection)?;
    connection.execute("INSERT INTO last_change VALUES (?1)", [Json((change, differences))])?;
    Ok(())
}

pub(super) fn forget(connection: &Connection) -> Result<(), HistoryFault> {
    connection.execute("DELETE FROM last_change", [])?;
    Ok(())
}

/// If `played_as` was merged away by the last change, undoing that will give them `game` too.
pub(super) fn add_later_game(
    connection: &Connection,
    game: GameId,
    played_as: &Player,
) -> Result<(), HistoryFault> {
    if let Some((change, mut differences)) = read(connection)?
        && let PlayersChange::Merge { from, .. } = &change
        && Player::stored(from) == *played_as
    {
        differences.moved_games.entry(from.clone()).or_default().push(game);
        write(connection, &change, &differences)?;
    }
    Ok(())
}
