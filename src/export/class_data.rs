//! A class as JSON, or as the rows of a spreadsheet.

use std::io;

use itertools::Itertools;
use serde_json::{Value, json};

use super::class::played;
use super::rows::{CellType, Column, RowWriter, object};
use crate::class::{Class, Group, Missed, Pupil, missed_by_class, weakest};
use crate::coach::{Skill, Tallies};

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
const TABLE_COLUMNS: [Column; 7] = [
    Column::new("minutes"),
    Column::new("finished"),
    Column::new("played"),
    Column::new("stars"),
    Column::new("fluent"),
    Column::new("needs_work"),
    Column::new("change"),
];

fn first_few(skills: impl IntoIterator<Item = Skill>) -> Value {
    json!(skills.into_iter().take(WEAKEST_SHOWN).collect_vec())
}

fn counts(pupil: &Pupil, tallies: &Tallies) -> [Value; COUNT_COLUMNS.len()] {
    let (overall, (facts, skills)) = (tallies.overall, weakest(tallies));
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
        json!(pupil.fluent),
        json!(pupil.needs_work),
        json!(pupil.change.map(|change| change.0)),
    ]
}

pub fn columns() -> Vec<Column> {
    [&COUNT_COLUMNS[..], &CLASS_COLUMNS, &TABLE_COLUMNS].concat()
}

/// Writes a row of [`columns`] for each pupil. `tallies` has each one's counts.
pub fn write(class: &Class, tallies: &[Tallies], mut writer: impl RowWriter) -> io::Result<()> {
    let shared = <[_; 2]>::from(missed_by_class(tallies))
        .map(|missed| first_few(missed.iter().map(|missed| missed.skill)));
    for (pupil, tallies) in class.pupils.iter().zip(tallies) {
        writer.add(&[&counts(pupil, tallies)[..], &shared, &table_row(pupil)].concat())?;
    }
    writer.finish()
}

pub fn json(class: &Class, tallies: &[Tallies]) -> Value {
    let columns = [&COUNT_COLUMNS[..], &TABLE_COLUMNS].concat();
    let player = |(pupil, tallies)| {
        object(&columns, &[&counts(pupil, tallies)[..], &table_row(pupil)].concat())
    };
    let missed = |Missed { skill, tally, players }| json!({"skill": skill, "asked": tally.asked, "missed": tally.missed, "players": players});
    let group = |Group { skill, pupils }| json!({"skill": skill, "players": pupils});
    let (overall, (facts, skills)) = (Tallies::total(tallies).overall, missed_by_class(tallies));
    json!({
        "players": class.pupils.iter().zip(tallies).map(player).collect_vec(),
        "class": {
            "since": class.period.since.map(|day| day.to_string()),
            "rounds": class.pupils.iter().map(|pupil| pupil.activity.rounds).sum::<usize>(),
            "asked": overall.asked,
            "missed": overall.missed,
            "accuracy": overall.accuracy(),
            "pace_ms": overall.pace(),
            "missed_facts": facts.into_iter().map(missed).collect_vec(),
            "missed_skills": skills.into_iter().map(missed).collect_vec(),
            "go_over": class.to_reteach().into_iter().map(group).collect_vec(),
            "start": class.to_introduce().into_iter().map(group).collect_vec(),
        },
    })
}
