//! A class in words, for the screen, the printed report and `reckon stats --everyone`.

use std::cmp::Ordering;

use super::columns::{Align, aligned};
use crate::class::{AccuracyChange, Class, ClassName, Group, Pupil};
use crate::coach::{PlayerModel, RANKED_FOR_A_CLASS, RANKED_FOR_A_PLAYER};
use crate::engine::text::counted;

pub const NOBODY_YET: &str = "Nobody is here yet. `reckon players import FILE` takes a class list.";
pub const FIGURE_TITLES: [&str; 5] = ["min", "rounds", "stars", "secure", "change"];
/// How many things a pupil's cell lists, and how many groups of each kind the class's advice has.
const LISTED: usize = 3;
const FACTS_LISTED: usize = 6;

pub fn title(class: &Class) -> String {
    title_of(class.name.as_ref())
}

pub fn title_of(class: Option<&ClassName>) -> String {
    class.map_or_else(|| "Everyone".into(), |name| format!("Class {name}"))
}

/// `all time`, `since 2026-12-01`.
pub fn period(class: &Class) -> String {
    class.period.since.map_or_else(|| "all time".into(), |since| format!("since {since}"))
}

/// `▲ 12`, `▼ 7`, `steady`.
pub fn change(change: AccuracyChange) -> String {
    match change.direction {
        Ordering::Greater => format!("▲ {}", change.points()),
        Ordering::Less => format!("▼ {}", -change.points()),
        Ordering::Equal => "steady".into(),
    }
}

/// One for each of [`FIGURE_TITLES`].
pub fn figures(pupil: &Pupil) -> [String; FIGURE_TITLES.len()] {
    [
        pupil.activity.minutes().to_string(),
        pupil.activity.finished.to_string(),
        pupil.stars.to_string(),
        pupil.secure.to_string(),
        pupil.change.map_or_else(|| "-".into(), change),
    ]
}

/// `Ladder (5)`, `Train`, `3 more`, `2 unfinished`; or that there was nothing. A round may be unfinished
/// because the lesson moved on, so that word blames nobody.
pub fn played(pupil: &Pupil) -> Vec<String> {
    let activity = &pupil.activity;
    if activity.rounds == 0 {
        let since = activity.last_played.map(|day| format!("nothing since {day}"));
        return vec![since.unwrap_or_else(|| "no rounds yet".into())];
    }
    let (mut items, mut others) = (Vec::new(), activity.finished);
    for (name, count) in activity.played().into_iter().take(LISTED) {
        items.push(if count == 1 { name.into() } else { format!("{name} ({count})") });
        others -= count;
    }
    for (count, word) in [(others, "more"), (activity.rounds - activity.finished, "unfinished")] {
        if count > 0 {
            items.push(format!("{count} {word}"));
        }
    }
    items
}

/// `carrying`, `7 × 8`: the first few of the pupil's ranking.
pub fn needs_work(pupil: &Pupil) -> Vec<String> {
    pupil.needs.iter().take(LISTED).map(|need| need.skill.to_string()).collect()
}

/// What to teach next: each line's subject, and whom or what it is about.
pub fn advice(class: &Class) -> Vec<(String, Vec<String>)> {
    let line = |verb: &str, Group { skill, pupils, .. }: &Group| {
        (format!("{verb} {skill}"), pupils.iter().map(ToString::to_string).collect())
    };
    let fact =
        |group: &Group| format!("{} ({})", group.skill, counted(group.pupils.len(), "pupil"));
    let mut lines = Vec::new();
    lines.extend(class.to_reteach.iter().take(LISTED).map(|group| line("Go over", group)));
    if !class.missed_facts.is_empty() {
        let facts = class.missed_facts.iter().take(FACTS_LISTED).map(fact);
        lines.push(("Hard facts".into(), facts.collect()));
    }
    lines.extend(class.to_introduce.iter().take(LISTED).map(|group| line("Start", group)));
    lines
}

/// How far back the figures that come from single answers go, if that is short of the period.
pub fn reach(class: &Class) -> Option<String> {
    let rounds = PlayerModel::ROUNDS_LOGGED;
    class.is_cut_short().then(|| {
        format!(
            "Change is counted within each pupil's last {rounds} rounds. Needs work goes by the last \
             {RANKED_FOR_A_PLAYER} answers in those, and Teach next by the last {RANKED_FOR_A_CLASS}."
        )
    })
}

/// What the figures mean.
pub fn key(class: &Class) -> String {
    let from = class.period.later;
    let reach = reach(class).map(|reach| format!(" {reach}")).unwrap_or_default();
    format!(
        "Rounds are finished ones. Stars and secure skills are totals to date. Change is in the \
         percentage right first time, at the skills practised both since {from} and in as many \
         days before.{reach}"
    )
}

pub fn text(class: &Class) -> String {
    let row = |pupil: &Pupil| {
        let [minutes, rounds, stars, secure, change] = figures(pupil);
        let (played, needs_work) = (played(pupil).join(", "), needs_work(pupil).join(", "));
        [pupil.name.to_string(), minutes, rounds, stars, secure, change, played, needs_work]
    };
    let [minutes, rounds, stars, secure, change] = FIGURE_TITLES.map(|it| (it, Align::Right));
    let [name, played, needs_work] = ["player", "played", "needs work"].map(|it| (it, Align::Left));
    let columns = [name, minutes, rounds, stars, secure, change, played, needs_work];
    let table = aligned(columns, class.pupils.iter().map(row).collect());
    let advice =
        advice(class).into_iter().map(|(what, who)| format!("  {what}: {}\n", who.join(", ")));
    let advice = match advice.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("\nTeach next\n{lines}"),
    };
    format!("{} · {}\n\n{table}{advice}\n{}\n", title(class), period(class), key(class))
}
