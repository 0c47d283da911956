//! Starting a round from settled rules: the first, another like it, a race or a practice.

use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::{Arcade, Error, Outcome, SKILL_ROUNDS, label};
use crate::game::math::{Drill, Ghost, Skill, Source};
use crate::game::word::{Vocabulary, Word};
use crate::game::{
    Engine, Mode, Origin, Recording, Replay, Round, Seed, Spec, daily, guess, math, word,
};

/// Rules that need only a seed to become a round.
#[derive(Clone, Debug)]
pub(super) enum Plan {
    Math { rules: Box<math::Rules>, preset: Option<String>, drill: bool },
    Guess(guess::Rules),
    Word { rules: word::Rules, vocabulary: Vocabulary },
}

impl Plan {
    pub fn preset(&self) -> Option<&str> {
        match self {
            Self::Math { preset, .. } => preset.as_deref(),
            _ => None,
        }
    }

    /// More sprints like one that has been played.
    fn like(sprint: &math::Round, origin: &Origin) -> Self {
        let (rules, preset) = (Box::new(sprint.rules().clone()), origin.preset.clone());
        Self::Math { rules, preset, drill: origin.mode == Mode::Drill }
    }
}

/// A game that is ready to play.
#[derive(Clone, Debug)]
pub struct Launch {
    pub spec: Spec,
    /// The rules in words.
    pub label: String,
    /// The recorded player to race, and their name.
    pub ghost: Option<(Ghost, String)>,
    /// What came of asking for a drill.
    pub drilling: Option<Drilling>,
    /// Whether the questions were drawn for this round, and not asked for.
    drawn: bool,
    /// What "again" plays.
    plan: Plan,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Drilling {
    NoHistory,
    NothingWeak,
    Focus(Vec<Skill>),
}

pub fn fresh_seed() -> Seed {
    // The clock is random enough for a game, should the system have no entropy to give.
    let clock = |_| jiff::Timestamp::now().as_nanosecond() as u64;
    Seed::short(SysRng.try_next_u64().unwrap_or_else(clock))
}

impl Arcade {
    /// Another round under the same rules, with a new seed.
    pub fn again(&mut self, last: &Launch) -> Result<Launch, Error> {
        self.start(last.plan.clone(), None)
    }

    /// A fresh start at a round given up half way. Questions that were asked for stay.
    pub fn restart(&mut self, last: &Launch) -> Result<Launch, Error> {
        if last.drawn { self.again(last) } else { Ok(last.clone()) }
    }

    pub(super) fn start(&mut self, plan: Plan, given: Option<Seed>) -> Result<Launch, Error> {
        let seed = given.unwrap_or_else(fresh_seed);
        let mut origin =
            Origin { seed, preset: plan.preset().map(String::from), ..Origin::default() };
        let mut drilling = None;
        let round = match &plan {
            Plan::Math { rules, drill, .. } => {
                let mut source = Source::Seeded;
                if *drill {
                    let (drill, found) = self.drill(rules);
                    if !drill.is_empty() {
                        (source, origin.mode) = (Source::Weighted(drill), Mode::Drill);
                    }
                    drilling = Some(found);
                }
                math::Round::new(*rules.clone(), seed, source)?.into()
            }
            Plan::Guess(rules) => Round::Guess(guess::Round::new(*rules, seed)),
            Plan::Word { rules, vocabulary } => {
                let secret = vocabulary.draw(rules.length.into(), seed);
                let secret =
                    secret.ok_or_else(|| Error::Refused("there are no words to draw".into()))?;
                Round::Word(word::Round::new(*rules, secret, vocabulary.clone()))
            }
        };
        Ok(Launch { drilling, drawn: given.is_none(), ..self.ready(Spec { origin, round }, plan) })
    }

    fn ready(&self, spec: Spec, plan: Plan) -> Launch {
        let label = label(&spec.round, &spec.origin, &self.config);
        Launch { spec, label, ghost: None, drilling: None, drawn: false, plan }
    }

    fn drill(&mut self, rules: &math::Rules) -> (Drill, Drilling) {
        let rounds = self.tolerate(self.history.tallies(self.player(), SKILL_ROUNDS));
        let drill = Drill::new(&rounds, rules);
        let drilling = match (rounds.is_empty(), drill.is_empty()) {
            (true, _) => Drilling::NoHistory,
            (false, true) => Drilling::NothingWeak,
            (false, false) => Drilling::Focus(drill.focus()),
        };
        (drill, drilling)
    }

    pub(super) fn start_with_secret(
        &mut self,
        plan: Plan,
        seed: Option<Seed>,
        secret: Word,
    ) -> Result<Launch, Error> {
        let Plan::Word { rules, vocabulary } = &plan else {
            return Err(Error::Refused("only the word game takes a secret".into()));
        };
        let origin =
            Origin { seed: seed.unwrap_or_else(fresh_seed), mode: Mode::Set, ..Origin::default() };
        let round = Round::Word(word::Round::new(*rules, secret, vocabulary.clone()));
        Ok(self.ready(Spec { origin, round }, plan))
    }

    pub(super) fn start_daily(&mut self, plan: Plan, today: Date) -> Result<Launch, Error> {
        let seed = Some(daily::seed(today, plan.preset()));
        let mut launch = match plan {
            Plan::Word { .. } => self.start_with_secret(plan, seed, daily::word(today))?,
            Plan::Math { .. } | Plan::Guess(_) => self.start(plan, seed)?,
        };
        launch.spec.origin.daily = Some(today.to_string());
        Ok(launch)
    }

    /// The questions of `replay`, with `player`'s progress through them to race.
    pub fn race(&self, replay: &Replay, player: &str) -> Result<Launch, Error> {
        let recorded = sprint_of(replay.finished(), "raced")?;
        let mut spec = replay.spec().clone();
        spec.origin.daily = None;
        let plan = Plan::like(recorded, &spec.origin);
        Ok(Launch {
            ghost: Some((Ghost::of(recorded, replay.finished().summary()), player.into())),
            ..self.ready(spec, plan)
        })
    }

    /// A race against the round just played, whether or not it was saved.
    pub fn rematch(&self, outcome: &Outcome) -> Result<Launch, Error> {
        let replay = Recording::of(&outcome.engine).replay();
        let replay =
            replay.map_err(|why| Error::Refused(format!("that round can't be raced: {why}")))?;
        let launch = self.race(&replay, &self.player().to_string())?;
        Ok(Launch { plan: outcome.launch.plan.clone(), ..launch })
    }

    /// Just the questions that were missed or slow in `played`.
    pub fn practise(&self, played: &Engine) -> Result<Launch, Error> {
        let sprint = sprint_of(played, "practised")?;
        let nothing =
            || Error::Refused("that round has no missed or slow questions to practise".into());
        let (rules, questions) = sprint.practice(played.now()).ok_or_else(nothing)?;
        let origin = Origin { mode: Mode::Practice, daily: None, ..played.origin().clone() };
        let round = math::Round::new(rules, origin.seed, Source::Listed(questions))?.into();
        Ok(self.ready(Spec { origin, round }, Plan::like(sprint, played.origin())))
    }
}

fn sprint_of<'a>(engine: &'a Engine, verb: &str) -> Result<&'a math::Round, Error> {
    let game = engine.round().game();
    let refusal =
        || Error::Refused(format!("only a sprint can be {verb}, and that is a {game} game"));
    engine.round().as_sprint().ok_or_else(refusal)
}
