//! The queries behind the title screen, the high scores and a format's stars. Each is served by an index.

use jiff::civil::Date;
use rusqlite::params;

use super::columns::{Day, NameColumn};
use super::database::History;
use super::error::HistoryError;
use super::games::{history_row, select_rows};
use super::players::PLAYER;
use super::rows::{GameId, HistoryRow};
use crate::engine::Score;
use crate::games::{AnyRules, GameKind, Player, StarMarks, from_any_wave};

const HIGH_SCORES: usize = 10;

/// A round that could set a record, or that could have if it had been played on this machine. The
/// index `for_stars` has the same condition.
const EARNS_STARS: &str = "bar IS NULL OR (bar = 'imported' AND ending = 'completed'
    AND NOT hinted AND NOT paused AND mode NOT IN ('drill', 'practice', 'train'))";

impl History {
    /// For each of `players`, their best score toward the stars of each of `formats`, leaving out
    /// the round `except`. With no history at all, each list is empty.
    pub fn best_scores(
        &self,
        players: &[Player],
        formats: &[StarMarks],
        except: Option<GameId>,
    ) -> Result<Vec<Vec<Score>>, HistoryError> {
        let rounds = format!(
            "SELECT max(score) AS best FROM games INDEXED BY for_stars
             WHERE player = {PLAYER} AND ({EARNS_STARS}) AND id IS NOT ?3"
        );
        // The second half finds the same rules from any other first wave, and no others.
        let sql = format!(
            "SELECT coalesce(max(best), 0) FROM ({rounds} AND rules_key = ?2 UNION ALL {rounds}
                 AND rules_key > ?2 || ' wave=' AND rules_key < ?2 || ' wave>'
                 AND rtrim(rules_key, '0123456789') = ?2 || ' wave=')"
        );
        self.read_each(players, |connection, player| {
            let (mut query, mut best) = (connection.prepare_cached(&sql)?, Vec::new());
            let player = player.key();
            for StarMarks { key, .. } in formats {
                let hundredths = query.query_row(params![player, key, except], |row| row.get(0))?;
                best.push(Score { hundredths });
            }
            Ok(best)
        })
    }

    /// The latest wave that the player has fought their way to, under the rules `key` or the same
    /// from another first wave.
    pub fn furthest_wave(&self, player: &Player, key: &str) -> Result<Option<u32>, HistoryError> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT rules_key, max(reached) FROM games INDEXED BY by_player
                 WHERE player = {PLAYER} AND game = 'storm' AND reached IS NOT NULL GROUP BY rules_key"
            ))?;
            let (wanted, mut furthest) = (from_any_wave(key), None);
            for row in query.query_map([player.key()], |row| row.try_into())? {
                let (key, reached): (String, u32) = row?;
                let first = AnyRules::setting_in_key(&key, "wave").unwrap_or("1");
                if from_any_wave(&key) == wanted && first != reached.to_string() {
                    furthest = furthest.max(Some(reached));
                }
            }
            Ok(furthest)
        })
    }

    /// The best rounds under some rules: one player's, or anyone's. Of two that tie, the first
    /// stays ahead. A mark from a room's test is private, so it is only among the player's own.
    pub fn high_scores(
        &self,
        rules_key: &str,
        whose: Option<&Player>,
    ) -> Result<Vec<HistoryRow>, HistoryError> {
        self.read(|connection| {
            let condition = "rules_key = ?1 AND bar IS NULL
                             AND (key = ?3 OR (?3 IS NULL AND NOT (?4 AND in_race)))
                             ORDER BY merit DESC, elapsed_ms, games.id LIMIT ?2";
            let mut query = connection.prepare(&select_rows(condition))?;
            let is_test = AnyRules::is_key_of_a_test(rules_key);
            let values = params![rules_key, HIGH_SCORES, whose.map(Player::key), is_test];
            let rows = query.query_map(values, history_row)?;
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
