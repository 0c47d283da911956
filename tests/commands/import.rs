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
fn many_files_keep_their_own_outcomes() {
    let home = Home::new();
    let names: Vec<_> = (1..=230).map(|n| format!("{n}")).collect();
    for name in names.iter().filter(|name| *name != "7") {
        home.write(name, by(name));
    }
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

fn with_two_mias() -> Home {
    let home = Home::new();
    for (class, name) in [("3B", "Mia,Rossi"), ("4A", "Mia,Khan")] {
        home.write("list.csv", format!("First name,Last name\n{name}\n"));
        home.run(&format!("players import list.csv --class {class}"));
    }
    home
}

#[test]
fn a_name_that_could_be_either_of_two_pupils_is_refused_naming_both() {
    let home = with_two_mias();
    home.write("a.json", by("Mia"));
    let both = "played as Mia, who could be Mia (Mia Rossi, 3B) or Mia K (Mia Khan, 4A)";
    home.refuses("import a.json", both);
    assert_eq!(home.saved("player"), json!([]));
    home.run("import a.json --player \"mia khan\"");
    assert_has(&home.run("import a.json").out, "it is game 1 already");

    home.write("b.json", homework("Mia Rossi", TIME, "6 * 8", &["48"]));
    home.write("c.json", homework("mia k", TIME, "5 * 8", &["40"]));
    home.run("import b.json c.json");
    assert_eq!(home.saved("player"), json!([["Mia K"], ["Mia"], ["Mia K"]]));
}

#[test]
fn a_named_player_is_given_rounds_that_are_here_under_another_name() {
    let home = with_two_mias();
    home.write("a.json", by("Mia"));
    home.run("import a.json --player Mia");
    assert_eq!(
        home.run("import a.json --player \"Mia K\"").out,
        "Moved a.json, which is game 1, from Mia to Mia K.\n"
    );
    assert_has(&home.run("import a.json --player \"Mia K\"").out, "it is game 1 already");
    assert_eq!(home.run("players undo").out, "Undid the import of homework: 1 game given back.\n");
    assert_eq!(home.saved("id player"), json!([[1, "Mia"]]));
}

#[test]
fn a_file_gives_a_player_their_rounds_back_long_after_a_wrong_merge() {
    let home = Home::new();
    home.write("zoe.json", include_bytes!("../fixtures/hand-in-v1.json"));
    for command in ["import zoe.json", "players add Ada", "players merge Zoë Ada"] {
        home.run(command);
    }
    assert_has(
        &home.run("import zoe.json").out,
        "Ada (played as Zoë), 0 new games, 5 here already",
    );
    assert_has(&home.run("import zoe.json --player Zoë").out, "5 moved from Ada, 0 here already");
    assert_eq!(home.saved("player"), json!(vec![["Zoë"]; 5]));
}

#[test]
fn several_players_rounds_are_never_given_to_one() {
    let home = Home::new();
    home.write("ada.json", by("Ada"));
    home.write("bob.json", homework("Bob", TIME, "9 * 8", &["72"]));
    home.write("guest-1.json", homework("guest", TIME, "6 * 8", &["48"]));
    home.write("guest-2.json", homework("guest", TIME, "5 * 8", &["40"]));
    home.refuses("import ada.json bob.json --player Ada", "several players (Ada, Bob)");
    assert_eq!(home.json("players"), json!([]));

    home.run("import ada.json guest-1.json --player Ada");
    home.run("import bob.json guest-2.json --player Bob");
    let before = home.json("history");
    for files in ["ada.json bob.json", "guest-1.json guest-2.json"] {
        for player in ["Ada", "Cy"] {
            home.refuses(&format!("import {files} --player {player}"), "nothing was imported");
        }
    }
    assert_eq!(home.json("history"), before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_bloated_file_is_refused_in_little_memory() {
    let (home, zeros) = (Home::new(), "0,".repeat(1_000_000));
    let hand_in = format!(r#"{{"format":"reckon hand-in","version":1,"rounds":[{zeros}0]}}"#);
    let padded = by("Ada").replace(r#""seed""#, &format!(r#""padding":[{zeros}0],"seed""#));
    let long = by("Ada").replace(r#""7 * 8""#, &vec![r#""1+1""#; 50_000].join(","));
    for (text, limit) in [
        (hand_in, "100000 rounds"),
        (padded, "200000 values in a round's rules"),
        (long, "20000 unanswered questions"),
    ] {
        home.write("big.json", text);
        let ran = home.attempt_within("-d 40000", "import big.json");
        assert_eq!(ran.status, Some(2), "{}", ran.err);
        assert_has(&ran.err, &format!("it is past the limit of {limit}"));
    }
}

#[test]
fn the_longest_rounds_that_can_be_played_are_imported_whole() {
    let long_sum = format!("1{}", " + 10".repeat(20));
    for (questions, misses) in [(10_000, 0), (1, 100_000)] {
        let mut inputs = vec!["1 line 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7"; misses];
        inputs.extend(vec!["1 line 201"; questions]);
        let mut round: serde_json::Value = serde_json::from_str(&by("Ada")).unwrap();
        let recording = &mut round["recording"];
        recording["rules"] = json!({"questions": questions, "seconds": "off"});
        recording["questions"] = json!(vec![&long_sum; questions]);
        recording["inputs"] = json!(inputs);
        recording["result"] = json!({"ending": "completed", "score": questions, "elapsed_ms": 1});
        let home = Home::new();
        home.write("long.json", round.to_string());
        home.run("import long.json");
        assert_eq!(home.json("history")[0]["asked"], questions);
    }
}
