//! A class as JSON, or as the rows of a spreadsheet.

use std::io;

use itertools::Itertools;
use serde_json::{Value, json};

use super::class::played;
use super::rows::{CellType, Column, RowWriter, object};
use crate::class::{Class, Group, Pupil};
use crate::coach::Skill;

/// How many of a player's weakest facts or skills are listed, and how many of the class's.
const WEAKEST_SHOWN: usize = 5;
const COUNT_COLUMNS: [Column; 9] = [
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
const TABLE_COLUMNS: [Column; 8] = [
    Column::new("minutes"),
    Column::new("finished"),
    Column::new("played"),
    Column::new("stars"),
    Column::new("fluent"),
    Column::new("needs_work"),
    Column::new("change"),
    Column::new("counted_rounds"),
];

fn first_few(skills: impl IntoIterator<Item = Skill>) -> Value {
    json!(skills.into_iter().take(WEAKEST_SHOWN).collect_vec())
}

fn counts(pupil: &Pupil) -> [Value; COUNT_COLUMNS.len()] {
    let (overall, (facts, skills)) = (pupil.tally, pupil.weak_facts_and_skills());
    [
        json!(pupil.name),
        json!(pupil.activity.last_played.map(|day| day.to_string())),
        json!(pupil.activity.rounds),
        json!(overall.asked),
        json!(overall.missed),
        json!(overall.accuracy()),
        json!(overall.pace()),
        first_few(facts),
        first_few(skills),
    ]
}

fn table_row(pupil: &Pupil) -> [Value; TABLE_COLUMNS.len()] {
    [
        json!(pupil.activity.minutes()),
        json!(pupil.activity.finished),
        json!(if pupil.activity.rounds > 0 { played(pupil) } else { Vec::new() }),
        json!(pupil.stars),
        json!(pupil.secure),
        json!(pupil.weak_facts_and_skills().1),
        json!(pupil.change.map(|change| change.points())),
        json!(pupil.counted_rounds),
    ]
}

pub fn columns() -> Vec<Column> {
    [&COUNT_COLUMNS[..], &CLASS_COLUMNS, &TABLE_COLUMNS].concat()
}

/// Writes a row of [`columns`] for each pupil.
pub fn write(class: &Class, mut writer: impl RowWriter) -> io::Result<()> {
    let shared = [&class.missed_facts, &class.to_reteach]
        .map(|groups| first_few(groups.iter().map(|group| group.skill)));
    for pupil in &class.pupils {
        writer.add(&[&counts(pupil)[..], &shared, &table_row(pupil)].concat())?;
    }
    writer.finish()
}

pub fn json(class: &Class) -> Value {
    let columns = [&COUNT_COLUMNS[..], &TABLE_COLUMNS].concat();
    let player = |pupil| object(&columns, &[&counts(pupil)[..], &table_row(pupil)].concat());
    let counted = |Group { skill, pupils, tally }: &Group| {
        let players = pupils.len();
        json!({"skill": skill, "asked": tally.asked, "missed": tally.missed, "players": players})
    };
    let named = |group: &Group| json!({"skill": group.skill, "players": group.pupils});
    json!({
        "players": class.pupils.iter().map(player).collect_vec(),
        "class": {
            "since": class.period.since.map(|day| day.to_string()),
            "rounds": class.pupils.iter().map(|pupil| pupil.activity.rounds).sum::<usize>(),
            "asked": class.tally.asked,
            "missed": class.tally.missed,
            "accuracy": class.tally.accuracy(),
            "pace_ms": class.tally.pace(),
            "missed_facts": class.missed_facts.iter().map(counted).collect_vec(),
            "missed_skills": class.to_reteach.iter().map(counted).collect_vec(),
            "go_over": class.to_reteach.iter().map(named).collect_vec(),
            "start": class.to_introduce.iter().map(named).collect_vec(),
        },
    })
}
