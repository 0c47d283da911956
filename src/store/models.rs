//! The model of each player, made by replaying their rounds.
//!
//! A stored snapshot saves replaying them all again. It says which games it was made from, so a
//! deletion, a merge or an import of older rounds shows by itself, and the model is then rebuilt.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::columns::{Day, Json, NameColumn};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::players::PLAYER;
use super::records::{FIGURE, FINISHED, latest_of_questions};
use super::rows::GameId;
use crate::coach::{PlayerModel, RoundHeading, Turn};
use crate::engine::Score;
use crate::games::{GameKind, Mode, Player, Recording};

/// A model is rebuilt from at most this many rounds, which are picked among this many of the latest.
const MOST_REBUILT_FROM: usize = 500;
const MOST_LOOKED_AT: usize = 2000;
/// This many answers under one set of rules show what is secure there, even among all the tables.
const ENOUGH_ANSWERS: u64 = 1000;
/// A snapshot that is further behind than this many rounds is rebuilt, not brought up to date.
const MOST_BEHIND: usize = 500;
/// Replaying this many rounds takes long enough, over a class, to be worth showing.
const WORTH_SHOWING: usize = 20;

/// Whether a model that had to be brought up to date is stored again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeepSnapshot {
    No,
    Yes,
}

/// Which games a player has. Ids are never reused, so any change alters these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Fingerprint {
    games: u64,
    sum_of_ids: GameId,
    last_id: GameId,
    last_played_at: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Snapshot {
    version: u32,
    made_from: Fingerprint,
    model: PlayerModel,
}

impl History {
    /// The model of each of `players`, as it stood after their last round. While many rounds are
    /// being replayed, `report` is told how many players are done.
    pub fn models(
        &self,
        players: &[Player],
        keep: KeepSnapshot,
        report: impl Fn(usize) + Sync,
    ) -> Result<Vec<PlayerModel>, HistoryError> {
        let done = AtomicUsize::new(0);
        let snapshots = self.read_each(players, |connection, player| {
            let (snapshot, replayed) = up_to_date(connection, &player.key())?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            if replayed >= WORTH_SHOWING {
                report(done);
            }
            // It is put into text here, where the work is shared among the cores.
            let is_to_keep = keep == KeepSnapshot::Yes && replayed > 0;
            let text = if is_to_keep { serde_json::to_string(&snapshot).ok() } else { None };
            Ok((snapshot, replayed, text))
        })?;
        let replayed: usize = snapshots.iter().map(|(_, replayed, _)| replayed).sum();
        // The first write of a run checks the whole file, which a few rounds are not worth.
        let least = if self.was_checked() { 1 } else { 20 + 2 * players.len() };
        if keep == KeepSnapshot::Yes && replayed >= least {
            // A file that is locked or read-only only means replaying them again next time.
            let _ = self.waiting(Duration::ZERO).write(|connection| {
                let sql = "REPLACE INTO models SELECT id, ?2 FROM players WHERE key = ?1";
                for (player, (_, _, text)) in players.iter().zip(&snapshots) {
                    if let Some(text) = text {
                        connection.prepare_cached(sql)?.execute(params![player.key(), text])?;
                    }
                }
                Ok(())
            });
        }
        Ok(snapshots.into_iter().map(|(snapshot, ..)| snapshot.model).collect())
    }

    /// The turns of the player's last `rounds` rounds of questions, newest first.
    pub fn latest_turns(&self, player: &Player, rounds: usize) -> Result<Vec<Turn>, HistoryError> {
        self.read(|connection| {
            let mut turns = Vec::new();
            for id in latest_of_questions(connection, &player.key(), rounds)? {
                turns
                    .extend(played(connection, id)?.into_iter().flat_map(|(_, turns)| turns).rev());
            }
            Ok(turns)
        })
    }
}

/// The player's snapshot with all their games in it, and how many had to be replayed for that.
fn up_to_date(connection: &Connection, key: &str) -> Result<(Snapshot, usize), HistoryFault> {
    let made_from = fingerprint(connection, key)?;
    let stored = connection
        .prepare_cached(&format!("SELECT snapshot FROM models WHERE player = {PLAYER}"))?
        .query_row([key], |row| Ok(row.get::<_, Json<Snapshot>>(0).ok()))
        .optional()?;
    let stored =
        stored.flatten().map(|Json(it)| it).filter(|it| it.version == PlayerModel::VERSION);
    let later = stored.as_ref().map(|it| later_games(connection, key, &it.made_from, &made_from));
    let (mut model, games) = match stored.zip(later.transpose()?.flatten()) {
        Some((stored, later)) => (stored.model, later),
        None => (PlayerModel::default(), games_to_rebuild_from(connection, key)?),
    };
    for &id in &games {
        if let Some((heading, turns)) = played(connection, id)? {
            model = model.after(heading, &turns);
        }
    }
    Ok((Snapshot { version: PlayerModel::VERSION, made_from, model }, games.len()))
}

