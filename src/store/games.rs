//! Listing, loading and deleting saved games.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::columns::{self, Json, NameColumn, SUMMARY, Shown};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::players::PLAYER;
use super::rows::{Filter, GameId, HistoryRow, SavedRound};
use crate::engine::Seed;
use crate::games::review::Detail;
use crate::games::{Origin, Player, Recording, Replay, Round};

type RoundDetails = Result<Vec<Detail>, HistoryError>;

/// A [`Filter`], given its player's key and its game as the first two parameters.
const FILTER: &str = "(?1 IS NULL OR key = ?1) AND (?2 IS NULL OR game = ?2)";

pub(super) fn select_rows(condition: &str) -> String {
    format!(
        "SELECT {SUMMARY}, games.id AS id, name, played_at, game, rules_key, label, seed, mode, preset,
                daily, stage, bar
         FROM games JOIN players ON players.id = player WHERE {condition}"
    )
}

pub(super) fn history_row(row: &Row) -> rusqlite::Result<HistoryRow> {
    let text = |column| row.get(column).map(|Shown(text)| text);
    let optional = |column| row.get(column).map(|text: Option<Shown>| text.map(|Shown(text)| text));
    Ok(HistoryRow {
        summary: columns::summary(row)?,
        id: row.get("id")?,
        player: text("name")?,
        played_at: text("played_at")?,
        game: row.get::<_, NameColumn<_>>("game")?.0,
        rules_key: text("rules_key")?,
        label: text("label")?,
        origin: Origin {
            seed: row.get::<_, NameColumn<_>>("seed")?.0,
            mode: row.get::<_, NameColumn<_>>("mode")?.0,
            preset: optional("preset")?,
            daily: optional("daily")?,
            stage: row.get::<_, Option<NameColumn<_>>>("stage")?.map(|name| name.0),
        },
        no_record: row.get::<_, Option<NameColumn<_>>>("bar")?.map(|name| name.0),
    })
}

/// The game whose id is `id`, played through. `None` if there is no such game.
pub(super) fn replay(connection: &Connection, id: GameId) -> Result<Option<Replay>, HistoryFault> {
    let sql = "SELECT recording FROM recordings WHERE game = ?1";
    let stored = connection.prepare_cached(sql)?.query_row([id], |row| row.get(0)).optional()?;
    let replay = stored.map(|Json::<Recording>(recording)| recording.replay()).transpose();
    replay.map_err(|why| HistoryFault::BadGame(why.to_string()))
}

pub(super) fn delete(connection: &Connection, id: GameId) -> Result<(), HistoryFault> {
    Ok(connection.execute("DELETE FROM games WHERE id = ?1", [id]).map(drop)?)
}

impl History {
    /// Up to `count` games that pass `filter`, from `newest` back.
    pub fn list(
        &self,
        filter: Filter,
        newest: GameId,
        count: usize,
    ) -> Result<Vec<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&select_rows(&format!(
                "{FILTER} AND games.id <= ?3 ORDER BY games.id DESC LIMIT ?4"
            )))?;
            let values =
                params![filter.player.map(Player::key), filter.game.map(NameColumn), newest, count];
            Ok(query.query_map(values, history_row)?.collect::<Result<_, _>>()?)
        })
    }

    /// The newest game that passes `filter`.
    pub fn last(&self, filter: Filter) -> Result<Option<HistoryRow>, HistoryError> {
        Ok(self.list(filter, GameId::MAX, 1)?.pop())
    }

    /// The games that `player` has played since the start of `day`, oldest first.
    pub fn games_since(&self, player: &Player, day: Date) -> Result<Vec<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let condition = "key = ?1 AND played_at >= ?2 ORDER BY played_at, games.id";
            let mut query = connection.prepare(&select_rows(condition))?;
            let rows = query.query_map([player.key(), day.to_string()], history_row)?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// The round of a race with this seed that `player` saved last.
    pub fn latest_race(&self, player: &Player, seed: Seed) -> Result<Option<Round>, HistoryError> {
        self.read(|connection| {
            let sql = format!(
                "SELECT max(id) FROM games WHERE player = {PLAYER} AND seed = ?2 AND in_race"
            );
            let values = params![player.key(), NameColumn(seed)];
            let Some(id) = connection.query_row(&sql, values, |row| row.get(0))? else {
                return Ok(None);
            };
            Ok(replay(connection, id)?.map(|replay| replay.finished().clone()))
        })
    }

    pub fn listed(&self, id: GameId) -> Result<Option<HistoryRow>, HistoryError> {
        Ok(self.list(Filter::default(), id, 1)?.pop().filter(|row| row.id == id))
    }

    pub fn load(&self, game: &HistoryRow) -> Result<Option<SavedRound>, HistoryError> {
        let replay = self.read(|connection| replay(connection, game.id))?;
        let (player, played_at) = (game.player.clone(), game.played_at.clone());
        Ok(replay.map(|replay| SavedRound { player, played_at, replay }))
    }

    /// The questions of each of `games`, or why they can't be read. `None` for one with no replay.
    pub fn questions_of(
        &self,
        games: &[HistoryRow],
    ) -> Result<Vec<Option<RoundDetails>>, HistoryError> {
        self.read_each(games, |connection, game| {
            let replay = self.with_path(|_| replay(connection, game.id)).transpose();
            Ok(replay.map(|replay| Ok(replay?.finished().details())))
        })
    }

    pub fn delete(&self, id: GameId) -> Result<(), HistoryError> {
        self.write(|connection| delete(connection, id))
    }
}
