//! The rounds that a class's marks come from: those of races, and of tests that a room has set.

use jiff::civil::{Date, DateTime};

use super::columns::{self, NameColumn, SUMMARY, Shown};
use super::database::History;
use super::error::HistoryError;
use super::players::PLAYER;
use crate::class::{MarkedRound, PupilMark};
use crate::games::Player;

impl History {
    pub fn marked_rounds(
        &self,
        pupils: &[Player],
        since: Option<Date>,
    ) -> Result<Vec<MarkedRound>, HistoryError> {
        let since = since.map(|day| day.to_string()).unwrap_or_default();
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT {SUMMARY}, played_at, game, seed, rules_key, label FROM games INDEXED BY by_race
                 WHERE player = {PLAYER} AND in_race AND played_at >= ?2 ORDER BY id"
            ))?;
            let mut rounds = Vec::new();
            for (pupil, name) in pupils.iter().enumerate() {
                let mut rows = query.query([&name.key(), &since])?;
                while let Some(row) = rows.next()? {
                    let Shown(played_at) = row.get("played_at")?;
                    let summary = columns::summary(row)?;
                    let (score, is_finished) = (summary.figure(), summary.ending.is_finished());
                    rounds.push(MarkedRound {
                        pupil,
                        played_at: played_at.parse::<DateTime>().unwrap_or_default(),
                        game: row.get::<_, NameColumn<_>>("game")?.0,
                        seed: row.get::<_, NameColumn<_>>("seed")?.0,
                        rules_key: row.get("rules_key")?,
                        label: row.get::<_, Shown>("label")?.0,
                        mark: PupilMark { score, is_finished },
                    });
                }
            }
            Ok(rounds)
        })
    }
}
