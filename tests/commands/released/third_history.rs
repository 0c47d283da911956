//! What release 0.3.0 stored: a class's history, a hand-in file, a replay file and an autosave file.

use std::fs;

use serde_json::{Value, json};

use super::fixtures;
use crate::harness::{Home, assert_has, rows};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(fixtures().join(name)).unwrap()
}

/// Five pupils in 4B, of whom Bob was once Bo, and Sam, who is in no class. Their 36 games are of
/// every preset, Train, the ladder, a race and an imported file.
fn school() -> Home {
    let home = Home::new();
    home.write(home.database(), fixture("history-v3.db"));
    home
}

fn csv_rows(text: &[u8], columns: &str) -> Value {
    let objects = csv::Reader::from_reader(text).into_deserialize().map(|row| {
        let cells: std::collections::HashMap<String, String> = row.unwrap();
        json!(cells)
    });
    rows(&objects.collect(), columns)
}

#[test]
fn every_game_and_question_is_listed_as_it_was_saved() {
    let home = school();
    let saved: Value = serde_json::from_slice(&fixture("history-v3.json")).unwrap();
    let columns = saved[0].as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(home.saved(&columns), rows(&saved, &columns));

    let columns = "id number question answer typed result time_ms right_first_time";
    assert_eq!(
        csv_rows(home.run("history --csv --detail").out.as_bytes(), columns),
        csv_rows(&fixture("history-v3-detail.csv"), columns)
    );
}

#[test]
fn players_keep_their_classes_full_names_and_stars() {
    let home = school();
    assert_eq!(
        rows(&home.json("players"), "player class full_name games"),
        json!([
            ["Bob", "4B", "Bo Berg", 4],
            ["Idle", "4B", "Idle Pupil", 0],
            ["Mia K", "4B", "Mia Khan", 3],
            ["Mia R", "4B", "Mia Rossi", 9],
            ["Sam", null, null, 16],
            ["Zoë", "4B", "Zoë Adler", 4],
        ])
    );
    let stages = home.json("ladder --player \"Mia R\"");
    for id in ["first-sums", "take-away", "bonds-10", "bonds-boss", "teens"] {
        let stage = stages.as_array().unwrap().iter().find(|stage| stage["id"] == id).unwrap();
        assert_eq!(stage["stars"], 3, "{id}");
    }
}

#[test]
fn a_hand_in_file_is_taken_whole_and_its_race_is_known() {
    let home = school();
    home.write("zoe.json", fixture("hand-in-v1.json"));
    assert_has(&home.run("import zoe.json").out, "4 new games, 1 here already");
    let imported = home.saved("player seed mode ending");
    assert_eq!(
        imported.as_array().unwrap()[..4],
        [
            json!(["Zoë", "83", "seeded", "completed"]),
            json!(["Zoë", "82", "seeded", "completed"]),
            json!(["Zoë", "81", "train", "completed"]),
            json!(["Zoë", "80", "seeded", "completed"]),
        ]
    );
}

#[test]
fn a_replay_file_plays_and_is_known_as_the_game_that_it_became() {
    let home = school();
    home.write("mia.json", fixture("replay-v2-fractions.json"));
    assert_has(&home.run("replay mia.json --plain").out, "You got 4 correct");
    assert_has(&home.run("import mia.json").out, "it is game 36 already");
}

#[test]
fn an_autosave_file_is_saved_at_the_next_launch() {
    let home = Home::new();
    let file = home.database().with_file_name("autosave").join("1796814600001-8162-0.json");
    home.write(&file, fixture("autosave-v1.json"));
    home.run("players");
    assert_eq!(
        home.saved("player played_at score ending"),
        json!([["Bo", "2026-12-09T12:10:05+01:00", 4, "abandoned"]])
    );
    assert!(!file.exists());
}
