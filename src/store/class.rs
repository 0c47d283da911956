//! The queries behind the table of everyone.

use rusqlite::OptionalExtension;

use super::columns::{Day, Json, Shown};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::records::latest_of_questions;
use crate::coach::{Pupil, Tallies, Work};

impl History {
    /// Everyone who has a saved round, by name, with the tallies of their last `count` rounds of
    /// questions. Of their other games, only an index is read.
    pub fn pupils(&self, count: usize) -> Result<Vec<Pupil>, HistoryError> {
        self.read(|connection| {
            let mut everyone = connection.prepare(
                "SELECT key, name,
                     (SELECT count(*) FROM games WHERE player = players.id) AS rounds,
                     (SELECT max(played_at) FROM games WHERE player = players.id) AS latest
                 FROM players WHERE latest IS NOT NULL ORDER BY key",
            )?;
            let mut stored = connection.prepare(
                "SELECT tallies FROM recordings WHERE game = ?1 AND tallies IS NOT NULL",
            )?;
            let pupils = everyone.query_and_then([], |row| -> Result<_, HistoryFault> {
                let (key, Shown(name), rounds, Day(last_played)): (String, _, _, _) =
                    row.try_into()?;
                let mut recent = Vec::new();
                for id in latest_of_questions(connection, &key, count)? {
                    let found = stored.query_row([id], |row| row.get(0)).optional()?;
                    recent.extend(found.map(|Json::<Tallies>(tallies)| tallies));
                }
                let work = Work { rounds, tallies: Tallies::total(&recent) };
                Ok(Pupil { name, last_played, work })
            })?;
            pupils.collect()
        })
    }
}
