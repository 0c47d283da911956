//! What is said after a round, in the same words in both front ends.

use std::cmp::Ordering;

use itertools::{Itertools, chain};

use super::command;
use crate::coach::{Breakdown, Forecast, Gain, Skill, SkillStatus};
use crate::engine::text::ordinal;
use crate::engine::{Score, Summary};
use crate::games::{Ghost, Lead, Mode, NoRecord, Round, Standing};
use crate::store::{HistoryRow, Preferences, SaveResult};

/// What a round did to the records. A player who has asked for the same questions again is not
/// playing for one.
pub fn standing(round: &Round, saved: Option<SaveResult>) -> Option<String> {
    let summary = round.summary();
    let (before, best_round, fastest_answer) = match saved?.standing {
        _ if round.origin.mode == Mode::Train => return None,
        Standing::Barred(NoRecord::Unfinished) => {
            return Some(format!("`reckon {} --daily` carries on from here today.", round.kind()));
        }
        Standing::Barred(NoRecord::Familiar) if round.kind().asks_questions() => return None,
        Standing::Barred(why) => return Some(format!("No record: {}.", why.reason(&summary))),
        Standing::Counted { before, best_round, fastest_answer } => {
            (before, best_round, fastest_answer)
        }
    };
    let old = before.best.map(|best| round.kind().result(&best));
    let fastest = if fastest_answer { summary.fastest } else { None };
    Some(match (best_round, old, fastest) {
        (true, Some(old), _) => format!("New record! The old one was {old}."),
        (true, None, _) => "New record!".into(),
        (false, _, Some(time)) => format!("New record for one answer: {time} s!"),
        (false, old, None) => format!("Record to beat: {}.", old?),
    })
}

/// How a round that counts stands against the player's target, and whether it reached it.
pub fn target(
    round: &Round,
    saved: Option<SaveResult>,
    preferences: &Preferences,
) -> Option<(String, bool)> {
    let target = *preferences.targets.get(&round.game().rules().key())?;
    if saved?.standing.no_record().is_some() {
        return None;
    }
    let (score, wanted) = (round.summary().score, Score::each(target as usize));
    Some(match score >= wanted {
        true => (format!("You reached your target of {target}!"), true),
        false => (format!("{} short of your target of {target}.", wanted.less(score, 1)), false),
    })
}

/// How to have the same round again.
pub fn repeat(round: &Round, saved: Option<SaveResult>) -> Option<String> {
    if round.is_set_aside() {
        return None;
    }
    let seed = (round.origin.mode == Mode::Seeded).then(|| format!("Seed {}.", round.origin.seed));
    let what = if round.kind().asks_questions() { "these questions" } else { "this game" };
    let command = command::repeating(round, saved.map(|saved| saved.id));
    let command = command.map(|command| format!("Play {what} again: {command}"));
    Some(seed.into_iter().chain(command).join(" ")).filter(|line| !line.is_empty())
}

/// What a round of Train came to. It is empty for any other round, and for a replay.
#[derive(Default)]
pub struct TrainReport {
    pub gains: Vec<Gain>,
    /// The skills that became secure.
    secured: Vec<Skill>,
    /// The score that they would now get at their goal.
    pub forecast: Option<Forecast>,
    /// If the goal is a test against the clock.
    pub breakdown: Option<Breakdown>,
}

impl TrainReport {
    pub fn of(round: &Round) -> Self {
        let Some(trainer) = round.game().playable().trainer() else { return Self::default() };
        let mut secured = trainer.mastered().to_vec();
        secured.retain(|&skill| trainer.course().status(skill) == SkillStatus::Secure);
        let (forecast, breakdown) = (trainer.forecast(), trainer.breakdown());
        Self { gains: trainer.gains(), secured, forecast, breakdown }
    }

    /// `Secure: carrying.`, if any skill became so.
    pub fn secured(&self) -> Option<String> {
        const MOST_NAMED: usize = 3;
        let named = self.secured.iter().rev().take(MOST_NAMED).rev().join(", ");
        match self.secured.len() {
            0 => None,
            1..=MOST_NAMED => Some(format!("Secure: {named}.")),
            all => Some(format!("Secure: {named}, and {} more.", all - MOST_NAMED)),
        }
    }

    pub fn text(&self) -> Option<String> {
        let title = (!self.gains.is_empty()).then(|| "What got better:".into());
        let gains = self.gains.iter().map(|gain| format!("  {gain}"));
        let forecast = self.forecast.as_ref().map(Forecast::summary);
        let text = chain!(self.secured(), title, gains, forecast).join("\n");
        (!text.is_empty()).then_some(text)
    }
}

/// How a race against a ghost ended.
pub fn race(round: &Round, ghost: Option<&Ghost>) -> Option<String> {
    Some(format!("Against {}'s ghost: {}.", ghost?.name, ghost?.result(&round.summary())?))
}

/// The place that a round won among the player's own best rounds, for one who sees no others.
pub fn own_placing(saved: SaveResult, table: &[HistoryRow]) -> Option<String> {
    Some(match table.iter().position(|listed| listed.id == saved.id)? {
        0 if table.len() == 1 => "This is your score to beat.".into(),
        0 => "Your best yet!".into(),
        above => format!("Your {} best.", ordinal(above + 1)),
    })
}

/// The place that a round won among the high scores, and how near it was to the next.
pub fn placing(summary: &Summary, saved: SaveResult, table: &[HistoryRow]) -> Option<String> {
    let lead = |other: &HistoryRow| Lead::between(summary.rank(), other.summary.rank());
    let against = |other: &HistoryRow, rival: &str| match lead(other).side {
        Ordering::Greater => format!("{} of {rival}", lead(other)),
        Ordering::Less => format!("{} {rival}", lead(other)),
        Ordering::Equal => format!("level with {rival}"),
    };
    Some(match (table.iter().position(|listed| listed.id == saved.id), table) {
        _ if saved.standing.no_record().is_some() => return None,
        (Some(0), [_, second, ..]) => {
            format!("New high score! 1st place, {}.", against(second, "2nd"))
        }
        (Some(0), _) => "1st place: this is the score to beat.".into(),
        (Some(above), _) => format!(
            "{} place, {}.",
            ordinal(above + 1),
            against(&table[above - 1], &ordinal(above))
        ),
        (None, _) => {
            format!("Outside the table: {} place.", against(table.last()?, &ordinal(table.len())))
        }
    })
}
