//! What is read or changed across players: their statistics, and the high scores' rounds.

use itertools::Itertools;

use super::games::Archive;
use crate::games::{AnyRules, Player, Replay, Round};
use crate::session::error::{SessionError, refuse};
use crate::session::profile::Statistics;
use crate::store::{GameId, HistoryRow};

impl Archive {
    /// The statistics under the rules of `row`: for its own player, unless another was named.
    pub fn statistics_like(&self, row: &HistoryRow) -> Result<Statistics, SessionError> {
        let (id, named) = (row.id, self.profile.named());
        let player = named.or_else(|| row.player.parse().ok()).unwrap_or_default();
        let stats = self.profile.gather(&player, None, |set| set.key == row.rules_key)?;
        let is_own = row.player.parse().as_ref() == Ok(&player);
        match (row.game.asks_questions(), row.summary.ending.is_finished()) {
            // The answers of an abandoned round still have something to show.
            (true, false) => Ok(stats),
            // A finished game is under no set of rules if its answer was known.
            (false, true) if is_own && stats.set().is_none() => {
                let note = format!("Game {id} is not counted, because its answer was known.");
                self.profile.notes.add(note);
                Ok(Statistics { player: player.to_string(), ..Statistics::default() })
            }
            _ => stats.with_a_set(),
        }
    }

    /// The high scores under `rules`, as recorded players to race. A recording that can't be read
    /// costs only its lane.
    pub fn ghosts(&self, rules: &AnyRules) -> Result<Vec<(Player, Replay)>, SessionError> {
        let ghost = |row: &HistoryRow| {
            let saved = self.load(row).ok()?;
            let name = format!("{}'s ghost", saved.player).parse();
            Some((name.or_else(|_| saved.player.parse()).ok()?, saved.replay))
        };
        let ghosts = self.profile.high_scores(rules)?.iter().filter_map(ghost).collect_vec();
        if ghosts.is_empty() {
            return refuse("there are no ghosts until a round in this format sets a high score");
        }
        Ok(ghosts)
    }

    /// Moves a guest's `round`, which is saved as `id`, to `player`.
    pub fn sign(&self, id: GameId, round: &Round, player: &Player) -> Result<(), SessionError> {
        match *player == Player::default() || self.profile.writable()?.sign(id, round, player)? {
            true => Ok(()),
            false => refuse(format!("{player} has had this seed or secret before")),
        }
    }
}
