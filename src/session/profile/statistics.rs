//! Gathering what the statistics show.

use super::progress::PlayerProgress;
use super::record::Profile;
use crate::coach::{Breakdown, Forecast, Preparation, TestGoal};
use crate::engine::Seed;
use crate::games::{AnyRules, GameKind, Player, Progress, Records};
use crate::session::error::{SessionError, refuse};
use crate::session::label::stage_label;
use crate::session::request::read_ladder;
use crate::store::RuleSet;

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
    /// For a sprint's rules.
    pub test: Option<TestReport>,
    /// Across every game and set of rules.
    pub person: PlayerProgress,
    /// Whether they are the current player's, and not those of a pupil who is being looked at.
    pub is_own: bool,
}

/// How a player stands at one test.
#[derive(Clone, Debug)]
pub struct TestReport {
    pub forecast: Option<Forecast>,
    pub breakdown: Breakdown,
}

impl Statistics {
    pub fn set(&self) -> Option<&RuleSet> {
        self.sets.get(self.shown)
    }

    /// Refuses if the player has finished no round under the rules that were asked about.
    pub(in crate::session) fn with_a_set(self) -> Result<Statistics, SessionError> {
        match self.set() {
            Some(_) => Ok(self),
            None => refuse(format!("{} has not finished a round under those rules", self.player)),
        }
    }
}

impl Profile {
    /// The current player's statistics under `rules_key`, or else under the rules last played.
    pub fn statistics(&self, rules_key: Option<&str>) -> Result<Statistics, SessionError> {
        let player = self.player()?;
        let stats = self.gather(&player, None, |set| rules_key.is_none_or(|key| key == set.key))?;
        if rules_key.is_some() { stats.with_a_set() } else { Ok(stats) }
    }

    /// The current player's statistics under the rules that they last played `game` by.
    pub fn statistics_of(&self, game: GameKind) -> Result<Statistics, SessionError> {
        self.gather(&self.player()?, Some(game), |set| set.game == game)
    }

    /// `None` for any game but a sprint, or if its latest round can't be read.
    fn test_of(&self, set: &RuleSet) -> Option<TestGoal> {
        let listed = self.history.listed(set.latest).ok()??;
        let saved = self.history.load(&listed).ok()??;
        let AnyRules::Sprint(rules) = saved.replay.start().game().rules() else { return None };
        Some(rules.as_goal(listed.origin.preset.unwrap_or_default(), set.key.clone()))
    }

    pub(in crate::session) fn gather(
        &self,
        player: &Player,
        game: Option<GameKind>,
        is_wanted: impl Fn(&RuleSet) -> bool,
    ) -> Result<Statistics, SessionError> {
        let history = &self.history;
        let (mut sets, ladder) = (history.rule_sets(player)?, read_ladder(None)?);
        for set in &mut sets {
            if let Some(stage) = ladder.stages.iter().find(|it| Some(&it.id) == set.stage.as_ref())
            {
                set.label = stage_label(&stage.name);
            }
        }
        let shown = sets.iter().position(is_wanted).unwrap_or(sets.len());
        let key = sets.get(shown).map_or("", |set| &set.key);
        let person = self.progress(player, ladder)?;
        let test = sets.get(shown).and_then(|set| self.test_of(set)).map(|goal| {
            let preparation = Preparation::new(goal, &person.model, Seed::default());
            TestReport { forecast: preparation.forecast(), breakdown: preparation.breakdown() }
        });
        Ok(Statistics {
            test,
            player: player.to_string(),
            records: history.records(player, key)?,
            progress: Progress::of(&history.finishes(player, key)?),
            person,
            is_own: *player == self.player()?,
            game,
            sets,
            shown,
        })
    }
}
