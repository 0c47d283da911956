//! High scores, and what a round has to beat.

use super::record::Profile;
use crate::games::race::{RaceFormat, RacePace};
use crate::games::{AnyRules, Ghost, Round, Targets};
use crate::session::rematch::can_race;
use crate::store::{GameId, HistoryError, HistoryRow};

/// A pace comes from among this many of the latest rounds.
const PACE_ROUNDS: usize = 100;

impl Profile {
    /// The best that the player has lately made in `format`, with or without overtime.
    pub fn pace(&self, format: &RaceFormat) -> Option<RacePace> {
        let mut rounds = Vec::new();
        for overtime in [false, true] {
            let key = format.clone().with_overtime(overtime).rules().key();
            rounds.extend(
                self.read_or_default(|it| self.history.latest_rounds(it, &key, PACE_ROUNDS)),
            );
        }
        RacePace::best_of(&rounds)
    }

    /// Among everyone who plays here. A player on another device sees only their own.
    pub fn high_scores(&self, rules: &AnyRules) -> Result<Vec<HistoryRow>, HistoryError> {
        let whose = if self.history.is_for_browser() { Some(self.player()?) } else { None };
        self.history.high_scores(&rules.key(), whose.as_ref())
    }

    pub fn targets(&self, round: &Round) -> Targets {
        let (history, rules) = (&self.history, round.game().rules());
        let key = rules.key();
        self.read_or_default(|player| {
            let records = history.records(player, &key)?;
            let has_pace = records.best.is_some() && can_race(round.kind());
            let best = if has_pace { history.best_game(player, &key)? } else { None };
            let pace = best.and_then(|id| self.ghost_of(id));
            if !self.saving {
                return Ok(Targets { pace, ..Targets::default() });
            }
            // A player on another device sees no high score but their own best.
            let others =
                if history.is_for_browser() { Vec::new() } else { self.high_scores(&rules)? };
            Ok(Targets {
                records,
                high_score: others.first().map(|listed| listed.summary),
                pace,
                familiarity: history.familiarity(player, round)?,
            })
        })
    }

    /// A recording that can't be read costs only the pace marker.
    fn ghost_of(&self, id: GameId) -> Option<Ghost> {
        let past = self.history.load(&self.history.listed(id).ok()??).ok()??;
        let round = past.replay.finished();
        Some(Ghost::of(&past.player, &round.turns(), round.summary()))
    }
}
