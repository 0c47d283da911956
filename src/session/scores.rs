//! High scores, and what a round has to beat.

use super::error::{SessionError, refuse};
use super::rematch::can_race;
use super::state::Session;
use crate::games::{AnyRules, Ghost, Player, Round, Targets};
use crate::store::{GameId, HistoryError, HistoryRow};

impl Session {
    pub fn high_scores(&self, rules: &AnyRules) -> Result<Vec<HistoryRow>, HistoryError> {
        self.history.high_scores(&rules.key())
    }

    pub fn targets(&self, round: &Round) -> Targets {
        let (history, key) = (&self.history, round.game().rules().key());
        self.tolerate(self.player().and_then(|player| {
            let records = history.records(&player, &key)?;
            let has_pace = records.best.is_some() && can_race(round.kind());
            let best = if has_pace { history.best_game(&player, &key)? } else { None };
            Ok(Targets {
                records,
                high_score: history.high_scores(&key)?.first().map(|listed| listed.summary),
                pace: best.and_then(|id| self.ghost_of(id)),
                familiarity: history.familiarity(&player, round)?,
            })
        }))
    }

    /// A recording that can't be read costs only the pace marker.
    fn ghost_of(&self, id: GameId) -> Option<Ghost> {
        let past = self.history.load(&self.history.listed(id).ok()??).ok()??;
        let round = past.replay.finished();
        Some(Ghost::of(&past.player, &round.turns(), round.summary()))
    }

    /// Moves a guest's `round`, which is saved as `id`, to `player`.
    pub fn sign(&self, id: GameId, round: &Round, player: &Player) -> Result<(), SessionError> {
        match *player == Player::default() || self.writable()?.sign(id, round, player)? {
            true => Ok(()),
            false => refuse(format!("{player} has had this seed or secret before")),
        }
    }
}
