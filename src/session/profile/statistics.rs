//! Gathering what the statistics show.

use super::progress::PlayerProgress;
use super::record::Profile;
use crate::coach::{Breakdown, Forecast, Preparation, TestGoal};
use crate::engine::Seed;
use crate::games::{AnyRules, GameKind, Mode, Origin, Player, Progress, Records};
use crate::session::error::{SessionError, refuse};
use crate::session::label::{label, stage_label};
use crate::session::request::{Request, read_ladder};
use crate::store::{Preferences, RuleSet};

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub player: String,
    /// Every set of rules with a finished round, the last played first, and any test that they
    /// train for and have yet to play.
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
    /// Whether the rules are shown because the player is working toward that test.
    pub is_for_a_goal: bool,
}

/// How a player stands at one test.
#[derive(Clone, Debug)]
pub struct TestReport {
    pub preset: Option<String>,
    pub target: Option<u32>,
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
        if let Some(key) = rules_key {
            return self.gather(&player, None, |set| set.key == key)?.with_a_set();
        }
        let goal = self.goal_in_hand(&player)?;
        let stats =
            self.gather(&player, None, |set| goal.as_ref().is_none_or(|it| *it == set.key))?;
        Ok(Statistics { is_for_a_goal: goal.is_some(), ..stats })
    }

    /// The key of the test that the player trains for, unless they have played something else since.
    fn goal_in_hand(&self, player: &Player) -> Result<Option<String>, SessionError> {
        let Some((set, goal)) = self.goal(&self.preferences()) else { return Ok(None) };
        let is_in_hand = self.history.last_played(player)?.is_none_or(|last| {
            let is_training =
                last.origin.mode == Mode::Train && last.origin.preset == Some(goal.name);
            is_training || last.rules_key == set.key
        });
        Ok(is_in_hand.then_some(set.key))
    }

    /// The current player's statistics under the rules that they last played `game` by.
    pub fn statistics_of(&self, game: GameKind) -> Result<Statistics, SessionError> {
        self.gather(&self.player()?, Some(game), |set| set.game == game)
    }

    /// The test that a player trains for, as a set of rules with no rounds yet.
    fn goal(&self, preferences: &Preferences) -> Option<(RuleSet, TestGoal)> {
        let preset = preferences.goal.clone()?;
        let plan =
            self.plan(&Request { preset: Some(preset.clone()), ..Request::default() }).ok()?;
        let AnyRules::Sprint(rules) = &plan.rules else { return None };
        let origin = Origin { preset: Some(preset.clone()), ..Origin::default() };
        let (key, label) = (plan.rules.key(), label(&self.config, &plan.rules, &origin));
        let goal = rules.as_goal(preset, key.clone());
        Some((
            RuleSet { key, label, game: GameKind::Sprint, stage: None, rounds: 0, latest: 0 },
            goal,
        ))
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
        let preferences = history.find_player(Some(player))?.map(|(_, it)| it).unwrap_or_default();
        let goal = self.goal(&preferences);
        if let Some((unplayed, _)) = &goal
            && sets.iter().all(|set| set.key != unplayed.key)
        {
            sets.push(unplayed.clone());
        }
        let shown = sets.iter().position(is_wanted).unwrap_or(sets.len());
        let key = sets.get(shown).map_or("", |set| &set.key);
        let person = self.progress(player, ladder)?;
        let test = match goal {
            Some((set, goal)) if set.key == key => Some(goal),
            _ => sets.get(shown).and_then(|set| self.test_of(set)),
        };
        let test = test.map(|goal| {
            let preset = (!goal.name.is_empty()).then(|| goal.name.clone());
            let preparation = Preparation::new(goal, &person.model, Seed::default());
            TestReport {
                preset,
                target: preferences.targets.get(key).copied(),
                forecast: preparation.forecast(),
                breakdown: preparation.breakdown(),
            }
        });
        Ok(Statistics {
            test,
            player: player.to_string(),
            records: history.records(player, key)?,
            progress: Progress::of(&history.finishes(player, key)?),
            person,
            is_own: *player == self.player()?,
            is_for_a_goal: false,
            game,
            sets,
            shown,
        })
    }
}
