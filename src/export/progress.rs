//! A person's progress in words, for the screen and for `reckon stats`.

use itertools::{Itertools, chain};
use jiff::ToSpan;
use jiff::civil::Date;

use crate::coach::{Mastery, Skill, Tally};
use crate::engine::text::counted;
use crate::session::PlayerProgress;
use crate::store::TimePlayed;

/// A trend covers this many days, up to today.
pub const TREND_DAYS: usize = 28;
/// A smaller change in the chance is no rise or fall.
const NOTABLE_CHANGE: f64 = 0.04;
/// How many skills that are not started are listed, as what comes next.
const NEXT_SKILLS: usize = 2;

pub struct SkillRow {
    pub skill: Skill,
    pub mastery: Mastery,
    /// The player's chance at a typical question, if they have started it.
    pub chance: Option<f64>,
    /// That chance on each day of the trend, from when they had first practised it.
    days: Vec<Option<f64>>,
}

impl SkillRow {
    /// The trend as `width` bars, each for the same number of days.
    pub fn sparkline(&self, width: usize) -> String {
        // With no full block, one row's bars never run into the next's.
        const BARS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
        let bar = |chance: f64| {
            BARS[((chance * chance * BARS.len() as f64) as usize).min(BARS.len() - 1)]
        };
        let last_days = (1..=width).map(|bars| self.days[bars * TREND_DAYS / width - 1]);
        last_days.map(|chance| chance.map_or(' ', bar)).collect()
    }

    /// `▲` or `▼`, if the trend has risen or fallen.
    pub fn arrow(&self) -> Option<char> {
        let (first, last) = (self.days.iter().flatten().next()?, self.days.last().copied()??);
        ((last - first).abs() >= NOTABLE_CHANGE).then_some(if last > *first {
            '▲'
        } else {
            '▼'
        })
    }
}

/// The skills that the player has started and the next few to learn, in the order of the syllabus.
pub fn skill_rows(progress: &PlayerProgress) -> Vec<SkillRow> {
    let model = &progress.model;
    let is_to_learn = |skill: &Skill| !model.has_started(*skill) && !model.seems_known(*skill);
    let next = Skill::course().filter(is_to_learn).take(NEXT_SKILLS).collect_vec();
    let listed = Skill::course().filter(|it| model.has_started(*it) || next.contains(it));
    let row = |skill| {
        let chance = model.has_started(skill).then(|| model.chance(skill));
        let on = |ago: usize| {
            let day = progress.today.saturating_sub((ago as i64).days());
            Some(model.practice(skill, Date::MIN..=day)?.chance)
        };
        let days = (0..TREND_DAYS).rev().map(|ago| chance.and(on(ago))).collect();
        SkillRow { skill, mastery: model.mastery(skill), chance, days }
    };
    chain(listed, model.weak()).unique().map(row).collect()
}

/// `5 days · 48 min · 212 answers`, in parts.
pub fn time_played(played: TimePlayed) -> Vec<String> {
    match played.days {
        0 => vec!["nothing".into()],
        days => vec![
            counted(days, "day"),
            format!("{} min", played.time.minutes_played()),
            counted(played.answers, "answer"),
        ],
    }
}

/// What gives the player trouble, a sentence or two for each thing.
pub fn troubles(progress: &PlayerProgress) -> Vec<String> {
    const SHOWN: usize = 5;
    let listed = |title, skills: Vec<Skill>| {
        let names = skills.iter().take(SHOWN).map(|skill| skill.to_string()).join(", ");
        (!skills.is_empty()).then(|| format!("{title}: {names}."))
    };
    let habit = progress.habit.map(|(slip, times)| {
        format!("A slip made {times} times lately: {slip}. {}", slip.advice())
    });
    let model = &progress.model;
    let sentences = [
        progress
            .stuck_on
            .as_ref()
            .map(|(stage, tries)| format!("Stuck on {stage}: {tries} tries.")),
        habit,
        listed("Weak spots", model.weak()),
        listed("Missed when last asked", model.missed_facts()),
    ];
    sentences.into_iter().flatten().collect()
}

/// `20 questions, 8 right first time.`
pub fn answers(Tally { asked, missed, .. }: Tally) -> String {
    format!(
        "{}, {} right first time.",
        counted(asked as usize, "question"),
        asked.saturating_sub(missed)
    )
}
