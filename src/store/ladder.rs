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
            let mut history_of = |player: &str, Stage { id, goal, .. }: &Stage, key: &str| {
                let id = NameColumn(id);
                let tries = count.query_row(params![player, id, key], |row| row.get(0))?;
                let accurate = params![player, id, key, goal.least_right(), goal.accuracy];
                let best =
                    (tries > 0).then(|| best.query_row(accurate, columns::summary).optional());
                Ok(StageHistory { tries, best: best.transpose()?.flatten() })
            };
            let climb = |player: String| {
                stages
                    .iter()
                    .zip(&keys)
                    .map(|(stage, key)| history_of(&player, stage, key))
                    .collect()
            };
            Ok(players.iter().map(Player::key).map(climb).collect::<rusqlite::Result<_>>()?)
        })
    }
}
