//! Replays, replay files and ghosts.

use std::fs;

use serde_json::json;

use crate::harness::{Home, MIB, SPRINT, SPRINT_ANSWERS, assert_has};

/// A home with one sprint saved, and that sprint's replay file.
fn exported() -> (Home, String) {
    let home = Home::new();
    home.play(&format!("{SPRINT} --player Ada"), "59\n60\n-24\n");
    home.run("replay last --export game.json");
    let file = fs::read_to_string(home.path("game.json")).unwrap();
    (home, file)
}

#[test]
fn a_replay_ends_as_the_game_did_whatever_the_config_says() {
    let home = Home::new();
    let played = home.play(SPRINT, "59\n60\n-24\n").out;
    let summary = &played[played.find("You got").unwrap()..];
    home.write("config.toml", "[math]\nclose_within = 0\noperators = 9");
    let expected = format!(
        "3 * 10 * 2 = 59\nClose. Try again.\n3 * 10 * 2 = 60\nCorrect!\n8 - 8 * 4 = -24\nCorrect!\n{summary}"
    );
    for game in ["1", "last", "best"] {
        assert_eq!(home.run(&format!("replay {game} --plain")).out, expected);
    }
    assert_eq!(home.saved("id"), json!([[1]]));
}

#[test]
fn an_exported_game_plays_on_another_machine() {
    let ((home, file), elsewhere) = (exported(), Home::new());
    elsewhere.write("gift.json", file);
    assert_eq!(elsewhere.run("replay gift.json --plain").out, home.run("replay 1 --plain").out);
}

#[test]
fn exporting_never_writes_over_another_file() {
    let (home, _) = exported();
    home.write("notes.txt", "mine");
    assert_eq!(home.attempt("replay 1 --export notes.txt", "").status, Some(1));
    assert_eq!(fs::read_to_string(home.path("notes.txt")).unwrap(), "mine");
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let (home, file) = exported();
    for (text, cause) in [
        (file[..file.len() / 2].into(), "cut short"),
        ("hello".into(), "not a Reckon replay"),
        (file.replace("\"version\": 2", "\"version\": 999"), "newer release"),
        (file.replace("3 * 10 * 2", "3 / 0"), "damaged"),
        (file.replace("line -24", "line 24"), "damaged"),
        (file.clone() + &" ".repeat(16 * MIB), "16 MiB"),
    ] {
        home.write("bad.json", text);
        home.refuses("replay bad.json", cause);
        home.refuses("math --ghost bad.json", cause);
    }
}

#[test]
fn a_game_that_is_not_there_is_refused_and_a_seed_is_pointed_to_math() {
    let home = Home::new();
    home.refuses("replay 48151623", "reckon math --seed 48151623");
    home.refuses("replay last", "no games have been saved");
    home.refuses("replay missing.json", "missing.json");
}

#[test]
fn a_ghost_brings_its_questions_and_reports_the_race() {
    let (home, _) = exported();
    home.write("config.toml", "[math]\noperators = 9");
    for ghost in ["1", "game.json"] {
        let ran = home.play(&format!("math --ghost {ghost} --player Bob"), SPRINT_ANSWERS);
        assert_has(&ran.out, "3 * 10 * 2 = Correct!\n8 - 8 * 4 = Correct!\nYou got 2 correct");
        assert_eq!(ran.err.matches("Ghost: ").count(), 2);
        assert_has(&ran.err, "Against Ada's ghost: ");
    }
}

#[test]
fn a_ghost_can_be_outrun_past_its_last_question() {
    let home = Home::new();
    home.play("math --seed 42", "60\n");
    let ran = home.play("math --ghost last", "60\n-24\n4\n-5\n");
    assert_has(&ran.err, "You are 3 ahead.");
}

#[test]
fn only_a_sprint_has_a_ghost() {
    let home = Home::new();
    home.play("guess", "50\n");
    home.refuses("math --ghost 1", "only a sprint");
    home.refuses("math --ghost last", "no sprints");
    home.play("math --seed 42 --questions 1", "60\n");
    home.play("word --secret crane", "crane\n");
    for game in ["last", "best"] {
        assert_has(&home.run(&format!("math --ghost {game}")).out, "3 * 10 * 2 = ");
    }
}