/// The rounds that the log keeps, and the older ones that may show other skills: those of Train,
/// and those under rules that have been played little since. Oldest first.
fn games_to_rebuild_from(connection: &Connection, key: &str) -> Result<Vec<GameId>, HistoryFault> {
    let mut query = connection
        .prepare_cached("SELECT rules_key, mode = ?2, attempted FROM games WHERE id = ?1")?;
    let (mut games, mut later_answers) = (Vec::new(), HashMap::<String, u64>::new());
    for id in latest_of_questions(connection, key, MOST_LOOKED_AT)? {
        let round = query.query_row(params![id, NameColumn(Mode::Train)], |row| {
            Ok(<(String, bool, u64)>::try_from(row).ok())
        });
        // It is damaged, or has just been deleted.
        let Some((rules, is_train, answers)) = round.optional()?.flatten() else { continue };
        let later = later_answers.entry(rules).or_default();
        if games.len() < PlayerModel::ROUNDS_LOGGED || is_train || *later < ENOUGH_ANSWERS {
            games.push(id);
        }
        *later = later.saturating_add(answers);
    }
    games.truncate(MOST_REBUILT_FROM);
    games.reverse();
    Ok(games)
}

fn fingerprint(connection: &Connection, key: &str) -> Result<Fingerprint, HistoryFault> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT count(*), ifnull(sum(id), 0), ifnull(max(id), 0), ifnull(max(played_at), '')
         FROM games INDEXED BY by_time WHERE player = {PLAYER}"
    ))?;
    let (games, sum_of_ids, last_id, last_played_at) =
        query.query_row([key], |row| row.try_into())?;
    Ok(Fingerprint { games, sum_of_ids, last_id, last_played_at })
}

/// The games played since `then`, in order, if they are all that has changed to make it `now`.
fn later_games(
    connection: &Connection,
    key: &str,
    then: &Fingerprint,
    now: &Fingerprint,
) -> Result<Option<Vec<GameId>>, HistoryFault> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT id FROM games INDEXED BY by_time
         WHERE player = {PLAYER} AND played_at >= ?2 AND id > ?3 ORDER BY played_at, id LIMIT ?4"
    ))?;
    let values = params![key, then.last_played_at, then.last_id, MOST_BEHIND];
    let later = query.query_map(values, |row| row.get(0))?.collect::<Result<Vec<GameId>, _>>()?;
    let sum_of_ids = later.iter().fold(then.sum_of_ids, |sum, &id| sum.saturating_add(id));
    let games = then.games.saturating_add(later.len() as u64);
    Ok(((games, sum_of_ids) == (now.games, now.sum_of_ids)).then_some(later))
}

/// A round of questions. `None` for any other, or one that is damaged.
fn played(
    connection: &Connection,
    id: GameId,
) -> Result<Option<(RoundHeading, Vec<Turn>)>, HistoryFault> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT games.game, played_at, rules_key, iif(mode = 'train', preset, NULL),
             iif(mode = 'seeded' AND {FINISHED}, {FIGURE}, NULL), recording
         FROM games JOIN recordings ON recordings.game = id WHERE id = ?1"
    ))?;
    let read = |row: &Row| {
        if !row.get::<_, NameColumn<GameKind>>(0).ok()?.0.asks_questions() {
            return None;
        }
        let score: Option<_> = row.get(4).ok()?;
        let heading = RoundHeading {
            day: row.get::<_, Day>(1).ok()?.0,
            rules_key: row.get(2).ok()?,
            trains_for: row.get(3).ok()?,
            score: score.map(|hundredths| Score { hundredths }.into()),
        };
        let Json::<Recording>(recording) = row.get(5).ok()?;
        Some((heading, recording.replay().ok()?.finished().turns()))
    };
    Ok(query.query_row([id], |row| Ok(read(row))).optional()?.flatten())
}
