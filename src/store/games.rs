//! Saving, listing, loading and deleting games.

use itertools::Itertools;
use rusqlite::{Connection, OptionalExtension, Row, named_params, params};

use super::columns::{Json, NameColumn, SUMMARY, Shown};
use super::database::{History, HistoryError, HistoryFault};
use super::players::PLAYER;
use super::rows::{Filter, GameId, HistoryRow, RoundInfo, SaveResult, SavedRound};
use super::{columns, players, records};
use crate::games::{
    Familiarity, NoRecord, Origin, Player, Recording, Records, Replay, Round, Standing,
};

/// A [`Filter`], given its player's key and its game as the first two parameters.
const FILTER: &str = "(?1 IS NULL OR key = ?1) AND (?2 IS NULL OR game = ?2)";

pub(super) fn select_listed(condition: &str) -> String {
    format!(
        "SELECT {SUMMARY}, games.id AS id, name, played_at, game, rules_key, label, seed, mode, preset,
                daily, stage, bar
         FROM games JOIN players ON players.id = player WHERE {condition}"
    )
}

pub(super) fn listed(row: &Row) -> rusqlite::Result<HistoryRow> {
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

pub(super) fn familiarity(
    connection: &Connection,
    player: &Player,
    round: &Round,
) -> Result<Familiarity, HistoryFault> {
    let sql = format!(
        "SELECT EXISTS (SELECT 1 FROM games INDEXED BY by_seed
                        WHERE player = {PLAYER} AND seed = ?2 AND game = ?3),
                EXISTS (SELECT 1 FROM games WHERE player = {PLAYER} AND secret = ?4)"
    );
    let secret = round.game().playable().memorable_secret();
    let values =
        params![player.key(), NameColumn(round.origin.seed), NameColumn(round.kind()), secret];
    let (seed, had_secret) = connection.query_row(&sql, values, |row| row.try_into())?;
    Ok(Familiarity { seed, secret: secret.and(Some(had_secret)) })
}

/// The latest playing of the same daily as `round` that `player` has set aside.
fn set_aside(
    connection: &Connection,
    player: &Player,
    round: &Round,
) -> Result<Option<(GameId, Recording)>, HistoryFault> {
    if !round.is_daily_secret() {
        return Ok(None);
    }
    let sql = format!(
        "SELECT id, recording FROM games INDEXED BY by_seed JOIN recordings ON recordings.game = id
         WHERE player = {PLAYER} AND seed = ?2 AND games.game = ?3 AND bar = ?4 ORDER BY id DESC"
    );
    let (seed, game) = (NameColumn(round.origin.seed), NameColumn(round.kind()));
    let values = params![player.key(), seed, game, NameColumn(NoRecord::Unfinished)];
    let found = connection.query_row(&sql, values, |row| row.try_into()).optional()?;
    Ok(found.map(|(id, Json(recording))| (id, recording)))
}

fn replay(recording: Recording) -> Result<Replay, HistoryFault> {
    recording.replay().map_err(|why| HistoryFault::BadGame(why.to_string()))
}

fn delete(connection: &Connection, id: GameId) -> Result<(), HistoryFault> {
    Ok(connection.execute("DELETE FROM games WHERE id = ?1", [id]).map(drop)?)
}

/// Adds `round` to the games of the player whose id is `owner`.
pub(super) fn insert(
    connection: &Connection,
    owner: i64,
    round: &Round,
    filing: RoundInfo,
    no_record: Option<NoRecord>,
    known: bool,
) -> Result<GameId, HistoryFault> {
    let (origin, summary) = (&round.origin, round.summary());
    let values = named_params! {
        ":player": owner,
        ":played_at": filing.played_at,
        ":game": NameColumn(round.kind()),
        ":rules_key": round.game().rules().key(),
        ":label": filing.label,
        ":seed": NameColumn(origin.seed),
        ":mode": NameColumn(origin.mode),
        ":preset": origin.preset,
        ":daily": origin.daily,
        ":stage": origin.stage.as_ref().map(NameColumn),
        ":secret": round.game().playable().memorable_secret(),
        ":bar": no_record.map(NameColumn),
        ":known": known,
        ":ending": NameColumn(summary.ending),
        ":score": summary.score.hundredths,
        ":merit": summary.merit.hundredths,
        ":elapsed_ms": summary.elapsed.0,
        ":answers": summary.answers,
        ":attempted": summary.attempted,
        ":correct": summary.correct,
        ":first_try": summary.first_try,
        ":fastest_ms": summary.fastest.map(|time| time.0),
        ":hinted": summary.hinted,
        ":paused": summary.paused,
        ":contest": NameColumn(summary.contest),
        ":reached": summary.reached,
    };
    let names = values.iter().map(|(name, _)| name).join(", ");
    let columns = names.replace(':', "");
    connection.execute(&format!("INSERT INTO games ({columns}) VALUES ({names})"), values)?;
    let id = connection.last_insert_rowid();
    connection.execute(
        "INSERT INTO recordings (game, tallies, recording) VALUES (?, ?, ?)",
        params![id, round.tallies().map(Json), Json(Recording::of(round))],
    )?;
    Ok(id)
}

