//! What a room is set to play. It is settled against the host's config file, and is then plain data
//! from which any player, on any computer, can make the same plan.

use serde::{Deserialize, Serialize};

use super::error::{SessionError, refuse};
use super::label::label;
use super::notes::Notes;
use super::plan::{Draw, Plan};
use super::profile::Profile;
use super::request::{Request, read_ladder};
use super::train_request::TrainRequest;
use crate::coach::TrainLength;
use crate::config::Config;
use crate::engine::Seed;
use crate::games::race::RaceFormat;
use crate::games::{AnyRules, GameKind, Mode, Origin, Overrides, OwnList, StageId};
use crate::settings::{Changes, Value, to_changes};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    task: Task,
    pub seed: Option<Seed>,
    /// Whether the host asked for overtime, which a race otherwise lacks.
    #[serde(skip)]
    pub asks_for_overtime: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Game(GameTask),
    Train(TrainRequest),
    /// One of the built-in ladder's, whether or not the player has opened it.
    Stage(StageId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct GameTask {
    game: GameKind,
    /// The settings that are not at their defaults.
    rules: Changes,
    preset: Option<String>,
    drill: bool,
    secret: Option<String>,
    /// The text of the host's own list of words.
    words: Option<String>,
}

impl GameTask {
    fn rules(&self) -> Result<AnyRules, SessionError> {
        let list = self
            .words
            .clone()
            .map(|text| OwnList { name: "the host's list".into(), text: text.into() });
        let overrides = Overrides { secret: self.secret.clone(), list, ..Overrides::default() };
        let rules = self.game.defaults().with(&self.rules)?;
        match self.game.asks_questions() {
            true => Ok(rules),
            false => Ok(rules.with_overrides(&overrides, &mut Vec::new())?),
        }
    }
}

impl Work {
    /// Refuses a request that only one player could play.
    pub fn check(request: &Request) -> Result<(), SessionError> {
        if request.is_of_a_past_game() || request.daily {
            return refuse(
                "a room deals its own questions, so it can't go with --daily, --ghost or --practise",
            );
        }
        request.check()
    }

    /// The game that `request` asks for, which came to `plan`.
    pub fn of_game(request: &Request, plan: &Plan) -> Result<Self, SessionError> {
        Self::check(request)?;
        let words = match &request.list {
            Some(list) if plan.rules.has_own_words() => Some(list.text.to_string()),
            _ => None,
        };
        let task = GameTask {
            game: request.game,
            rules: to_changes(plan.rules.changes()),
            preset: plan.preset.clone(),
            drill: plan.drill,
            secret: request.secret.clone(),
            words,
        };
        let seed = if let Draw::Seed(seed) = plan.draw { Some(seed) } else { None };
        let asks_for_overtime = request.changes.contains_key("overtime")
            && task.rules.get("overtime") != Some(&Value::Flag(false));
        Ok(Self { task: Task::Game(task), seed, asks_for_overtime })
    }

    /// Train as `request` asks for it, for the length in the host's `config` if it names none.
    pub fn of_train(mut request: TrainRequest, config: &Config) -> Result<Self, SessionError> {
        if request.ladder.is_some() {
            return refuse("a room takes only the built-in ladder's stages");
        }
        if request.minutes.is_none() && request.questions.is_none() {
            match config.train.length() {
                TrainLength::Minutes(minutes) => request.minutes = Some(minutes),
                TrainLength::Questions(count) => request.questions = Some(count),
            }
        }
        Ok(Self { task: Task::Train(request), seed: None, asks_for_overtime: false })
    }

    pub fn of_stage(stage: StageId, seed: Option<Seed>) -> Self {
        Self { task: Task::Stage(stage), seed, asks_for_overtime: false }
    }

    /// The game, unless the work is Train or a stage.
    pub fn game(&self) -> Option<GameKind> {
        if let Task::Game(task) = &self.task { Some(task.game) } else { None }
    }

    pub fn is_train(&self) -> bool {
        matches!(self.task, Task::Train(_))
    }

    /// The work as a race, if one seed gives every player the same round.
    pub fn race_format(&self) -> Option<RaceFormat> {
        match &self.task {
            Task::Game(task) if !task.drill => {
                Some(RaceFormat::new(task.rules().ok()?)?.called(task.preset.clone()))
            }
            Task::Game(_) | Task::Train(_) | Task::Stage(_) => None,
        }
    }

    /// Drops the name of its preset unless that `is_known`. The rules stay the same.
    pub fn keep_preset_if(&mut self, is_known: impl Fn(&str) -> bool) {
        if let Task::Game(task) = &mut self.task {
            task.preset.take_if(|name| !is_known(name));
        }
    }
}

impl Profile {
    /// The plan for a round of `work` that is played alone. It doesn't touch the history.
    pub fn plan_of_work(&self, work: &Work) -> Result<Plan, SessionError> {
        match &work.task {
            Task::Game(task) => {
                let draw = match (&task.secret, work.seed) {
                    (Some(secret), _) => Draw::Secret(secret.clone()),
                    (None, seed) => seed.map_or(Draw::Random, Draw::Seed),
                };
                let (preset, drill) = (task.preset.clone(), task.drill);
                Ok(Plan { preset, drill, draw, ..Plan::of_rules(task.rules()?) })
            }
            Task::Train(request) => {
                // Any remark on the host's list is for the host, who has had it.
                let mut quiet = self.clone();
                quiet.notes = Notes::default();
                quiet.train_plan(request)
            }
            Task::Stage(id) => match read_ladder(None)?.stages.iter().find(|it| it.id == *id) {
                Some(stage) => Ok(Plan::of_stage(stage, work.seed)),
                None => refuse(format!("there is no stage `{id}`")),
            },
        }
    }

    /// Such as `Sprint · tables 6 · 60 s`.
    pub fn name_of_work(&self, work: &Work) -> String {
        let plan = match self.plan_of_work(work) {
            Ok(plan) => plan,
            Err(why) => return why.to_string(),
        };
        if let Some(stage) = plan.stage() {
            return format!("Ladder · {}", stage.name);
        }
        let (title, mode) = match (&work.task, plan.rules.kind().about().title) {
            (Task::Train(_), _) => ("Train", Mode::Train),
            (_, title) if plan.drill => (title, Mode::Drill),
            (_, title) => (title, Mode::Seeded),
        };
        let origin = Origin { preset: plan.preset.clone(), mode, ..Origin::default() };
        format!("{title} · {}", label(&self.config, &plan.rules, &origin))
    }
}
