//! Files written by earlier releases, which every later one must open whole. Never make them
//! again: a new format gets new files beside them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Home, assert_has, fields, rows};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn with_old_history() -> Home {
    let home = Home::new();
    home.write(home.database(), fixture("history-v1.db"));
    home
}

/// A history with entries that are now read another way, storms, stages, a race's visitors and
/// rules that now mean something else, beside the config file and the ladder that it was played with.
fn with_second_history() -> Home {
    let home = Home::new();
    home.write(home.database(), fixture("history-v2.db"));
    home.write(home.user_config(), fixture("config-v1.toml"));
    home.write("ladder.toml", fixture("ladder-v1.toml"));
    home
}

/// The transcript of each game in the history of this version, from game 1.
fn transcripts(version: u8) -> Vec<String> {
    let text = String::from_utf8(fixture(&format!("transcripts-v{version}.txt"))).unwrap();
    text.split("\n\n").map(|game| format!("{}\n", game.trim_end())).collect()
}

/// The lines of a transcript. A hint must come when it came, but its words are free to improve.
fn as_played(transcript: &str) -> Vec<&str> {
    transcript.lines().map(|line| if line.starts_with("Hint: ") { "Hint" } else { line }).collect()
}

#[test]
fn every_game_is_listed_as_it_was_saved() {
    let home = with_old_history();
    assert_eq!(
        home.saved("id game player seed score elapsed_ms finished preset no_record"),
        json!([
            [12, "math", "Ada", "8", 2, 1710, true, null, null],
            [11, "math", "Ada", "7", 3, 911, true, null, null],
            [10, "math", "Ada", "42", 1, 509, true, null, "drilled"],
            [9, "math", "Ada", "3", 2, 3000, true, "zetamac", "paused"],
            [8, "word", "Zoë", "5", 90, 708, true, null, null],
            [7, "math", "Zoë", "1", 2, 928, true, "tables", "familiar"],
            [6, "word", "Zoë", "34275350", 54, 916, true, null, "lost"],
            [5, "guess", "Zoë", "42", 2, 691, true, null, "lost"],
            [4, "math", "Zoë", "1", 1, 912, true, "80in8", null],
            [3, "word", "Ada", "45996868", 90, 927, true, null, "hinted"],
            [2, "guess", "Ada", "77", 3, 909, true, null, null],
            [1, "math", "Ada", "42", 3, 1329, true, null, null],
        ])
    );
    let first = json!(["2026-12-25T13:14:03+01:00", "math questions=3 seconds=off", 206]);
    assert_eq!(home.saved("played_at rules fastest_ms")[11], first);
}

#[test]
fn records_and_skills_are_as_they_were() {
    let home = with_old_history();
    let figures = "rounds best_score best_elapsed_ms fastest_ms";
    for (arguments, expected) in [
        ("1 --player ada", json!([2, 3, 911, 201])),
        ("2 --player ada", json!([1, 3, 909, null])),
        ("4 --player zoë", json!([1, 1, 912, 203])),
        ("8 --player zoë", json!([1, 90, 708, null])),
    ] {
        assert_eq!(fields(&home.json(&format!("stats {arguments}")), figures), expected);
    }
    let stats = home.json("stats --player Ada");
    let facts = stats["facts"].as_array().unwrap().iter();
    assert_eq!(
        rows(
            &facts.filter(|fact| fact["asked"] != 0).cloned().collect(),
            "skill asked missed step_ms"
        ),
        json!([
            ["2x6", 1, 0, 251],
            ["3x10", 1, 0, 254],
            ["4x7", 1, 0, 254],
            ["4x8", 2, 1, 280],
            ["8x12", 1, 0, 251],
        ])
    );
}

#[test]
fn every_game_replays_as_it_was_played() {
    let home = with_old_history();
    let replayed: Vec<_> =
        (1..=12).map(|id| home.run(&format!("replay {id} --plain")).out).collect();
    assert_eq!(replayed, transcripts(1));
}

#[test]
fn a_new_game_joins_the_old_ones_under_the_same_player_and_rules() {
    let home = with_old_history();
    let old = home.json("history --detail");
    home.play("math --seed 42 --questions 3 --player ADA", "60\n-24\n4\n");
    assert_eq!(home.saved("id player")[0], json!([13, "Ada"]));
    assert_eq!(fields(&home.json("stats --player Ada"), "rounds best_elapsed_ms"), json!([3, 911]));
    assert_eq!(home.json("history --detail").as_array().unwrap()[3..], old.as_array().unwrap()[..]);
}

#[test]
fn every_replay_file_plays_as_it_was_played() {
    let (home, transcripts) = (Home::new(), transcripts(1));
    for (name, id) in
        [("math", 1), ("guess", 2), ("word", 3), ("choices", 4), ("own-words", 8), ("typing", 9)]
    {
        home.write("old.json", fixture(&format!("replay-v1-{name}.json")));
        assert_eq!(home.run("replay old.json --plain").out, transcripts[id - 1], "{name}");
    }
}

