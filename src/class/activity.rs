//! What one pupil has played in a period.

use std::collections::HashMap;

use itertools::Itertools;
use jiff::civil::Date;

use super::period::Period;
use crate::engine::Millis;
use crate::games::{GameKind, Mode};

/// One saved round, as far as a class's table cares.
pub struct RoundPlayed<'a> {
    pub day: Date,
    pub game: GameKind,
    pub mode: Mode,
    pub is_stage: bool,
    pub in_race: bool,
    /// Its rules in words.
    pub label: &'a str,
    pub is_finished: bool,
    pub elapsed: Millis,
}

impl RoundPlayed<'_> {
    /// `Ladder`, `Race`, or for a sprint what it asked. Of `tables · 7, 8 · 20 questions`, that is
    /// what comes before its length.
    fn name(&self) -> String {
        let is_length = |part: &str| part.ends_with(" s") || part.contains(" question");
        let asked = self.label.split(" · ").take_while(|part| !is_length(part)).join(" ");
        match self {
            Self { is_stage: true, .. } => "Ladder".into(),
            Self { mode: Mode::Train, .. } => "Train".into(),
            Self { in_race: true, .. } => "Race".into(),
            Self { game: GameKind::OF_PRESETS, .. } if !asked.is_empty() => {
                asked.replace(", ", ",")
            }
            Self { game, .. } => game.about().title.into(),
        }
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
