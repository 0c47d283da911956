//! A request settled against the config file: all that is needed to deal a round.

use std::sync::Arc;

use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::error::{SessionError, refuse};
use super::notes::Notes;
use super::request::Request;
use crate::coach::{Aim, TrainLength, Turn};
use crate::config::{Config, presets};
use crate::engine::Seed;
use crate::games::ladder::{Rung, Stage, smaller_step};
use crate::games::{
    AnyRules, Deal, Ghost, Mode, Origin, Overrides, Round, Teaching, daily, sprint,
};
use crate::questions::Source;
use crate::questions::{ListFile, QuestionList};

#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: AnyRules,
    pub preset: Option<String>,
    pub drill: bool,
    /// What the round is for, if it is one of Train.
    pub aim: Option<Aim>,
    /// The recorded player to race.
    pub ghost: Option<Ghost>,
    /// What was asked for, where the config file had a say in the rules.
    pub request: Option<Arc<Request>>,
    /// The stage of a ladder that these rules are.
    pub(super) stage: Option<Box<Stage>>,
    pub(super) draw: Draw,
}

/// Where a round's questions, or its secret, come from.
#[derive(Clone, Debug)]
pub(super) enum Draw {
    /// A new seed each time that the plan is started.
    Random,
    Seed(Seed),
    Daily(Date),
    Secret(String),
    /// A round made from the questions of an earlier one.
    Repeat(Box<Round>),
}

impl Plan {
    /// A daily is the same for everyone, so it takes from the config file only what
    /// [`daily::keeps`]. `today` is asked only for a daily.
    pub(super) fn new(
        request: &Request,
        config: &Config,
        notes: &Notes,
        today: impl FnOnce() -> Date,
    ) -> Result<Self, SessionError> {
        let Request { game, mut changes, preset, drill, secret, list, daily, .. } = request.clone();
        if daily && preset.as_deref().is_some_and(|name| !presets::BUILT_IN.contains(&name)) {
            let built_in = presets::BUILT_IN.join(", ");
            return refuse(format!("a daily takes only a built-in preset: {built_in}"));
        }
        if daily {
            let own = config.rules(game).changes().into_iter();
            for (name, value) in own.filter(|(name, _)| daily::keeps(name)) {
                changes.entry(name.into()).or_insert(value);
            }
        }
        let config = if daily { &Config::default() } else { config };
        let draw = match (&secret, request.seed.or(config.seed(game, preset.as_deref()))) {
            _ if daily => Draw::Daily(today()),
            (Some(secret), _) => Draw::Secret(secret.clone()),
            (None, seed) => seed.map_or(Draw::Random, Draw::Seed),
        };
        if game.asks_questions()
            && let Some(file) = list.as_ref()
        {
            let read =
                ListFile::read(&file.text).or_else(|why| refuse(format!("{} {why}", file.name)))?;
            notes.add(read.note(&file.name));
            changes.insert(QuestionList::SETTING.into(), read.list.to_value());
        }
        let base = preset.as_deref().map(|name| config.preset(name)).transpose()?;
        let overrides = Overrides { changes, secret, preset: base, list };
        let mut warnings = Vec::new();
        let rules = config.rules(game).with_overrides(&overrides, &mut warnings)?;
        for warning in warnings {
            notes.add(warning);
        }
        let request = if daily { None } else { Some(request.clone().into()) };
        Ok(Self { preset, drill, draw, request, ..Self::of_rules(rules) })
    }

    pub(super) fn of_rules(rules: AnyRules) -> Self {
        Self {
            rules,
            preset: None,
            drill: false,
            aim: None,
            ghost: None,
            request: None,
            stage: None,
            draw: Draw::Random,
        }
    }

    /// A round of `stage`, open or not. Neither the history nor the config file has a say in it.
    pub fn of_stage(stage: &Stage, seed: Option<Seed>) -> Self {
        Self {
            stage: Some(stage.clone().into()),
            draw: seed.map_or(Draw::Random, Draw::Seed),
            ..Self::of_rules(stage.rules.clone())
        }
    }