#[test]
fn a_history_restored_from_a_dump_opens_whole() {
    let (old, restored) = (with_old_history(), Home::new());
    restored.write(restored.database(), "");
    let dump = String::from_utf8(fixture("history-v1-dump.sql")).unwrap();
    rusqlite::Connection::open(restored.database()).unwrap().execute_batch(&dump).unwrap();
    for command in ["history --detail", "stats --player Ada"] {
        assert_eq!(restored.json(command), old.json(command));
    }
}

#[test]
fn old_games_whose_answer_was_known_count_no_more() {
    let home = Home::new();
    home.write(home.database(), fixture("history-v1-known.db"));
    assert_eq!(
        home.saved("id no_record"),
        json!([
            [8, "piped"],
            [7, "piped"],
            [6, "piped"],
            [5, "piped"],
            [4, "abandoned"],
            [3, "piped"],
            [2, "lost"],
            [1, "known"]
        ])
    );
    // Of the words only the lost daily counts, and of the numbers only the first of its seed.
    assert_eq!(fields(&home.json("stats 2"), "rounds win_rate best_score"), json!([1, 0.0, null]));
    assert_eq!(home.json("stats 6")["rounds"], 1);
    assert_eq!(home.json("stats --player Ada")["rounds"], 1);
}

#[test]
fn the_second_history_lists_every_game_as_it_was_saved() {
    let columns = "id game player seed score elapsed_ms ending preset rules";
    let mut saved: Vec<Value> = serde_json::from_slice(&fixture("history-v2.json")).unwrap();
    saved.reverse();
    for game in saved.iter_mut().filter(|game| game["no_record"] == "visitor") {
        game["player"] = format!("{} (visitor)", game["player"].as_str().unwrap()).into();
    }
    assert_eq!(with_second_history().saved(columns), rows(&saved.into(), columns));
}

#[test]
fn the_second_history_replays_as_it_was_played() {
    let home = with_second_history();
    for (id, transcript) in (1..).zip(transcripts(2)) {
        let replayed = home.run(&format!("replay {id} --plain")).out;
        assert_eq!(as_played(&replayed), as_played(&transcript), "game {id}");
    }
}

#[test]
fn old_files_are_graded_as_they_were_even_when_imported_and_shared_again() {
    let (home, transcripts) = (Home::new(), transcripts(2));
    for (name, id) in [
        ("thousands", 1),
        ("brackets", 2),
        ("scripts", 3),
        ("keys", 4),
        ("typed-choices", 5),
        ("paused-check", 7),
        ("guess-thousands", 8),
        ("storm", 10),
        ("stage", 12),
        ("own-stage", 15),
        ("storm-regrouping", 17),
    ] {
        home.write(format!("{name}.json"), fixture(&format!("replay-v1-{name}.json")));
        home.run(&format!("import {name}.json"));
        let imported = home.saved("id").as_array().unwrap().len();
        home.run(&format!("replay {imported} --export {name}-again.json"));
        let replayed = home.run(&format!("replay {name}-again.json --plain")).out;
        assert_eq!(as_played(&replayed), as_played(&transcripts[id - 1]), "{name}");
    }
}

#[test]
fn a_guests_own_file_of_a_race_plays() {
    let home = Home::new();
    home.write("race.json", fixture("replay-v1-race-guest.json"));
    assert_has(&home.run("replay race.json --plain").out, "You got 3 correct");
}

#[test]
fn a_teachers_ladder_keeps_its_stars() {
    let stages = with_second_history().json("ladder --ladder ladder.toml --player Ben");
    assert_eq!(rows(&stages, "stars"), json!([[0], [3], [3]]));
}

#[test]
fn an_old_config_opens_and_only_rules_that_now_fit_no_question_are_refused() {
    let home = with_second_history();
    for preset in ["zetamac", "tables", "squares", "percent", "sequences", "tables-check"] {
        home.run(&format!("sheet --preset {preset}"));
    }
    home.run("ladder easy-sums --ladder ladder.toml");
    // Any two numbers from 50 to 99 carry in their tens.
    for command in ["math", "ladder past-100 --ladder ladder.toml"] {
        home.refuses(command, "no question fits these settings; change `avoids`");
    }
}

#[test]
fn a_race_against_an_old_ghost_reads_answers_as_any_new_round_does() {
    let home = with_second_history();
    assert_has(&home.play("math --ghost 1", "1.200\n1.200\n").out, "You got 2 correct");
    assert_has(&home.run("replay last --plain").out, "40 * 30 = 1.200\nCorrect!");
}
