//! The queries behind records and statistics. Each is served by an index.

use itertools::Itertools;
use rusqlite::{Connection, OptionalExtension, params};

use super::columns;
use super::columns::{Day, NameColumn, SUMMARY, Shown};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::players::PLAYER;
use super::rows::GameId;
use crate::engine::{Millis, Score, Summary};
use crate::games::{Finish, GameKind, Player, Records, StageId};

/// The rounds that statistics cover. Practice and Train are left out, since no two of their
/// rounds are alike.
pub(super) const FINISHED: &str =
    "ending <> 'abandoned' AND mode NOT IN ('practice', 'train') AND NOT known";

/// A round's [`Summary::figure`], in hundredths.
pub(super) const FIGURE: &str = "iif(contest = 'first_tries', merit, score)";

/// A set of rules that a player has finished a round under.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleSet {
    pub key: String,
    pub label: String,
    pub game: GameKind,
    /// The stage of a ladder that the latest round was, if it was one.
    pub stage: Option<StageId>,
    pub rounds: usize,
    pub latest: GameId,
}

pub(super) fn records(
    connection: &Connection,
    player: &Player,
    key: &str,
) -> Result<Records, HistoryFault> {
    let counted = format!("FROM games WHERE player = {PLAYER} AND rules_key = ?2 AND bar IS NULL");
    let best = format!("SELECT {SUMMARY} {counted} ORDER BY merit DESC, elapsed_ms LIMIT 1");
    let fastest = format!("SELECT min(fastest_ms) {counted}");
    let values = params![player.key(), key];
    Ok(Records {
        best: connection.query_row(&best, values, columns::summary).optional()?,
        fastest: connection
            .query_row(&fastest, values, |row| row.get::<_, Option<_>>(0))?
            .map(Millis),
    })
}

impl History {
    pub fn records(&self, player: &Player, rules_key: &str) -> Result<Records, HistoryError> {
        self.read(|connection| records(connection, player, rules_key))
    }

    /// The round that holds the record, or if none may, the best that was finished.
    pub fn best_game(
        &self,
        player: &Player,
        rules_key: &str,
    ) -> Result<Option<GameId>, HistoryError> {
        self.read(|connection| {
            let sql = format!(
                "SELECT id FROM games WHERE player = {PLAYER} AND rules_key = ?2 AND {FINISHED}
                 ORDER BY bar IS NULL DESC, ending = 'lost', merit DESC, elapsed_ms, id LIMIT 1"
            );
            Ok(connection
                .query_row(&sql, params![player.key(), rules_key], |row| row.get(0))
                .optional()?)
        })
    }

    /// The most recently played first.
    pub fn rule_sets(&self, player: &Player) -> Result<Vec<RuleSet>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT rules_key, label, game, rounds, id, stage FROM games JOIN (
                     SELECT max(id) AS latest, count(*) AS rounds FROM games INDEXED BY finished
                     WHERE player = {PLAYER} AND {FINISHED} GROUP BY rules_key
                 ) ON id = latest ORDER BY id DESC"
            ))?;
            let sets = query.query_map([player.key()], |row| {
                Ok(RuleSet {
                    key: row.get::<_, Shown>(0)?.0,
                    label: row.get::<_, Shown>(1)?.0,
                    game: row.get::<_, NameColumn<_>>(2)?.0,
                    rounds: row.get(3)?,
                    latest: row.get(4)?,
                    stage: row.get::<_, Option<NameColumn<_>>>(5)?.map(|name| name.0),
                })
            })?;
            Ok(sets.collect::<Result<_, _>>()?)
        })
    }

    /// Every finished round under some rules, oldest first.
    pub fn finishes(&self, player: &Player, rules_key: &str) -> Result<Vec<Finish>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT played_at, {FIGURE}, ending = 'completed',
                     answers, attempted, first_try
                 FROM games INDEXED BY finished
                 WHERE player = {PLAYER} AND rules_key = ?2 AND {FINISHED} ORDER BY id"
            ))?;
            let rounds = query.query_map(params![player.key(), rules_key], |row| {
                let (Day(day), hundredths, is_won, answers, attempted, first_try) =
                    row.try_into()?;
                Ok(Finish {
                    day,
                    figure: Score { hundredths },
                    is_won,
                    answers,
                    attempted,
                    first_try,
                })
            })?;
            let mut rounds: Vec<_> = rounds.collect::<Result<_, _>>()?;
            // Imported rounds come in any order.
            rounds.sort_by_key(|round| round.day);
            Ok(rounds)
        })
    }

    /// The `count` finished rounds under some rules that were saved last, in the order of play.
    pub fn latest_rounds(
        &self,
        player: &Player,
        rules_key: &str,
        count: usize,
    ) -> Result<Vec<Summary>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT {SUMMARY} FROM (
                     SELECT * FROM games INDEXED BY finished
                     WHERE player = {PLAYER} AND rules_key = ?2 AND {FINISHED} ORDER BY id DESC LIMIT ?3
                 ) ORDER BY played_at, id"
            ))?;
            let rounds = query.query_map(params![player.key(), rules_key, count], columns::summary)?;
            Ok(rounds.collect::<Result<_, _>>()?)
        })
    }
}

/// The last `count` rounds of questions of the player with this `key`, newest first.
pub(super) fn latest_of_questions(
    connection: &Connection,
    key: &str,
    count: usize,
) -> Result<Vec<GameId>, HistoryFault> {
    // Asking game by game lets the index give the order, so that nothing older is read.
    let mut query = connection.prepare(&format!(
        "SELECT played_at, id FROM games INDEXED BY by_player
         WHERE player = {PLAYER} AND game = ?2 ORDER BY played_at DESC, id DESC LIMIT ?3"
    ))?;
    let mut dated = Vec::new();
    for game in GameKind::with_questions() {
        let latest =
            query.query_map(params![key, NameColumn(game), count], |row| row.try_into())?;
        dated.extend(latest.collect::<Result<Vec<(String, GameId)>, _>>()?);
    }
    Ok(dated.into_iter().k_largest(count).map(|(_, id)| id).collect())
}
