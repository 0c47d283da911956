//! What a player, or a room's host, asks of Train.

use std::path::PathBuf;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::error::{SessionError, refuse};
use super::plan::{Draw, Plan};
use super::profile::Profile;
use super::request::{Request, read_ladder};
use crate::coach::{Aim, Skill, TrainLength};
use crate::engine::Seed;
use crate::games::ladder::Climb;
use crate::games::{OwnList, Preset};
use crate::settings::{SettingError, Value};

/// With no aim, Train follows the course. With no length, it takes the config file's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TrainRequest {
    pub minutes: Option<u32>,
    pub questions: Option<u16>,
    pub seed: Option<Seed>,
    /// A test to train for, unless `tables` or `list` narrow it to work that is set.
    pub preset: Option<String>,
    /// As the `tables` setting takes them.
    pub tables: Option<Value>,
    /// The name of a list of questions, and its text.
    pub list: Option<(String, String)>,
    /// A stage's id or name.
    pub stage: Option<String>,
    /// The ladder that `stage` is on, if it isn't the built-in one. It never comes from a room.
    #[serde(skip)]
    pub ladder: Option<PathBuf>,
    /// A skill's id or name.
    pub skill: Option<String>,
}

fn skill_called(typed: &str) -> Result<Skill, SettingError> {
    let typed = typed.trim().to_lowercase();
    let names = Skill::all().map(|skill| skill.to_string()).collect_vec();
    let named = Skill::all().zip(&names).find(|(_, name)| **name == typed);
    let listed = Skill::all().chain(Skill::table_facts()).chain(Skill::sum_facts());
    let with_id = || listed.into_iter().find(|skill| skill.id() == typed);
    named.map(|(skill, _)| skill).or_else(with_id).ok_or_else(|| {
        let names = names.iter().map(String::as_str).collect_vec();
        SettingError::unknown_or("skill", &typed, &names, "`reckon stats --json` lists them all")
    })
}

impl Profile {
    /// The plan that `request` comes to under the config file. It doesn't touch the history.
    pub fn train_plan(&self, request: &TrainRequest) -> Result<Plan, SessionError> {
        let length = match (request.minutes, request.questions) {
            (Some(minutes @ 1..=60), _) => TrainLength::Minutes(minutes),
            (None, Some(count @ 1..=10_000)) => TrainLength::Questions(count),
            (None, None) => self.config.train.length(),
            _ => return refuse("Train lasts 1 to 60 minutes, or 1 to 10000 questions"),
        };
        let Some((name, aim)) = self.work_set(request)? else {
            let test = request
                .preset
                .clone()
                .map(|name| Request { preset: Some(name), ..Request::default() });
            return Plan::train(
                length,
                test.map(|test| self.plan(&test)).transpose()?,
                request.seed,
            );
        };
        let draw = request.seed.map_or(Draw::Random, Draw::Seed);
        Ok(Plan { preset: Some(name), draw, ..Plan::of_aim(aim, length) })
    }

    /// The aim and what it is called, unless it is the course or a test.
    fn work_set(&self, request: &TrainRequest) -> Result<Option<(String, Aim)>, SessionError> {
        let TrainRequest { preset, tables, list, stage, ladder, skill, .. } = request.clone();
        let aims = [tables.is_some(), list.is_some(), stage.is_some(), skill.is_some()];
        if aims.iter().filter(|&&is_given| is_given).count() > 1
            || (preset.is_some() && tables.is_none() && aims.contains(&true))
        {
            return refuse("Train takes one aim: --preset, --table, --stage, --list or --skill");
        }
        let (name, rules) = if let Some(skill) = skill {
            let skill = skill_called(&skill)?;
            return Ok(Some((skill.to_string(), Aim::Skill(skill))));
        } else if let Some(stage) = stage {
            let mut climb = Climb::new(read_ladder(ladder.as_deref())?, &[]);
            let stage = climb.rungs.swap_remove(climb.find(&stage)?).stage;
            (stage.name, stage.rules)
        } else if let Some((name, text)) = list {
            let list = Some(OwnList { name, text: text.into() });
            ("own list".into(), self.plan(&Request { list, ..Request::default() })?.rules)
        } else if let Some(tables) = tables {
            let (preset, changes) =
                (Preset::implied(preset, true), [("tables".into(), tables)].into());
            let rules = self.plan(&Request { preset, changes, ..Request::default() })?.rules;
            let tables = rules.questions().and_then(|ask| ask.tables.clone()).unwrap_or_default();
            let plural = if tables.len() == 1 { "" } else { "s" };
            (format!("{} times table{plural}", tables.iter().format(", ")), rules)
        } else {
            return Ok(None);
        };
        match rules.questions() {
            Some(ask) => Ok(Some((name.clone(), Aim::Set(name, ask.clone().into())))),
            None => refuse(format!("{name} asks no questions")),
        }
    }
}
