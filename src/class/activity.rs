//! What one pupil has played in a period.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;

use super::period::Period;
use crate::engine::Millis;
use crate::games::{AnyRules, GameKind, Mode};
use crate::questions::QuestionList;

/// A round with more times tables than this is not named after them.
const TABLES_NAMED: usize = 8;

/// One saved round, as far as a class's table cares.
pub struct RoundPlayed<'a> {
    pub day: Date,
    pub game: GameKind,
    pub mode: Mode,
    pub is_stage: bool,
    pub in_race: bool,
    pub rules_key: &'a str,
    pub preset: Option<String>,
    pub is_finished: bool,
    pub elapsed: Millis,
}

impl RoundPlayed<'_> {
    /// `Ladder`, `Race`, `Test`, or for a sprint what it asked: `zetamac`, `tables 7,8`, `list 9f3c`.
    fn name(&self) -> String {
        let asked = if self.game == GameKind::OF_PRESETS { self.asked() } else { Vec::new() };
        let is_test = AnyRules::is_key_of_a_test(self.rules_key);
        match self {
            Self { is_stage: true, .. } => "Ladder".into(),
            Self { mode: Mode::Train, .. } => "Train".into(),
            Self { in_race: true, .. } if is_test => "Test".into(),
            Self { in_race: true, .. } => "Race".into(),
            Self { game, .. } if asked.is_empty() => game.about().title.into(),
            _ => asked.join(" "),
        }
    }

    /// Its preset, its list and its times tables, of those that it has.
    fn asked(&self) -> Vec<String> {
        let setting = |name| AnyRules::setting_in_key(self.rules_key, name);
        let mut parts = Vec::from_iter(self.preset.clone());
        if let Some(fingerprint) = setting(QuestionList::SETTING) {
            parts.push(format!("list {fingerprint:.4}"));
        }
        if let Some(tables) = setting("tables")
            && tables.split(',').count() <= TABLES_NAMED
        {
            parts.push(tables.trim_matches(['[', ']']).into());
        }
        parts
    }
}

#[derive(Clone, Debug, Default)]
pub struct Activity {
    /// Even if that was before the period.
    pub last_played: Option<Date>,
    /// Of any game, finished or not.
    pub rounds: usize,
    pub finished: usize,
    /// Spent on questions, as the player's own progress counts it.
    pub time: Millis,
    finished_by_name: HashMap<String, usize>,
}

impl Activity {
    pub fn add(&mut self, round: &RoundPlayed, period: &Period) {
        self.last_played = self.last_played.max(Some(round.day));
        if !period.has(round.day) {
            return;
        }
        self.rounds += 1;
        if round.game.asks_questions() {
            self.time = self.time + round.elapsed;
        }
        if round.is_finished {
            self.finished += 1;
            *self.finished_by_name.entry(round.name()).or_default() += 1;
        }
    }

    pub fn minutes(&self) -> u64 {
        self.time.minutes_played()
    }

    /// What was finished and how often, the most played first.
    pub fn played(&self) -> Vec<(&str, usize)> {
        let counts = self.finished_by_name.iter().map(|(name, &count)| (name.as_str(), count));
        counts.sorted_by_key(|&(name, count)| (std::cmp::Reverse(count), name)).collect()
    }
}
