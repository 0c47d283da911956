//! Saving, listing, loading and deleting games.

use itertools::Itertools;
use rusqlite::{Connection, OptionalExtension, Row, named_params, params};

use super::columns::{self, Json, Name, SUMMARY, Shown};
use super::database::Cause;
use super::players::{self, PLAYER};
use super::{History, Player, Trouble, records};
use crate::game::math::Tallies;
use crate::game::record::{self, Bar, Circumstances, Standing};
use crate::game::{Engine, Game, Origin, Recording, Replay, Summary};

pub type GameId = i64;

/// A game as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: GameId,
    pub player: String,
    pub played_at: String,
    pub game: Game,
    pub rules_key: String,
    pub label: String,
    pub origin: Origin,
    pub bar: Option<Bar>,
    pub summary: Summary,
}

/// A whole game, from the history or from a file.
#[derive(Clone, Debug)]
pub struct Past {
    pub player: String,
    pub played_at: String,
    pub replay: Replay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saved {
    pub id: GameId,
    pub standing: Standing,
}

fn select_entries(condition: &str) -> String {
    format!(
        "SELECT {SUMMARY}, games.id AS id, name, played_at, game, rules_key, label, seed, mode, preset,
                daily, bar
         FROM games JOIN players ON players.id = player WHERE {condition}"
    )
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let text = |column| row.get(column).map(|Shown(text)| text);
    let optional = |column| row.get(column).map(|text: Option<Shown>| text.map(|Shown(text)| text));
    Ok(Entry {
        summary: columns::summary(row)?,
        id: row.get("id")?,
        player: text("name")?,
        played_at: text("played_at")?,
        game: row.get::<_, Name<_>>("game")?.0,
        rules_key: text("rules_key")?,
        label: text("label")?,
        origin: Origin {
            seed: row.get::<_, Name<_>>("seed")?.0,
            mode: row.get::<_, Name<_>>("mode")?.0,
            preset: optional("preset")?,
            daily: optional("daily")?,
        },
        bar: row.get::<_, Option<Name<_>>>("bar")?.map(|name| name.0),
    })
}

/// Whether `player` has had this round's seed in this game, or its secret.
fn is_familiar(connection: &Connection, player: &Player, engine: &Engine) -> Result<bool, Cause> {
    let sql = format!(
        "SELECT EXISTS (SELECT 1 FROM games INDEXED BY by_seed
                        WHERE player = {PLAYER} AND seed = ?2 AND game = ?3)
             OR EXISTS (SELECT 1 FROM games WHERE player = {PLAYER} AND secret = ?4)"
    );
    let (round, seed) = (engine.round(), Name(engine.origin().seed));
    let values = params![player.key(), seed, Name(round.game()), record::memorable_secret(round)];
    Ok(connection.query_row(&sql, values, |row| row.get(0))?)
}

impl History {
    /// Stores a game that is over, and says what it did to the records.
    pub fn save(
        &self,
        engine: &Engine,
        player: &Player,
        label: &str,
        played_at: &str,
        piped: bool,
    ) -> Result<Saved, Trouble> {
        let (round, origin, summary) = (engine.round(), engine.origin(), engine.summary());
        let rules_key = record::rules_key(round);
        let tallies = round.as_sprint().map(|sprint| Json(Tallies::of(sprint, engine.now())));
        self.write(|connection| {
            let familiar = is_familiar(connection, player, engine)?;
            let bar = Bar::of(&summary, origin.mode, Circumstances { piped, familiar });
            let before = records::records(connection, player, &rules_key)?;
            let values = named_params! {
                ":player": players::enrol(connection, player)?,
                ":played_at": played_at,
                ":game": Name(round.game()),
                ":rules_key": rules_key,
                ":label": label,
                ":seed": Name(origin.seed),
                ":mode": Name(origin.mode),
                ":preset": origin.preset,
                ":daily": origin.daily,
                ":secret": record::memorable_secret(round),
                ":bar": bar.map(Name),
                ":ending": Name(summary.ending),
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
            };
            let names = values.iter().map(|(name, _)| name).join(", ");
            let columns = names.replace(':', "");
            connection
                .execute(&format!("INSERT INTO games ({columns}) VALUES ({names})"), values)?;
            let id = connection.last_insert_rowid();
            connection.execute(
                "INSERT INTO recordings (game, tallies, recording) VALUES (?, ?, ?)",
                params![id, tallies, Json(Recording::of(engine))],
            )?;
            let standing =
                bar.map_or_else(|| before.standing(round.game(), &summary), Standing::Barred);
            Ok(Saved { id, standing })
        })
    }

    /// Up to `count` games from `newest` back, of one player or of all.
    pub fn list(
        &self,
        player: Option<&Player>,
        newest: GameId,
        count: usize,
    ) -> Result<Vec<Entry>, Trouble> {
        self.read(|connection| {
            let condition =
                "(?1 IS NULL OR key = ?1) AND games.id <= ?2 ORDER BY games.id DESC LIMIT ?3";
            let mut query = connection.prepare(&select_entries(condition))?;
            let entries =
                query.query_map(params![player.map(Player::key), newest, count], entry)?;
            Ok(entries.collect::<Result<_, _>>()?)
        })
    }

    pub fn entry(&self, id: GameId) -> Result<Option<Entry>, Trouble> {
        Ok(self.list(None, id, 1)?.pop().filter(|entry| entry.id == id))
    }

    pub fn load(&self, entry: &Entry) -> Result<Option<Past>, Trouble> {
        self.read(|connection| {
            let sql = "SELECT recording FROM recordings WHERE game = ?1";
            let stored = connection.query_row(sql, [entry.id], |row| row.get(0)).optional()?;
            let past = stored.map(|Json::<Recording>(recording)| {
                let replay = recording.replay().map_err(|why| Cause::BadGame(why.to_string()))?;
                Ok(Past {
                    player: entry.player.clone(),
                    played_at: entry.played_at.clone(),
                    replay,
                })
            });
            past.transpose()
        })
    }

    pub fn delete(&self, id: GameId) -> Result<(), Trouble> {
        self.write(|connection| {
            Ok(connection.execute("DELETE FROM games WHERE id = ?1", [id]).map(drop)?)
        })
    }
}
