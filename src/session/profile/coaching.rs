//! What the history says of a player's skills, and drilling the weakest.

use itertools::Itertools;

use super::record::Profile;
use crate::coach::{Knowledge, Lesson, Skill, WEIGHED_ANSWERS, drillable};
use crate::config::presets;
use crate::games::{AnyRules, Mode, Player, Preset, Replay};
use crate::session::error::{SessionError, refuse};
use crate::session::plan::Plan;
use crate::session::request::Request;
use crate::settings::{Changes, Value};
use crate::store::{HistoryError, Recent};

/// Skills and drills look back over this many sprints and storms.
pub const SKILL_ROUNDS: usize = 100;

/// A round's answers come from playing its recording. If that is damaged, its tallies still count.
fn replayed(recent: &mut Recent) -> Option<Replay> {
    recent.recording.take()?.replay().ok()
}

fn asks(rules: &AnyRules, skill: Skill) -> bool {
    rules.questions().is_some_and(|ask| drillable(ask).contains(&skill))
}

impl Profile {
    fn recent(&self, player: &Player) -> Result<Vec<Recent>, HistoryError> {
        self.history.recent(player, SKILL_ROUNDS, WEIGHED_ANSWERS)
    }

    pub(super) fn knowledge(&self, player: &Player) -> Result<Knowledge, HistoryError> {
        let lesson = |mut recent: Recent| match replayed(&mut recent) {
            Some(replay) => Lesson::new(recent.day, replay.finished().turns()),
            None => Lesson { day: recent.day, tallies: recent.tallies, turns: Vec::new() },
        };
        Ok(Knowledge::of(&self.recent(player)?.into_iter().map(lesson).collect_vec()))
    }

    /// The worst of the player's weak skills that `rules` ask, or else the worst of all. `None`
    /// for a game with no questions. It reads the history.
    pub fn weakest(&self, rules: &AnyRules) -> Option<Skill> {
        let ask = rules.questions()?;
        let weak = self.knowledge(&self.player().ok()?).ok()?.weak().collect_vec();
        let (worst, asked) = (*weak.first()?, drillable(ask));
        Some(weak.into_iter().find(|skill| asked.contains(skill)).unwrap_or(worst))
    }

    /// A drill of `skill`, under the first rules that ask it: those of `plan`, its own times table, those played
    /// lately, which suit the player, or a built-in preset.
    pub fn drill_plan(&self, plan: &Plan, skill: Skill) -> Result<Plan, SessionError> {
        let planned = |preset: Option<&str>, changes| {
            self.plan(&Request { preset: preset.map(String::from), changes, ..Request::default() })
                .ok()
        };
        let table = skill.table().into_iter().filter_map(|table| {
            let tables = ("tables".into(), Value::Whole(table.into()));
            planned(Some(Preset::TABLES), Changes::from([tables]))
        });
        let recent = std::iter::once_with(|| self.recent(&self.player().ok()?).ok());
        let played = (recent.flatten().flatten())
            .filter_map(|mut recent| replayed(&mut recent))
            .filter(|replay| replay.finished().origin.mode != Mode::Practice)
            .map(|replay| Plan::like(replay.finished()));
        let names = std::iter::once(None).chain(presets::BUILT_IN.iter().copied().map(Some));
        let built_in = names.filter_map(|name| planned(name, Changes::new()));
        let plans = std::iter::once(plan.clone()).chain(table).chain(played).chain(built_in);
        match plans.unique_by(|plan| plan.rules.key()).find(|plan| asks(&plan.rules, skill)) {
            Some(plan) => Ok(Plan { drill: true, focus: Some(skill), ..plan.again() }),
            None => refuse(format!("no preset asks {}", skill.title())),
        }
    }
}
