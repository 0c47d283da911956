//! `reckon top`. A pipe sets no record, so these read rounds that the release saved on a terminal.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, rows};

fn with_rounds() -> Home {
    let home = Home::new();
    home.write(home.database(), include_bytes!("../fixtures/history-v1-rounds.db"));
    home
}

fn top(home: &Home, arguments: &str) -> Value {
    rows(&home.json(&format!("top {arguments}")), "rank player score id")
}

/// Lets every saved round count, as if it had been played on a terminal, and makes `changes`.
fn unbar(home: &Home, changes: &str) {
    let sql = format!("UPDATE games SET bar = NULL; {changes}");
    Connection::open(home.database()).unwrap().execute_batch(&sql).unwrap();
}

#[test]
fn a_round_that_scored_nothing_has_no_place() {
    let home = Home::new();
    home.play("math --preset starter", "skip\n".repeat(10));
    home.play("math --seed 42 --questions 1", "59\n60\n");
    unbar(&home, "");
    assert_eq!(
        [top(&home, "--preset starter"), top(&home, "--questions 1")],
        [json!([]), json!([])]
    );
}

#[test]
fn every_players_rounds_are_ranked_and_barred_ones_left_out() {
    let home = with_rounds();
    // Game 3 repeated a seed, and game 19 came from a pipe. Game 1 had only three right first time.
    let table = json!([[1, "Ada", 4, 2], [2, "Zoë", 4, 15], [3, "Ada", 3, 1]]);
    for arguments in ["math --questions 4", "--questions 4", "--questions 4 --player Zoë"] {
        assert_eq!(top(&home, arguments), table, "{arguments}");
    }
    assert_eq!(
        home.run("top --questions 4").out,
        "High scores: Sprint · 4 questions · 2 operators\n\
         \x20 1  Ada  4 of 4 in 0.9 s       2025-03-10 17:03  game 2\n\
         \x20 2  Zoë  4 of 4 in 1.1 s       2025-03-12 17:04  game 15\n\
         \x20 3  Ada  3 of 4 in 2.8 s       2025-03-10 17:03  game 1\n"
    );
}

#[test]
fn each_game_and_set_of_rules_has_its_own_table() {
    let home = with_rounds();
    for (arguments, ids) in [
        // Game 6 was paused, and games 7 and 20 were abandoned.
        ("--seconds 2", json!([[4]])),
        ("--seconds 2 --set overtime=false", json!([[5]])),
        ("", json!([])),
        ("--table 8,7 --questions 8", json!([[11]])),
        ("--preset starter", json!([[16], [12]])),
        // The fewest guesses come first.
        ("guess", json!([[25], [22], [21]])),
        // Game 30's secret was set by hand, game 28 was hinted and game 23 was lost.
        ("word", json!([[33], [26]])),
        ("word --hard", json!([[27]])),
        ("word --length 4", json!([])),
        ("guess --set max_guesses=2", json!([])),
    ] {
        assert_eq!(rows(&home.json(&format!("top {arguments}")), "id"), ids, "{arguments}");
    }
    home.write("config.toml", "[math]\nseconds = 2");
    assert_eq!([top(&home, ""), top(&home, "--defaults")], [json!([[1, "Ada", 2, 4]]), json!([])]);
}

#[test]
fn a_storms_table_has_its_points_and_wave_and_a_later_start_is_apart() {
    let home = Home::new();
    home.play("storm --seed 1 --wave 30", "23\n");
    let score = home.saved("score")[0][0].clone();
    unbar(&home, "");
    assert_eq!(top(&home, "storm --wave 30"), json!([[1, "guest", score, 1]]));
    assert_has(&home.run("top storm --wave 30").out, &format!("{score}, wave 30"));
    assert_eq!(top(&home, "storm"), json!([]));
}

#[test]
fn a_tie_goes_to_the_quicker_and_then_the_earlier_and_only_ten_are_listed() {
    let home = Home::new();
    for _ in 0..12 {
        drop(home.play(SPRINT, SPRINT_ANSWERS));
    }
    assert_has(&home.run("top --questions 2").out, "No high scores under these rules yet.");
    unbar(&home, "UPDATE games SET elapsed_ms = 900 - 100 * (id = 12)");
    let ids = [12, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    let table = Value::from_iter((1..).zip(ids).map(|(rank, id)| json!([rank, "guest", 2, id])));
    assert_eq!(top(&home, "--questions 2"), table);
}

#[test]
fn with_no_history_the_table_is_empty_and_no_file_is_made() {
    let home = Home::new();
    assert_eq!(home.json("top"), json!([]));
    assert!(!home.database().exists());
}

#[test]
fn what_has_no_table_is_refused() {
    let home = with_rounds();
    for flags in ["--drill", "--ghost 1", "math --practise 1", "storm --drill"] {
        home.refuses(&format!("top {flags}"), "no high scores of their own");
    }
    home.refuses("top --seconds 0", "from 1 to 3600");
    home.refuses("top --preset nope", "there is no preset `nope`");
}