    /// An easier round that leads back to the stage of `rung`. `turns` are of the round just failed.
    pub fn smaller_step(rung: &Rung, turns: &[Turn]) -> Result<Self, SessionError> {
        let Some(round) = smaller_step(&rung.stage, turns, rung.tries, random_seed()) else {
            return refuse("this stage has no smaller step");
        };
        Ok(Self { draw: Draw::Repeat(round.into()), ..Self::of_stage(&rung.stage, None) })
    }

    /// The stage that this is a smaller step toward.
    pub fn smaller_step_of(&self) -> Option<&Stage> {
        let is_step = matches!(self.draw, Draw::Repeat(_)) && self.ghost.is_none();
        if is_step { self.stage.as_deref() } else { None }
    }

    /// New rounds under the rules of `round`.
    pub fn like(round: &Round) -> Self {
        let Origin { preset, mode, .. } = round.origin.clone();
        let aim = (mode == Mode::Train).then(Aim::default);
        Self { preset, aim, drill: mode == Mode::Drill, ..Self::of_rules(round.game().rules()) }
    }

    /// The same rules with new questions.
    pub fn again(&self) -> Self {
        Self { draw: Draw::Random, ghost: None, ..self.clone() }
    }

    /// A round of Train that had the length `old` takes `new`. Any other plan stays as it is.
    pub fn with_train_length(mut self, old: TrainLength, new: TrainLength) -> Self {
        let rules = |length| AnyRules::Sprint(sprint::Rules::of_train(length).into());
        if self.aim.is_some() && self.rules == rules(old) {
            self.rules = rules(new);
        }
        self
    }

    /// The same rules with the questions of `round`, which was dealt from this plan.
    pub fn same_as(&self, round: &Round) -> Self {
        match self.draw {
            Draw::Random => Self { draw: Draw::Seed(round.origin.seed), ..self.clone() },
            _ => self.clone(),
        }
    }

    /// The stage of a ladder that the round counts for. A ghost race earns no stars.
    pub fn stage(&self) -> Option<&Stage> {
        if matches!(self.draw, Draw::Repeat(_)) { None } else { self.stage.as_deref() }
    }

    /// Whether the round depends on what the player has played before: Train, a drill, or a daily secret
    /// that they may have set aside.
    pub fn reads_history(&self) -> bool {
        match self.draw {
            Draw::Repeat(_) => false,
            Draw::Daily(_) => self.rules.questions().is_none(),
            Draw::Random | Draw::Seed(_) | Draw::Secret(_) => self.drill || self.aim.is_some(),
        }
    }

    pub(super) fn deal(&self, source: Source) -> Result<Round, SessionError> {
        let preset = self.preset.clone();
        let (seed, day, secret) = match self.draw.clone() {
            Draw::Repeat(round) => return Ok(*round),
            Draw::Random => (random_seed(), None, None),
            Draw::Seed(seed) => (seed, None, None),
            Draw::Daily(day) => (daily::seed(day, preset.as_deref()), Some(day), None),
            Draw::Secret(secret) => (random_seed(), None, Some(secret)),
        };
        let teaching = self.stage().map(|stage| Teaching::new(&stage.lesson.taught));
        let deal = Deal { seed, source, day, secret, teaching: teaching.unwrap_or_default() };
        let stage = self.stage().map(|stage| stage.id.clone());
        let origin = Origin { stage, ..deal.origin(self.rules.kind().about(), preset) };
        Ok(Round::new(origin, self.rules.deal(deal)?))
    }
}

pub fn random_seed() -> Seed {
    // The clock is random enough for a game, should the system have no entropy to give.
    let clock = |_| jiff::Timestamp::now().as_nanosecond() as u64;
    Seed::short(SysRng.try_next_u64().unwrap_or_else(clock))
}
