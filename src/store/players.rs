//! Who plays here, and what they last chose on the title screen.

use rusqlite::{Connection, OptionalExtension, params};

use super::columns::Json;
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::preferences::Preferences;
use crate::games::Player;

/// The id of the player whose key is the first parameter.
pub(super) const PLAYER: &str = "(SELECT id FROM players WHERE key = ?1)";

/// Adds `player` if they are new, and gives their id.
pub(super) fn find_or_add(connection: &Connection, player: &Player) -> Result<i64, HistoryFault> {
    let sql = "INSERT INTO players (key, name) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
    connection.execute(sql, [player.key(), player.to_string()])?;
    Ok(connection.query_row(&format!("SELECT {PLAYER}"), [player.key()], |row| row.get(0))?)
}

/// Notes that games of the player whose id is `owner` have gone by the name `alias`.
pub(super) fn add_alias(
    connection: &Connection,
    owner: i64,
    alias: &Player,
) -> Result<(), HistoryFault> {
    let sql = "INSERT INTO aliases (key, player) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
    Ok(connection.execute(sql, params![alias.key(), owner]).map(drop)?)
}

impl History {
    /// `named`, or else the player last chosen, as their name is stored, with their preferences.
    pub fn find_player(
        &self,
        named: Option<&Player>,
    ) -> Result<Option<(Player, Preferences)>, HistoryError> {
        self.read(|connection| {
            let sql = "SELECT name, choice FROM players WHERE key = ?1 OR (?2 AND chosen)
                       ORDER BY chosen DESC";
            let key = named.cloned().unwrap_or_default().key();
            let found = connection.query_row(sql, params![key, named.is_none()], |row| {
                Ok((row.get::<_, String>(0)?, row.get::<_, Option<Json<Preferences>>>(1)?))
            });
            Ok(found.optional()?.map(|(name, preferences)| {
                (Player::stored(&name), preferences.map(|json| json.0).unwrap_or_default())
            }))
        })
    }

    /// Makes `player` the one who plays when no name is given.
    pub fn choose_player(&self, player: &Player) -> Result<(), HistoryError> {
        self.write(|connection| {
            find_or_add(connection, player)?;
            connection.execute("UPDATE players SET chosen = (key = ?1)", [player.key()])?;
            Ok(())
        })
    }

    /// Everyone whose preferences were last stored by an earlier release.
    pub fn preferences_of_earlier_releases(
        &self,
    ) -> Result<Vec<(Player, Preferences)>, HistoryError> {
        self.read(|connection| {
            let sql = r#"SELECT name, choice FROM players WHERE choice NOT LIKE '%"own_options"%'"#;
            let mut everyone = connection.prepare(sql)?;
            let rows = everyone.query_map([], |row| {
                Ok((Player::stored(&row.get::<_, String>(0)?), row.get::<_, Json<_>>(1)?.0))
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn remember_preferences(&self, all: &[(Player, Preferences)]) -> Result<(), HistoryError> {
        self.write(|connection| {
            for (player, preferences) in all {
                find_or_add(connection, player)?;
                let sql = "UPDATE players SET choice = ?2 WHERE key = ?1";
                connection.execute(sql, params![player.key(), Json(preferences)])?;
            }
            Ok(())
        })
    }
}
