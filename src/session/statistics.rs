//! Gathering what the statistics show.

use jiff::ZonedDateTime;

use super::coaching::SKILL_ROUNDS;
use super::error::{SessionError, refuse};
use super::state::Session;
use crate::coach::{Class, Knowledge};
use crate::games::{GameKind, Player, Progress, Records};
use crate::store::{HistoryRow, RuleSet};

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub player: String,
    /// Every set of rules with a finished round, the last played first.
    pub sets: Vec<RuleSet>,
    /// Which of them `records` and `progress` are for; past the end if none.
    pub shown: usize,
    /// The game that was asked about, if one was.
    pub game: Option<GameKind>,
    pub records: Records,
    pub progress: Progress,
    /// Over recent sprints and storms under any rules, finished or not.
    pub known: Knowledge,
}

impl Statistics {
    pub fn set(&self) -> Option<&RuleSet> {
        self.sets.get(self.shown)
    }
}

fn with_a_set(stats: Statistics) -> Result<Statistics, SessionError> {
    match stats.set() {
        Some(_) => Ok(stats),
        None => refuse(format!("{} has not finished a round under those rules", stats.player)),
    }
}

impl Session {
    /// The current player's statistics under `rules_key`, or else under the rules last played.
    pub fn statistics(&self, rules_key: Option<&str>) -> Result<Statistics, SessionError> {
        let player = self.player()?;
        let stats = self.gather(&player, None, |set| rules_key.is_none_or(|key| key == set.key))?;
        if rules_key.is_some() { with_a_set(stats) } else { Ok(stats) }
    }

    /// The current player's statistics under the rules that they last played `game` by.
    pub fn statistics_of(&self, game: GameKind) -> Result<Statistics, SessionError> {
        self.gather(&self.player()?, Some(game), |set| set.game == game)
    }

    /// The statistics under the rules of `listed`: for its own player, unless another was named.
    pub fn statistics_like(&self, listed: &HistoryRow) -> Result<Statistics, SessionError> {
        if listed.is_visitors() && self.named().is_none() {
            let id = listed.id;
            return refuse(format!(
                "game {id} is a visitor's; `reckon stats --everyone` counts those"
            ));
        }
        let player = self.named().or_else(|| listed.player.parse().ok()).unwrap_or_default();
        let stats = self.gather(&player, None, |set| set.key == listed.rules_key)?;
        // A finished game is under no set of rules if its answer was known.
        let is_own = !listed.is_visitors() && listed.player.parse().as_ref() == Ok(&player);
        if is_own
            && stats.set().is_none()
            && listed.game.about().is_guessing
            && listed.summary.ending.is_finished()
        {
            self.note(format!("Game {} is not counted, because its answer was known.", listed.id));
            return Ok(Statistics { player: player.to_string(), ..Statistics::default() });
        }
        // The answers of an abandoned round still have something to show.
        let taught = !listed.summary.ending.is_finished() && !listed.game.about().is_guessing;
        if taught { Ok(stats) } else { with_a_set(stats) }
    }

    /// Every player and visitor who has a saved round.
    pub fn class(&self) -> Result<Class, SessionError> {
        Ok(Class::of(self.history.pupils(SKILL_ROUNDS)?))
    }

    fn gather(
        &self,
        player: &Player,
        game: Option<GameKind>,
        is_wanted: impl Fn(&RuleSet) -> bool,
    ) -> Result<Statistics, SessionError> {
        let history = &self.history;
        let sets = history.rule_sets(player)?;
        let shown = sets.iter().position(is_wanted).unwrap_or(sets.len());
        let key = sets.get(shown).map_or("", |set| &set.key);
        Ok(Statistics {
            player: player.to_string(),
            records: history.records(player, key)?,
            progress: Progress::of(&history.finishes(player, key)?, ZonedDateTime::now().date()),
            known: self.knowledge(player)?,
            game,
            sets,
            shown,
        })
    }
}
