//! The queries behind the title screen and the high scores. Each is served by an index.

use jiff::civil::Date;
use rusqlite::params;

use super::columns::{Day, NameColumn};
use super::database::History;
use super::error::HistoryError;
use super::games::{history_row, select_rows};
use super::players::PLAYER;
use super::rows::HistoryRow;
use crate::games::{GameKind, Player};

const HIGH_SCORES: usize = 10;

impl History {
    /// The best rounds under some rules: one player's, or anyone's. Of two that tie, the first
    /// stays ahead.
    pub fn high_scores(
        &self,
        rules_key: &str,
        whose: Option<&Player>,
    ) -> Result<Vec<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let condition = "rules_key = ?1 AND bar IS NULL AND (?3 IS NULL OR key = ?3)
                             ORDER BY merit DESC, elapsed_ms, games.id LIMIT ?2";
            let mut query = connection.prepare(&select_rows(condition))?;
            let rows = query
                .query_map(params![rules_key, HIGH_SCORES, whose.map(Player::key)], history_row)?;
            let mut best = rows.collect::<Result<Vec<_>, _>>()?;
            best.retain(|row| row.summary.has_scored());
            Ok(best)
        })
    }

    /// The days that `player` played on, from the latest up to `today` back to the first day that
    /// they missed. A file from a machine with a wrong clock may be dated later.
    pub fn latest_days(&self, player: &Player, today: Date) -> Result<Vec<Date>, HistoryError> {
        self.read(|connection| {
            let sql = format!(
                "SELECT max(played_at) FROM games WHERE player = {PLAYER} AND played_at < ?2"
            );
            let (mut query, mut days) = (connection.prepare(&sql)?, Vec::<Date>::new());
            loop {
                let before = days.last().copied();
                let values =
                    [player.key(), before.or(today.tomorrow().ok()).unwrap_or(today).to_string()];
                match query.query_row(values, |row| row.get(0))? {
                    Some(Day(day))
                        if before.is_none_or(|before| day.tomorrow().ok() == Some(before)) =>
                    {
                        days.push(day)
                    }
                    _ => return Ok(days),
                }
            }
        })
    }

    /// The games whose daily for `day` `player` has finished.
    pub fn dailies(&self, player: &Player, day: Date) -> Result<Vec<GameKind>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT DISTINCT game FROM games INDEXED BY by_time
                 WHERE player = {PLAYER} AND played_at >= ?2 AND daily = ?2 AND ending <> 'abandoned'"
            ))?;
            let games = query.query_map([player.key(), day.to_string()], |row| row.get(0).map(|NameColumn(game)| game))?;
            Ok(games.collect::<Result<_, _>>()?)
        })
    }
}
