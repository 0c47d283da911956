//! The rounds and the stars that a climb is worked out from.

use std::collections::BTreeSet;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};

use super::columns::{self, NameColumn, SUMMARY};
use super::database::History;
use super::error::HistoryError;
use super::players::PLAYER;
use super::records::latest_of_questions;
use super::rows::GameId;
use crate::games::ladder::{Stage, StageHistory};
use crate::games::{Player, StageId};

/// The ids of the stages for which the player with this `key` has a star stored.
fn stored_stars(connection: &Connection, key: &str) -> rusqlite::Result<BTreeSet<String>> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT stars.stage FROM games INDEXED BY by_time JOIN stars ON stars.game = id
         WHERE player = {PLAYER}"
    ))?;
    query.query_map([key], |row| row.get(0))?.collect()
}

impl History {
    /// The player's rounds of each of `stages`, under the rules that it has now. With no history at
    /// all, the list is empty.
    pub fn stage_histories(
        &self,
        player: &Player,
        stages: &[Stage],
    ) -> Result<Vec<StageHistory>, HistoryError> {
        Ok(self.stage_histories_of(std::slice::from_ref(player), stages)?.pop().unwrap_or_default())
    }

    /// The same for each of `players`.
    pub fn stage_histories_of(
        &self,
        players: &[Player],
        stages: &[Stage],
    ) -> Result<Vec<Vec<StageHistory>>, HistoryError> {
        self.read(|connection| {
            let rounds = format!(
                "FROM games INDEXED BY by_stage
                 WHERE player = {PLAYER} AND stage = ?2 AND rules_key = ?3"
            );
            let mut count = connection.prepare(&format!("SELECT count(*) {rounds}"))?;
            // The index is in order of speed, so the first accurate round in it is the best.
            let mut best = connection.prepare(&format!(
                "SELECT {SUMMARY} {rounds} AND ending = 'completed' AND first_try >= ?4
                 AND first_try * 100 >= attempted * ?5 ORDER BY paused, elapsed_ms LIMIT 1"
            ))?;
            let keys: Vec<_> = stages.iter().map(|stage| stage.rules.key()).collect();
            let mut history_of =
                |player: &str, Stage { id, goal, .. }: &Stage, key: &str, was_secured| {
                    let id = NameColumn(id);
                    let tries = count.query_row(params![player, id, key], |row| row.get(0))?;
                    let accurate = params![player, id, key, goal.least_right(), goal.accuracy];
                    let best =
                        (tries > 0).then(|| best.query_row(accurate, columns::summary).optional());
                    Ok(StageHistory { tries, best: best.transpose()?.flatten(), was_secured })
                };
            let climb = |player: String| {
                let stars = stored_stars(connection, &player)?;
                let history = |(stage, key): (&Stage, &String)| {
                    history_of(&player, stage, key, stars.contains(&stage.id.to_string()))
                };
                stages.iter().zip(&keys).map(history).collect()
            };
            Ok(players.iter().map(Player::key).map(climb).collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Stores a star for each of `stages` that has none, with the player's latest round of questions.
    pub fn keep_stars(&self, player: &Player, stages: &BTreeSet<&str>) -> Result<(), HistoryError> {
        let key = player.key();
        let stored = self.read(|connection| Ok(stored_stars(connection, &key)?))?;
        if stages.iter().all(|&stage| stored.contains(stage)) {
            return Ok(());
        }
        self.waiting(Duration::ZERO).write(|connection| {
            for game in latest_of_questions(connection, &key, 1)? {
                for stage in stages.iter().filter(|&&stage| !stored.contains(stage)) {
                    connection.execute(
                        "INSERT OR IGNORE INTO stars VALUES (?, ?)",
                        params![game, stage],
                    )?;
                }
            }
            Ok(())
        })
    }

    /// The stages whose stars are stored with this round.
    pub fn stars_won_by(&self, game: GameId) -> Result<Vec<StageId>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare("SELECT stage FROM stars WHERE game = ?1")?;
            let stages = query.query_map([game], |row| row.get(0).map(|NameColumn(id)| id))?;
            Ok(stages.collect::<rusqlite::Result<_>>()?)
        })
    }
}
