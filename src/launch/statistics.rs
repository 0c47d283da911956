//! Gathering what the statistics show.

use jiff::ZonedDateTime;

use super::{Arcade, Error};
use crate::game::math::Tallies;
use crate::game::progress::Progress;
use crate::game::record::Records;
use crate::history::{Entry, Player, RuleSet};

/// Skills and drills look back over this many sprints.
pub const SKILL_ROUNDS: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub player: String,
    /// Every set of rules with a finished round, the last played first.
    pub sets: Vec<RuleSet>,
    /// Which of them `records` and `progress` are for.
    pub shown: usize,
    pub records: Records,
    pub progress: Progress,
    /// Over recent sprints under any rules.
    pub skills: Tallies,
}

impl Statistics {
    pub fn set(&self) -> Option<&RuleSet> {
        self.sets.get(self.shown)
    }
}

impl Arcade {
    /// The current player's statistics under `rules_key`, or else under the rules last played.
    pub fn statistics(&self, rules_key: Option<&str>) -> Result<Statistics, Error> {
        self.gather(self.player(), rules_key)
    }

    /// The statistics under the rules of `entry`: for its own player, unless another was named.
    pub fn statistics_like(&self, entry: &Entry) -> Result<Statistics, Error> {
        let player = self.named.clone().or_else(|| entry.player.parse().ok()).unwrap_or_default();
        self.gather(&player, Some(&entry.rules_key))
    }

    fn gather(&self, player: &Player, rules_key: Option<&str>) -> Result<Statistics, Error> {
        let history = &self.history;
        let sets = history.rule_sets(player)?;
        let shown = match rules_key {
            Some(key) => sets.iter().position(|set| set.key == key).ok_or_else(|| {
                Error::Refused(format!("{player} has not finished a round under those rules"))
            })?,
            None => 0,
        };
        let (game, key) =
            sets.get(shown).map(|set| (set.game, set.key.as_str())).unwrap_or_default();
        Ok(Statistics {
            player: player.to_string(),
            records: history.records(player, key)?,
            progress: Progress::of(
                game,
                &history.rounds(player, key)?,
                ZonedDateTime::now().date(),
            ),
            skills: Tallies::total(&history.tallies(player, SKILL_ROUNDS)?),
            sets,
            shown,
        })
    }
}
