//! `reckon import`, and the names on a file's review and replay.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, fields, replay_file, utf16};

/// A file of one question, which takes `tries` answers to get right.
pub fn homework(player: &str, played_at: &str, question: &str, tries: &[&str]) -> String {
    let inputs: Vec<_> = tries.iter().map(|answer| format!("2000 line {answer}")).collect();
    let inputs: Vec<_> = inputs.iter().map(String::as_str).collect();
    let text = replay_file(json!({"questions": 1, "seconds": "off"}), &[question], &inputs, 2000);
    let mut file: Value = serde_json::from_str(&text).unwrap();
    (file["player"], file["played_at"]) = (player.into(), played_at.into());
    format!("{file:#}")
}

pub const TIME: &str = "2026-01-01T09:30:00+01:00";

fn by(player: &str) -> String {
    homework(player, TIME, "7 * 8", &["56"])
}

#[test]
fn a_file_counts_for_its_player_on_its_date_and_sets_no_record() {
    let home = Home::new();
    home.write("ada.json", by("Ada"));
    assert_has(
        &home.run("import ada.json").out,
        "Imported ada.json as game 1: Ada, 2026-01-01 09:30, math",
    );
    assert_eq!(home.saved("player played_at no_record"), json!([["Ada", TIME, "imported"]]));
    let stats = home.json("stats --player ada");
    assert_eq!(fields(&stats, "rounds best_score fastest_ms"), json!([1, null, null]));
    assert_eq!(home.json("top --questions 1"), json!([]));
    assert_eq!(home.json("stats")["player"], "guest");
}

#[test]
fn the_same_game_is_taken_once_however_its_file_is_saved() {
    let home = Home::new();
    home.write("a.json", by("Ada"));
    home.write("b.json", by(" ADA ").replace('\n', "\r\n"));
    home.write("c.json", utf16(&by("Ada"), u16::to_le_bytes));
    assert_has(
        &home.run("import a.json b.json c.json a.json").out,
        "1 game imported, 3 here already.",
    );
    let before = fs::read(home.database()).unwrap();
    assert_eq!(home.run("import b.json").out, "Skipped b.json: it is game 1 already.\n");
    assert!(fs::read(home.database()).unwrap() == before);

    home.write("player.json", by("Bea"));
    home.write("time.json", homework("Ada", "2026-01-01T09:31:00+01:00", "7 * 8", &["56"]));
    home.write("inputs.json", homework("Ada", TIME, "7 * 8", &["54", "56"]));
    assert_has(&home.run("import player.json time.json inputs.json").out, "3 games imported");
}

#[test]
fn a_game_exported_from_this_history_is_known_even_if_the_release_stored_it() {
    let home = Home::new();
    home.write(home.database(), include_bytes!("../fixtures/history-v1.db"));
    home.play(SPRINT, SPRINT_ANSWERS);
    let before = home.json("history");
    for id in before.as_array().unwrap().iter().map(|game| &game["id"]) {
        home.run(&format!("replay {id} --export {id}.json"));
        assert_has(&home.run(&format!("import {id}.json")).out, &format!("is game {id} already"));
    }
    assert_eq!(home.json("history"), before);
}

#[test]
fn each_bad_file_is_named_with_its_cause_and_the_rest_are_taken() {
    let home = Home::new();
    home.write("cut.json", &by("Ada")[..90]);
    home.write("name.json", by("a\x1b[2J"));
    home.write("long.json", by(&"x".repeat(41)));
    home.write("date.json", homework("Ada", "soon\x07", "7 * 8", &["56"]));
    home.write("edited.json", by("Ada").replace("7 * 8", "7 * 9"));
    home.write("good.json", by("Bea"));
    let ran = home.attempt(
        "import cut.json name.json long.json good.json date.json edited.json gone.json",
        "",
    );
    assert_eq!(ran.status, Some(2));
    for cause in [
        "cut.json: it is cut short",
        "name.json: its player is `a\u{fffd}[2J`",
        "long.json: its player is",
        "date.json: its date, `soon\u{fffd}`",
        "edited.json: it is damaged",
        "Can't import gone.json: ",
        "6 files could not be imported",
    ] {
        assert_has(&ran.err, cause);
    }
    assert_has(&ran.out, "Imported good.json as game 1: Bea");
    assert_eq!(home.saved("player"), json!([["Bea"]]));
}

#[test]
fn a_file_played_as_guest_needs_a_name() {
    let home = Home::new();
    home.write("a.json", by("guest"));
    home.refuses("import a.json", "played as guest; say whose it is with --player NAME");
    assert_eq!(home.saved("player"), json!([]));
    home.run("import --player Ada a.json");
    home.run("import a.json");
    assert_eq!(home.saved("player no_record"), json!([["Ada", "imported"]]));
}

#[test]
fn statistics_follow_the_dates_played_and_not_the_order_of_import() {
    let home = Home::new();
    home.write("late.json", homework("Ada", "9999-12-30T09:30:00+01:00", "7 * 8", &["56"]));
    home.write("early.json", homework("Ada", "1970-01-02T09:30:00+01:00", "7 * 8", &["54", "56"]));
    home.run("import late.json early.json");
    assert_eq!(home.json("stats --player Ada")["scores"], json!([0.0, 1.0]));
    assert!(!home.run("stats --player Ada").out.contains("Missed when last asked"));
    assert_has(&home.run("sheet --player Ada --table 7 --drill").out, " * ");
}

#[test]
fn files_beyond_one_batch_keep_their_own_outcomes() {
    let home = Home::new();
    let names: Vec<_> = (1..=230).map(|n| format!("{n}")).collect();
    names.iter().filter(|name| *name != "7").for_each(|name| home.write(name, by(name)));
    let ran = home.attempt(&format!("import {}", names.join(" ")), "");
    assert_has(&ran.out, "Imported 230 as game 229: 230, ");
    assert_has(&ran.err, "Can't import 7: ");
}

#[test]
fn a_files_review_and_replay_name_its_player_and_date() {
    let home = Home::new();
    home.write("a.json", by("Ada\x1b"));
    for command in ["review a.json", "replay a.json"] {
        assert_eq!(home.run(command).err, "Played by Ada\u{fffd} on 2026-01-01 09:30.\n");
    }
}
