//! Gathering what the statistics show.

use jiff::ZonedDateTime;

use super::error::SessionError;
use super::sitting::Session;
use crate::coach::Tallies;
use crate::games::{Player, Progress, Records};
use crate::store::{Listed, RuleSet};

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

impl Session {
    /// The current player's statistics under `rules_key`, or else under the rules last played.
    pub fn statistics(&self, rules_key: Option<&str>) -> Result<Statistics, SessionError> {
        self.gather(&self.player()?, rules_key)
    }

    /// The statistics under the rules of `listed`: for its own player, unless another was named.
    pub fn statistics_like(&self, listed: &Listed) -> Result<Statistics, SessionError> {
        let player = self.named().or_else(|| listed.player.parse().ok()).unwrap_or_default();
        self.gather(&player, Some(&listed.rules_key))
    }

    fn gather(&self, player: &Player, rules_key: Option<&str>) -> Result<Statistics, SessionError> {
        let history = &self.history;
        let sets = history.rule_sets(player)?;
        let shown = match rules_key {
            Some(key) => sets.iter().position(|set| set.key == key).ok_or_else(|| {
                SessionError::Refused(format!(
                    "{player} has not finished a round under those rules"
                ))
            })?,
            None => 0,
        };
        let key = sets.get(shown).map_or("", |set| &set.key);
        Ok(Statistics {
            player: player.to_string(),
            records: history.records(player, key)?,
            progress: Progress::of(&history.rounds(player, key)?, ZonedDateTime::now().date()),
            skills: Tallies::total(&history.tallies(player, SKILL_ROUNDS)?),
            sets,
            shown,
        })
    }
}
