//! How much a player has practised between two dates, and what they played last.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::civil::Date;
use rusqlite::{OptionalExtension, params};

use super::columns::{Day, Json};
use super::database::History;
use super::error::HistoryError;
use super::games::{history_row, select_rows};
use super::players::PLAYER;
use super::rows::HistoryRow;
use crate::engine::Millis;
use crate::games::{GameKind, Player};

/// A round's time, up to a minute for each question. Any longer, and the player had walked away.
pub(super) const TIME_COUNTED: &str = "min(elapsed_ms, 60000 * (attempted + 1))";

/// Over rounds of questions, finished or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimePlayed {
    pub days: usize,
    pub time: Millis,
    pub answers: usize,
}

impl TimePlayed {
    pub fn total<'a>(days: impl Iterator<Item = &'a Self>) -> Self {
        days.fold(Self::default(), |sum, day| Self {
            days: sum.days + day.days,
            time: sum.time + day.time,
            answers: sum.answers + day.answers,
        })
    }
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
        Ok(TimePlayed::total(self.time_played_each_day(player, days)?.values()))
    }

    /// For each of `days` that has a round.
    pub fn time_played_each_day(
        &self,
        player: &Player,
        days: Range<Date>,
    ) -> Result<BTreeMap<Date, TimePlayed>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT substr(played_at, 1, 10) AS day, sum({TIME_COUNTED}), sum(attempted)
                 FROM games INDEXED BY by_time
                 WHERE player = {PLAYER} AND played_at >= ?2 AND played_at < ?3
                     AND game IN (SELECT value FROM json_each(?4))
                 GROUP BY day"
            ))?;
            let games = Json(GameKind::with_questions().collect::<Vec<_>>());
            let values = params![player.key(), days.start.to_string(), days.end.to_string(), games];
            let days = query.query_map(values, |row| {
                let (Day(day), millis, answers) = row.try_into()?;
                Ok((day, TimePlayed { days: 1, time: Millis(millis), answers }))
            })?;
            Ok(days.collect::<Result<_, _>>()?)
        })
    }
}
