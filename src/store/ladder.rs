//! The rounds that a climb is worked out from.

use rusqlite::{OptionalExtension, params};

use super::columns::{self, NameColumn, SUMMARY};
use super::database::History;
use super::error::HistoryError;
use super::players::PLAYER;
use crate::engine::Summary;
use crate::games::Player;
use crate::games::ladder::Stage;

impl History {
    /// For each of `stages`, a round that earned the most stars, if it has been played under the
    /// rules that it has now. With no history at all, the list is empty.
    pub fn best_rounds(
        &self,
        player: &Player,
        stages: &[Stage],
    ) -> Result<Vec<Option<Summary>>, HistoryError> {
        self.read(|connection| {
            let rounds = format!(
                "SELECT {SUMMARY} FROM games INDEXED BY by_stage
                 WHERE player = {PLAYER} AND stage = ?2 AND rules_key = ?3"
            );
            let mut any = connection.prepare(&format!("{rounds} LIMIT 1"))?;
            // The index is in order of speed, so the first accurate round in it is the best.
            let mut best = connection.prepare(&format!(
                "{rounds} AND ending = 'completed' AND first_try >= ?4
                 AND first_try * 100 >= attempted * ?5 ORDER BY paused, elapsed_ms LIMIT 1"
            ))?;
            let best_of = |Stage { id, rules, goal, .. }: &Stage| {
                let (player, id, key) = (player.key(), NameColumn(id), rules.key());
                let accurate = params![player, id, key, goal.least_right(), goal.accuracy];
                match best.query_row(accurate, columns::summary).optional()? {
                    None => any.query_row(params![player, id, key], columns::summary).optional(),
                    found => Ok(found),
                }
            };
            Ok(stages.iter().map(best_of).collect::<Result<_, _>>()?)
        })
    }
}
