//! Turning a request into a round.

use std::path::Path;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::error::{SessionError, refuse};
use super::plan::{Launch, Plan, fresh_seed, today};
use super::request::Request;
use super::state::Session;
use crate::coach::{Drill, Drilling, Skill};
use crate::config::{Config, presets};
use crate::files;
use crate::files::Limit;
use crate::games::{AnyRules, Deal, Origin, Overrides, OwnList, Round, daily};

const WORD_LIST_LIMIT: Limit = Limit { mib: 16 };

impl Session {
    pub fn launch(&self, request: &Request) -> Result<Launch, SessionError> {
        self.launch_on(request, today)
    }

    pub(super) fn launch_on(
        &self,
        request: &Request,
        today: impl FnOnce() -> Date,
    ) -> Result<Launch, SessionError> {
        request.check()?;
        if let Some(game) = &request.ghost {
            let past = self.find_sprint(game)?;
            return self.race(&past.replay, &past.player);
        }
        if let Some(game) = &request.practise {
            return self.practise(self.find_sprint(game)?.replay.finished());
        }
        let (plan, day) = (self.plan(request)?, request.daily.then(today));
        let preset = plan.preset.as_deref();
        let configured =
            self.config.seed(request.game, preset).filter(|_| request.secret.is_none());
        let seed = day.map(|day| daily::seed(day, preset)).or(request.seed).or(configured);
        let deal = Deal {
            day,
            secret: request.secret.clone(),
            ..Deal::seeded(seed.unwrap_or_else(fresh_seed))
        };
        let drawn = seed.is_none() && deal.secret.is_none();
        let launch = self.deal(plan, deal, None)?;
        Ok(Launch { drawn, round: self.carried_on(launch.round), ..launch })
    }

    /// A daily secret goes on from where the player set it aside.
    fn carried_on(&self, fresh: Round) -> Round {
        let earlier = (self.saving && fresh.is_daily_secret()).then(|| {
            self.tolerate(self.player().and_then(|player| self.history.set_aside(&player, &fresh)))
        });
        earlier.flatten().map_or(fresh, |mut round| {
            round.engine.carry_on();
            round
        })
    }

    /// The rules that `request` comes to. A daily is the same for everyone, so the config file has no say in it.
    pub fn plan(&self, request: &Request) -> Result<Plan, SessionError> {
        let Request { game, changes, preset, drill, secret, .. } = request.clone();
        if request.daily && preset.as_deref().is_some_and(|name| !presets::BUILT_IN.contains(&name))
        {
            return refuse(format!(
                "a daily takes only a built-in preset: {}",
                presets::BUILT_IN.join(", ")
            ));
        }
        let config = if request.daily { &Config::default() } else { &*self.config };
        let overrides = Overrides {
            changes,
            secret,
            preset: preset.as_deref().map(|name| config.preset(name)).transpose()?,
            list: request.words.as_deref().map(read_list).transpose()?,
        };
        let mut notes = Vec::new();
        let rules = config.rules(game).with_overrides(&overrides, &mut notes)?;
        notes.into_iter().for_each(|note| self.note(note));
        Ok(Plan { rules, preset, drill, stage: None })
    }

    /// Another round under the same rules, with a new seed. Only a drill reads the history.
    pub fn again(&self, plan: &Plan) -> Result<Launch, SessionError> {
        Ok(Launch { drawn: true, ..self.deal(plan.clone(), Deal::seeded(fresh_seed()), None)? })
    }

    /// A drill leans most on any skill that was `chosen`.
    pub(super) fn deal(
        &self,
        plan: Plan,
        mut deal: Deal,
        chosen: Option<Skill>,
    ) -> Result<Launch, SessionError> {
        let mut drilling = None;
        if let Some(questions) = plan.rules.questions().filter(|_| plan.drill) {
            let known = self.tolerate(self.player().and_then(|player| self.knowledge(&player)));
            let drill = Drill::new(&known, questions, ZonedDateTime::now().date(), chosen);
            (drilling, deal.source) = (Some(Drilling::of(&drill, &known)), drill.into_source());
        }
        let origin = deal.origin(plan.rules.kind().about(), plan.preset.clone());
        let stage = plan.stage.as_ref().map(|stage| stage.id.clone());
        let round = Round::new(Origin { stage, ..origin }, plan.rules.deal(deal)?);
        Ok(Launch { drilling, ..self.ready(round, plan) })
    }

    pub(super) fn ready(&self, round: Round, plan: Plan) -> Launch {
        let label = self.label(&round.game().rules(), &round.origin);
        Launch { round, label, ghost: None, drilling: None, drawn: false, plan }
    }

    /// The rules in words. A built-in preset that the config file has changed shows how.
    pub fn label(&self, rules: &AnyRules, origin: &Origin) -> String {
        if let Some(stage) = &origin.stage {
            return format!("ladder · {stage}");
        }
        let base = |name| match presets::ADJUSTABLE.contains(&name) {
            true => presets::built_in(name),
            false => self.config.preset(name).ok(),
        };
        rules.label(origin, origin.preset.as_deref().and_then(base).as_ref())
    }
}

fn read_list(path: &Path) -> Result<OwnList, SessionError> {
    let name = path.display().to_string();
    match files::read_text(path, WORD_LIST_LIMIT) {
        Ok(text) => Ok(OwnList { name, text }),
        Err(cause) => refuse(format!("can't read {name}: {cause}")),
    }
}
