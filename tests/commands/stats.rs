//! `reckon stats`.

use serde_json::json;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, fields};

#[test]
fn with_no_history_there_is_nothing_to_show() {
    let home = Home::new();
    assert_has(&home.run("stats").out, "No finished rounds yet.");
    assert_eq!(fields(&home.json("stats"), "rounds best_score"), json!([0, null]));
}

#[test]
fn a_round_left_open_for_hours_is_not_hours_of_practice() {
    let home = Home::new();
    home.play("math --seed 42 --questions 1", "60\n");
    let history = rusqlite::Connection::open(home.database()).unwrap();
    history.execute("UPDATE games SET elapsed_ms = 3 * 3600 * 1000", []).unwrap();
    assert_has(&home.run("stats").out, " · 2 min · ");
    assert_eq!(home.json("stats --everyone")["players"][0]["minutes"], json!(2));
}

#[test]
fn only_finished_rounds_under_the_last_rules_count() {
    let home = Home::new();
    home.play("math --seed 42 --questions 1", "60\n");
    for input in [SPRINT_ANSWERS, "0\n60\n-24\n", "60\n"] {
        home.play(SPRINT, input);
    }
    // With no clock, the average is of first tries. Piped rounds set no record.
    let figures = "rounds recent_average accuracy best_score";
    assert_eq!(fields(&home.json("stats"), figures), json!([2, 1.5, 0.75, null]));
    assert_eq!(fields(&home.json("stats 1"), figures), json!([1, 1.0, 1.0, null]));
    let text = home.run("stats").out;
    for p in ["75%", "5 of 6 right first time", "reckon stats 1"].iter() {
        assert_has(&text, p);
    }
}

#[test]
fn a_guessing_game_has_a_win_rate_and_a_spread() {
    let home = Home::new();
    // The last is the game just lost, with its answer known.
    for (seed, input) in [(1, "10\n"), (2, "1\n89\n"), (3, "2\n51\n"), (4, "1\n2\n"), (4, "83\n")] {
        home.play(&format!("guess --seed {seed} --max-guesses 2"), input);
    }
    let expected = json!(["guess", 0.75, {"1": 1, "2": 2}]);
    assert_eq!(fields(&home.json("stats"), "game win_rate guess_spread"), expected);
    assert_has(&home.run("stats").out, "Won in 2 guesses");
}
