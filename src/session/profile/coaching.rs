//! The model of the player, and the advice that comes from it.

use itertools::Itertools;

use super::record::Profile;
use crate::coach::{Aim, PlayerModel, Preparation, Skill};
use crate::engine::Seed;
use crate::games::{Player, Round};
use crate::session::error::{SessionError, refuse};
use crate::session::notes::Rebuilding;
use crate::session::plan::Plan;
use crate::session::time::today;
use crate::store::{HistoryError, KeepSnapshot};

impl Profile {
    /// The model of each of `players` as it stands today.
    pub(in crate::session) fn models(
        &self,
        players: &[Player],
    ) -> Result<Vec<PlayerModel>, HistoryError> {
        let keep = if self.saving { KeepSnapshot::Yes } else { KeepSnapshot::No };
        let report = |done| {
            if players.len() > 1 {
                self.notes.set_rebuilding(Some(Rebuilding { done, players: players.len() }));
            }
        };
        let (models, today) = (self.history.models(players, keep, report), today());
        self.notes.set_rebuilding(None);
        Ok(models?.into_iter().map(|model| model.on(today)).collect())
    }

    pub(in crate::session) fn model(&self, player: &Player) -> Result<PlayerModel, HistoryError> {
        Ok(self.models(std::slice::from_ref(player))?.pop().unwrap_or_default())
    }

    /// The player's target at the test that `plan` trains for, and the score that they would get.
    pub fn forecast(&self, plan: &Plan) -> Option<String> {
        let Some(Aim::Test(goal)) = plan.aim.clone() else { return None };
        let target = self.preferences().targets.get(&goal.rules_key).copied();
        let model = self.read_or_default(|player| self.model(player));
        let forecast = Preparation::new(*goal, &model, Seed::default()).forecast();
        let target = target.map(|score| format!("Target: {score}."));
        let lines = target.into_iter().chain(forecast.map(|it| it.summary())).collect_vec();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Remembers the test that `plan` trains for, and the `score` to aim for in it.
    pub fn set_target(&self, plan: &Plan, score: u32) -> Result<(), SessionError> {
        let Some(Aim::Test(goal)) = &plan.aim else {
            return refuse("--target is for a whole test, so give --preset alone");
        };
        self.writable()?;
        self.prefer(|it| it.set_target(&goal.rules_key, Some(&goal.name), score));
        Ok(())
    }

    /// The worst of the player's weak skills that `round` asked. It reads the history.
    pub fn weak_spot(&self, round: &Round) -> Option<Skill> {
        let asked = round.turns().iter().flat_map(|turn| Skill::of(&turn.question)).collect_vec();
        if asked.is_empty() {
            return None;
        }
        let weak = self.model(&self.player().ok()?).ok()?.weak();
        weak.into_iter().find(|skill| asked.contains(skill))
    }
}
