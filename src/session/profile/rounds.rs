//! Starting a round, and finding it again.

use super::record::Profile;
use crate::coach::{Needs, Skill};
use crate::engine::Seed;
use crate::games::Round;
use crate::questions::Source;
use crate::session::error::{SessionError, refuse};
use crate::session::plan::Plan;
use crate::session::request::Request;
use crate::session::time::today;
use crate::store::{Filter, GameId, HistoryRow, SavedRound};

/// How many more of the player's games are listed each time that they reach the end of the list.
const MORE_GAMES: usize = 500;

impl Profile {
    /// The plan that `request` comes to under the config file. It doesn't touch the history.
    pub fn plan(&self, request: &Request) -> Result<Plan, SessionError> {
        Plan::new(request, &self.config, &self.notes, today)
    }

    /// Deals a round. It touches the history only if [`Plan::reads_history`].
    pub fn start(&self, plan: &Plan) -> Result<Round, SessionError> {
        if !plan.reads_history() {
            return plan.deal(Source::Seeded);
        }
        let Some(questions) = plan.rules.questions() else {
            return Ok(self.resumed(plan.deal(Source::Seeded)?));
        };
        let model = self.read_or_default(|player| self.model(player));
        if let Some(aim) = &plan.aim {
            let start = self.has_chosen_tables().then(|| Skill::times_table(2));
            return plan.deal_train(model, aim.clone(), start);
        }
        let (source, remark) = Needs::drill(&model, questions);
        Ok(Round { remark: Some(remark), ..plan.deal(source)? })
    }

    /// A daily secret goes on from where the player set it aside.
    fn resumed(&self, fresh: Round) -> Round {
        if self.saving
            && fresh.is_daily_secret()
            && let Some(mut round) =
                self.read_or_default(|player| self.history.set_aside(player, &fresh))
        {
            round.engine.carry_on();
            return round;
        }
        fresh
    }

    /// The player's own round of the race with this seed, as far as it has been saved.
    pub fn latest_race(&self, seed: Seed) -> Option<Round> {
        self.read_or_default(|player| self.history.latest_race(player, seed))
    }

    /// The player's latest games: some more than the `shown` that are on screen already.
    pub fn games(&self, shown: usize) -> Result<Vec<HistoryRow>, SessionError> {
        let filter = Filter { player: Some(&self.player()?), game: None };
        Ok(self.history.list(filter, GameId::MAX, shown + MORE_GAMES)?)
    }

    /// One of the player's own games.
    pub fn load(&self, row: &HistoryRow) -> Result<SavedRound, SessionError> {
        if row.player.parse() != Ok(self.player()?) {
            return refuse(format!("game {} is another player's", row.id));
        }
        let deleted = || refuse(format!("game {} has been deleted", row.id));
        self.history.load(row)?.map_or_else(deleted, Ok)
    }
}
