//! The queries behind a class's table.

use std::collections::HashMap;

use jiff::civil::Date;

use super::columns::{Day, NameColumn, Shown};
use super::database::History;
use super::error::HistoryError;
use super::time_played::TIME_COUNTED;
use crate::class::{Activity, Period, RoundPlayed};
use crate::engine::Millis;

impl History {
    /// The day of the latest round that anyone has played, up to `today`.
    pub fn last_day_played(&self, today: Date) -> Result<Option<Date>, HistoryError> {
        self.read(|connection| {
            let sql = "SELECT max((SELECT max(played_at) FROM games
                                   WHERE player = players.id AND played_at < ?1)) FROM players";
            let tomorrow = today.tomorrow().unwrap_or(today).to_string();
            let day: Option<Day> = connection.query_row(sql, [tomorrow], |row| row.get(0))?;
            Ok(day.map(|Day(day)| day))
        })
    }

    /// What each player has done in `period`, by their name's key. One pass over the summaries is
    /// quicker than looking up each player's.
    pub fn activities(&self, period: &Period) -> Result<HashMap<String, Activity>, HistoryError> {
        self.read(|connection| {
            let mut by_id = HashMap::<i64, Activity>::new();
            let mut games = connection.prepare(&format!(
                "SELECT player, played_at, game, mode, stage IS NOT NULL, in_race, rules_key,
                        ending <> 'abandoned', {TIME_COUNTED}, preset FROM games"
            ))?;
            let mut rows = games.query([])?;
            while let Some(row) = rows.next()? {
                let round = RoundPlayed {
                    day: row.get::<_, Day>(1)?.0,
                    game: row.get::<_, NameColumn<_>>(2)?.0,
                    mode: row.get::<_, NameColumn<_>>(3)?.0,
                    is_stage: row.get(4)?,
                    in_race: row.get(5)?,
                    rules_key: &row.get::<_, Shown>(6)?.0,
                    preset: row.get::<_, Option<Shown>>(9)?.map(|name| name.0),
                    is_finished: row.get(7)?,
                    elapsed: Millis(row.get(8)?),
                };
                by_id.entry(row.get(0)?).or_default().add(&round, period);
            }
            let mut players = connection.prepare("SELECT key, id FROM players")?;
            let activities = players.query_map([], |row| {
                Ok((row.get(0)?, by_id.remove(&row.get(1)?).unwrap_or_default()))
            })?;
            Ok(activities.collect::<Result<_, _>>()?)
        })
    }
}
