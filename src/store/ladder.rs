//! The rounds that a climb is worked out from.

use rusqlite::{OptionalExtension, params};

use super::columns::{self, NameColumn, SUMMARY};
use super::database::History;
use super::error::HistoryError;
use super::players::PLAYER;
use crate::games::Player;
use crate::games::ladder::{Stage, StageHistory};

impl History {
    /// The player's rounds of each of `stages`, under the rules that it has now. With no history at
    /// all, the list is empty.
    pub fn stage_histories(
        &self,
        player: &Player,
        stages: &[Stage],
    ) -> Result<Vec<StageHistory>, HistoryError> {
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
            let history_of = |Stage { id, rules, goal, .. }: &Stage| {
                let (player, id, key) = (player.key(), NameColumn(id), rules.key());
                let accurate = params![player, id, key, goal.least_right(), goal.accuracy];
                Ok(StageHistory {
                    tries: count.query_row(params![player, id, key], |row| row.get(0))?,
                    best: best.query_row(accurate, columns::summary).optional()?,
                })
            };
            Ok(stages.iter().map(history_of).collect::<rusqlite::Result<_>>()?)
        })
    }
}
