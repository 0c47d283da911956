//! The model of the player, and the advice that comes from it.

use itertools::Itertools;

use super::record::Profile;
use crate::coach::{Aim, PlayerModel, Preparation, Skill};
use crate::engine::Seed;
use crate::games::{Player, Round};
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
        let (models, today) = (self.history.models(players, keep)?, today());
        Ok(models.into_iter().map(|model| model.on(today)).collect())
    }

    pub(in crate::session) fn model(&self, player: &Player) -> Result<PlayerModel, HistoryError> {
        Ok(self.models(std::slice::from_ref(player))?.pop().unwrap_or_default())
    }

    /// The score that the player would get at the test that `plan` trains for, in words.
    pub fn forecast(&self, plan: &Plan) -> Option<String> {
        let Some(Aim::Test(goal)) = plan.aim.clone() else { return None };
        let model = self.read_or_default(|player| self.model(player));
        Some(Preparation::new(*goal, &model, Seed::default()).forecast()?.summary())
    }

    /// The worst of the player's weak skills that `round` asked. It reads the history.
    pub fn weak_spot(&self, round: &Round) -> Option<Skill> {
        let asked = round.turns().iter().flat_map(|turn| Skill::of(&turn.question)).collect_vec();
        let weak = self.model(&self.player().ok().filter(|_| !asked.is_empty())?).ok()?.weak();
        weak.into_iter().find(|skill| asked.contains(skill))
    }
}
