//! Starting a round, saving it, and finding it again.

use std::time::Duration;

use super::record::Profile;
use crate::coach::{Drill, Drilling};
use crate::games::{Circumstances, Records, Round};
use crate::questions::Source;
use crate::session::error::{SessionError, refuse};
use crate::session::label::round_label;
use crate::session::plan::Plan;
use crate::session::request::Request;
use crate::session::time::{now, today};
use crate::store::{Filter, GameId, HistoryRow, RoundInfo, SaveResult, SavedRound};

/// How long a finished round waits for a locked history, once the player is waiting too.
pub const SAVE_PATIENCE: Duration = Duration::from_secs(10);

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
        let known = self.read_or_default(|player| self.knowledge(player));
        let drill = Drill::new(&known, questions, today(), plan.focus);
        let remark = Some(Drilling::of(&drill, &known).to_string());
        Ok(Round { remark, ..plan.deal(drill.into_source())? })
    }

    /// A daily secret goes on from where the player set it aside.
    fn resumed(&self, fresh: Round) -> Round {
        let earlier = (self.saving && fresh.is_daily_secret())
            .then(|| self.read_or_default(|player| self.history.set_aside(player, &fresh)));
        earlier.flatten().map_or(fresh, |mut round| {
            round.engine.carry_on();
            round
        })
    }

    /// Every ending comes through here, ahead of any output, which might fail. `None` if the round
    /// had no answers, saving is off, or saving failed.
    pub fn save(&self, round: &Round, piped: bool) -> Option<SaveResult> {
        if round.engine.is_full() {
            self.notes.add("The round was ended at the limit of a million inputs.".into());
        }
        let judge = |records: Records, familiarity| {
            let circumstances = Circumstances::of(round, familiarity, piped);
            records.judge(&round.summary(), round.origin.mode, circumstances)
        };
        let saved = (self.saving && round.was_played()).then(|| {
            let (label, played_at) = (&round_label(&self.config, round), &now());
            self.history.save(round, RoundInfo { player: &self.player()?, label, played_at }, judge)
        });
        self.notes.tolerate(saved.transpose())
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
