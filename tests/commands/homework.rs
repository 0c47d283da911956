//! `reckon hand-in`, and importing folders and patterns.

use std::fs;

use serde_json::json;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has};
use crate::import::{TIME, homework};

/// Ada's file, with two rounds from today. An old round and Bob's are left out of it.
fn handed_in() -> String {
    let pupil = Home::new();
    pupil.write("old.json", homework("Ada", "2020-01-01T09:30:00Z", "7 * 8", &["56"]));
    pupil.run("import old.json");
    for player in ["Ada", "Bob", "Ada"] {
        pupil.play(&format!("{SPRINT} --player {player}"), format!("{player}\n{SPRINT_ANSWERS}"));
        pupil.play(&format!("word --daily --player {player}"), "");
    }
    pupil.play("guess --player Ada --max-guesses 1", "50\n");
    pupil.play("word --daily --player Ada", "banks\n");
    let told = pupil.run("hand-in --since 7d --player Ada").out;
    assert_has(&told, "3 rounds since ");
    let path = told.trim_end().split_once(" to hand in: ").unwrap().1;
    assert_has(path, "reckon-Ada-");
    pupil.refuses("hand-in --player Cy", "Cy has played no rounds since");
    pupil.refuses("hand-in --player Ada old.json", "already exists");
    fs::read_to_string(path).unwrap()
}

#[test]
fn one_file_hands_in_everything_since_a_date_and_a_damaged_round_costs_only_itself() {
    let (teacher, file) = (Home::new(), handed_in());
    teacher.write("spoilt.json", file.replacen("3 * 10 * 2", "3 * 10 * 3", 1));
    let ran = teacher.attempt("import spoilt.json", "");
    assert_eq!(ran.status, Some(2));
    assert_has(&ran.err, "Can't import 1 round of spoilt.json: it is damaged");
    assert_eq!(teacher.saved("player game"), json!([["Ada", "guess"], ["Ada", "math"]]));

    teacher.write("ada.json", &file);
    assert_has(&teacher.run("import ada.json").out, "Imported ada.json: Ada, ");
    assert_has(&teacher.run("import ada.json").out, "0 new games, 3 here already.");
    teacher.refuses("replay ada.json", "`reckon import` takes it in");
    teacher.write("newer.json", file.replacen("\"version\":1", "\"version\":9", 1));
    teacher.refuses("import newer.json", "from a newer release");
}

#[test]
fn a_folder_or_a_pattern_stands_for_its_files() {
    let home = Home::new();
    for (path, player) in
        [("week [1]/a.json", "Ada"), ("week [1]/Bob/B.JSON", "Bob"), ("c.json", "Cy")]
    {
        home.write(path, homework(player, TIME, "7 * 8", &["56"]));
    }
    home.write("week [1]/._a.json", "left by macOS");
    home.write("week [1]/notes.txt", "not homework");
    assert_has(&home.run("import \"week [1]/*.json\"").out, "as game 1: Ada");
    assert_has(&home.run("import \"week [1]\" ?.json").out, "2 games imported, 1 here already.");
    home.refuses("import *.jsn", "no file matches it");
    fs::create_dir(home.path("empty")).unwrap();
    home.refuses("import empty", "no .json files");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_stops_no_pattern() {
    use std::os::unix::ffi::OsStrExt;
    let home = Home::new();
    home.write("hw/a.json", homework("Ada", TIME, "7 * 8", &["56"]));
    home.write(std::ffi::OsStr::from_bytes(b"hw/caf\xe9.txt"), "");
    assert_has(&home.run("import ./hw/*.json").out, "as game 1: Ada");
}
