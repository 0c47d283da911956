//! How much a player has practised between two dates, and what they played last.

use std::ops::Range;

use jiff::civil::Date;
use rusqlite::{OptionalExtension, params};

use super::columns::Json;
use super::database::History;
use super::error::HistoryError;
use super::games::{history_row, select_rows};
use super::players::PLAYER;
use super::rows::HistoryRow;
use crate::engine::Millis;
use crate::games::{GameKind, Player};

/// Over rounds of questions, finished or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimePlayed {
    pub days: usize,
    pub time: Millis,
    pub answers: usize,
}

impl History {
    pub fn last_played(&self, player: &Player) -> Result<Option<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let last = format!(
                "games.id = (SELECT id FROM games INDEXED BY by_time WHERE player = {PLAYER}
                             ORDER BY played_at DESC, id DESC LIMIT 1)"
            );
            Ok(connection.query_row(&select_rows(&last), [player.key()], history_row).optional()?)
        })
    }

    pub fn time_played(
        &self,
        player: &Player,
        days: Range<Date>,
    ) -> Result<TimePlayed, HistoryError> {
        self.read(|connection| {
            let sql = format!(
                "SELECT count(DISTINCT substr(played_at, 1, 10)), ifnull(sum(elapsed_ms), 0), ifnull(sum(attempted), 0)
                 FROM games INDEXED BY by_time
                 WHERE player = {PLAYER} AND played_at >= ?2 AND played_at < ?3
                     AND game IN (SELECT value FROM json_each(?4))"
            );
            let games = Json(GameKind::with_questions().collect::<Vec<_>>());
            let values = params![player.key(), days.start.to_string(), days.end.to_string(), games];
            let (days, millis, answers) = connection.query_row(&sql, values, |row| row.try_into())?;
            Ok(TimePlayed { days, time: Millis(millis), answers })
        })
    }
}
