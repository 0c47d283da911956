//! Everyone's statistics in words and figures, for the screen, and as a table, JSON or CSV.

use std::io;

use itertools::Itertools;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::rows::{CellType, Column, RowWriter, object};
use crate::coach::{Class, Missed, Pupil, Skill, Work};
use crate::engine::text::{counted, percent, seconds};
use crate::session::SKILL_ROUNDS;

pub const NOBODY_YET: &str = "No games have been saved yet.";
pub const TOTAL: &str = "Everyone";

/// How many of a player's weakest facts or skills are listed, and how many of the class's.
const WEAKEST_SHOWN: usize = 5;

const PLAYER_COLUMNS: [Column; 9] = [
    Column::new("player"),
    Column::of("last_played", CellType::Date),
    Column::new("rounds"),
    Column::new("asked"),
    Column::new("missed"),
    Column::of("accuracy", CellType::Share),
    Column::new("pace_ms"),
    Column::new("weakest_facts"),
    Column::new("weakest_skills"),
];
/// A spreadsheet has no place but its rows for what the class misses.
const CLASS_COLUMNS: [Column; 2] =
    [Column::new("class_missed_facts"), Column::new("class_missed_skills")];

/// Rounds, accuracy and pace.
pub fn figures(work: &Work) -> [String; 3] {
    let overall = work.tallies.overall;
    [work.rounds.to_string(), percent(overall.accuracy()), seconds(overall.pace())]
}

/// The titles of the weakest facts, or of the weakest skills for one who has missed no fact.
pub fn weakest(work: &Work) -> Vec<String> {
    let (facts, skills) = work.weakest();
    let shown = if facts.is_empty() { skills } else { facts };
    shown.into_iter().take(WEAKEST_SHOWN).map(Skill::title).collect()
}

pub fn scope() -> String {
    format!("each player's last {SKILL_ROUNDS} sprints and storms")
}

pub fn text(class: &Class) -> String {
    let names = class.pupils.iter().map(|it| it.name.clone()).collect_vec();
    let widest = names.iter().map(|name| name.width()).fold(TOTAL.len(), usize::max);
    let row = |name: &str, [rounds, right, pace]: [String; 3], day: &str, weakest: &str| {
        let padding = " ".repeat(widest - name.width());
        let row = format!("{name}{padding}{rounds:>8}{right:>10}{pace:>10}  {day:<13}{weakest}");
        row.trim_end().to_string()
    };
    let titles = ["rounds", "accuracy", "pace"].map(String::from);
    let mut lines = vec![row("player", titles, "last played", "weakest")];
    lines.extend(class.pupils.iter().zip(&names).map(|(Pupil { work, last_played, .. }, name)| {
        row(name, figures(work), &last_played.to_string(), &weakest(work).join(", "))
    }));
    lines.push(row(TOTAL, figures(&class.total), "", ""));
    for (title, missed) in [("Facts", &class.missed_facts), ("Skills", &class.missed_skills)] {
        lines.extend((!missed.is_empty()).then(|| format!("\n{title} that the class misses most")));
        lines.extend(missed.iter().take(WEAKEST_SHOWN).map(|&Missed { skill, tally, players }| {
            let (title, players) = (skill.title(), counted(players, "player"));
            format!("  {title:<23}{} of {} missed, by {players}", tally.missed, tally.asked)
        }));
    }
    format!("{}\n\nAccuracy, pace and misses cover {}.\n", lines.join("\n"), scope())
}

fn first_few(skills: impl IntoIterator<Item = Skill>) -> Value {
    json!(skills.into_iter().take(WEAKEST_SHOWN).collect_vec())
}

fn values(Pupil { name, last_played, work }: &Pupil) -> [Value; PLAYER_COLUMNS.len()] {
    let (overall, (facts, skills)) = (work.tallies.overall, work.weakest());
    [
        json!(name),
        json!(last_played.to_string()),
        json!(work.rounds),
        json!(overall.asked),
        json!(overall.missed),
        json!(overall.accuracy()),
        json!(overall.pace()),
        first_few(facts),
        first_few(skills),
    ]
}

pub fn columns() -> Vec<Column> {
    [&PLAYER_COLUMNS[..], &CLASS_COLUMNS].concat()
}

/// Writes a row of [`columns`] for each player.
pub fn write(class: &Class, mut writer: impl RowWriter) -> io::Result<()> {
    let shared = [&class.missed_facts, &class.missed_skills]
        .map(|missed| first_few(missed.iter().map(|missed| missed.skill)));
    for pupil in &class.pupils {
        writer.add(&[&values(pupil)[..], &shared].concat())?;
    }
    writer.finish()
}

pub fn json(class: &Class) -> Value {
    let player = |pupil| object(&PLAYER_COLUMNS, &values(pupil));
    let missed = |&Missed { skill, tally, players }: &Missed| json!({"skill": skill, "asked": tally.asked, "missed": tally.missed, "players": players});
    let overall = class.total.tallies.overall;
    json!({
        "players": class.pupils.iter().map(player).collect_vec(),
        "class": {
            "rounds": class.total.rounds,
            "asked": overall.asked,
            "missed": overall.missed,
            "accuracy": overall.accuracy(),
            "pace_ms": overall.pace(),
            "missed_facts": class.missed_facts.iter().map(missed).collect_vec(),
            "missed_skills": class.missed_skills.iter().map(missed).collect_vec(),
        },
    })
}