impl History {
    /// Stores a round whose play has stopped, in place of any start of it that was set aside. `judge`
    /// is told the records before it and what of it the player has had, with no other terminal able
    /// to change either meanwhile.
    pub fn save(
        &self,
        round: &Round,
        filing: RoundInfo,
        judge: impl FnOnce(Records, Familiarity) -> Standing,
    ) -> Result<SaveResult, HistoryError> {
        let (player, rules_key) = (filing.player, round.game().rules().key());
        self.write(|connection| {
            let before = records::records(connection, player, &rules_key)?;
            if let Some((id, start)) = set_aside(connection, player, round)?
                && start.is_start_of(round)
            {
                delete(connection, id)?;
            }
            let familiarity = familiarity(connection, player, round)?;
            let standing = judge(before, familiarity);
            let (owner, known) =
                (players::enrol(connection, player)?, familiarity.gives_away(round));
            let id = insert(connection, owner, round, filing, standing.no_record(), known)?;
            Ok(SaveResult { id, standing })
        })
    }

    /// The same daily as `round`, as `player` left it, if they set it aside.
    pub fn set_aside(&self, player: &Player, round: &Round) -> Result<Option<Round>, HistoryError> {
        self.read(|connection| {
            let found = set_aside(connection, player, round)?;
            found.map(|(_, start)| Ok(replay(start)?.finished().clone())).transpose()
        })
    }

    /// Up to `count` games that pass `filter`, from `newest` back.
    pub fn list(
        &self,
        filter: Filter,
        newest: GameId,
        count: usize,
    ) -> Result<Vec<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&select_listed(&format!(
                "{FILTER} AND games.id <= ?3 ORDER BY games.id DESC LIMIT ?4"
            )))?;
            let values =
                params![filter.player.map(Player::key), filter.game.map(NameColumn), newest, count];
            Ok(query.query_map(values, listed)?.collect::<Result<_, _>>()?)
        })
    }

    /// The newest game that passes `filter` and is no visitor's.
    pub fn last(&self, filter: Filter) -> Result<Option<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let sql =
                select_listed(&format!("{FILTER} AND NOT visitor ORDER BY games.id DESC LIMIT 1"));
            let values = params![filter.player.map(Player::key), filter.game.map(NameColumn)];
            Ok(connection.query_row(&sql, values, listed).optional()?)
        })
    }

    pub fn listed(&self, id: GameId) -> Result<Option<HistoryRow>, HistoryError> {
        Ok(self.list(Filter::default(), id, 1)?.pop().filter(|listed| listed.id == id))
    }

    pub fn load(&self, listed: &HistoryRow) -> Result<Option<SavedRound>, HistoryError> {
        self.read(|connection| {
            let sql = "SELECT recording FROM recordings WHERE game = ?1";
            let stored = connection.query_row(sql, [listed.id], |row| row.get(0)).optional()?;
            let past = stored.map(|Json::<Recording>(recording)| {
                Ok(SavedRound {
                    player: listed.player.clone(),
                    played_at: listed.played_at.clone(),
                    replay: replay(recording)?,
                })
            });
            past.transpose()
        })
    }

    pub fn delete(&self, id: GameId) -> Result<(), HistoryError> {
        self.write(|connection| delete(connection, id))
    }
}
