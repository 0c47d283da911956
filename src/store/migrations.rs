//! Telling which version of the history a file is, and bringing it up to date.

use std::collections::HashSet;

use rusqlite::{Connection, params};

use super::error::HistoryFault;
use crate::games::Player;

/// Entry `n` takes a file from version `n` to the next. Never edit one that has been released.
const MIGRATIONS: [&str; 4] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];

pub(super) const LATEST_VERSION: usize = MIGRATIONS.len();

/// "RCKN": marks the file as ours.
const APPLICATION_ID: i32 = 0x5243_4b4e;

/// Takes a file from `version` to the latest. The caller holds a transaction.
pub(super) fn migrate(connection: &Connection, version: usize) -> Result<(), HistoryFault> {
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        if from == 2 {
            rename_visitors(connection)?;
        }
        connection.execute_batch(migration)?;
    }
    if pragma::<usize>(connection, "user_version")? != LATEST_VERSION {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", LATEST_VERSION)?;
    }
    Ok(())
}

/// Gives an empty file the tables that `version` had.
pub(super) fn create(connection: &Connection, version: usize) -> Result<(), HistoryFault> {
    for migration in &MIGRATIONS[..version] {
        connection.execute_batch(migration)?;
    }
    Ok(())
}

/// Version 2 kept the guests of a race apart from its players. Each becomes a player called
/// `Ada (visitor)`, or `Ada 2 (visitor)` if that is taken, with a long name cut to leave room.
fn rename_visitors(connection: &Connection) -> Result<(), HistoryFault> {
    let players: Vec<(i64, String, String, bool)> = connection
        .prepare("SELECT id, key, name, visitor FROM players ORDER BY id")?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    let mut taken: HashSet<String> = players.iter().map(|(_, key, ..)| key.clone()).collect();
    for (id, _, name, _) in players.iter().filter(|(.., is_visitor)| *is_visitor) {
        let old_name = Player::stored(name);
        let endings = (1..).map(|number| match number {
            1 => " (visitor)".into(),
            _ => format!(" {number} (visitor)"),
        });
        let mut names = endings.map(|ending| old_name.ending_in(&ending));
        let name = names.find(|name| taken.insert(name.key())).unwrap_or_default();
        let rename = "UPDATE players SET key = ?2, name = ?3 WHERE id = ?1";
        connection.execute(rename, params![id, name.key(), name.to_string()])?;
        // So that a file of one of their rounds is still known when it is imported.
        let alias = "INSERT OR IGNORE INTO aliases (key, player) VALUES (?1, ?2)";
        connection.execute(alias, params![old_name.key(), id])?;
    }
    Ok(())
}

fn pragma<T: rusqlite::types::FromSql>(
    connection: &Connection,
    name: &str,
) -> Result<T, HistoryFault> {
    Ok(connection.pragma_query_value(None, name, |row| row.get(0))?)
}

/// The file's format version; 0 if it is still empty.
pub(super) fn version(connection: &Connection) -> Result<usize, HistoryFault> {
    let version: usize = pragma(connection, "user_version")?;
    let owner: i32 = pragma(connection, "application_id")?;
    match version {
        _ if version > LATEST_VERSION => Err(HistoryFault::Newer(version)),
        1.. if owner == APPLICATION_ID => Ok(version),
        0 if pragma::<i64>(connection, "schema_version")? == 0 => Ok(0),
        0 if owner == 0 => restored_version(connection),
        _ => Err(HistoryFault::Damaged),
    }
}

/// `sqlite3 .dump` leaves out the version and the application id. A file restored from one is
/// known by comparing its columns with those of each version in turn.
fn restored_version(connection: &Connection) -> Result<usize, HistoryFault> {
    let columns = |connection: &Connection| -> rusqlite::Result<Option<String>> {
        let sql = "SELECT group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name, c.cid)
                   FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
                   WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'";
        connection.query_row(sql, [], |row| row.get(0))
    };
    let found = columns(connection)?;
    let model = Connection::open_in_memory()?;
    for (version, migration) in (1..).zip(MIGRATIONS) {
        model.execute_batch(migration)?;
        if columns(&model)? == found {
            return Ok(version);
        }
    }
    Err(HistoryFault::Damaged)
}
