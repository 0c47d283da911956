//! Saving, listing and deleting games.

use serde_json::json;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, rows};

fn with_each_game() -> Home {
    let home = Home::new();
    home.play(SPRINT, "59\n60\n-24\n");
    home.play("guess --seed 18446744073709551615 --player Ada", "50\n");
    home.play("word --secret crane --player Bob", "react\ncrane\n");
    home
}

fn csv(home: &Home, flags: &str) -> Vec<Vec<String>> {
    let text = home.run(&format!("history --csv {flags}")).out;
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.into_deserialize().map(Result::unwrap).collect()
}

#[test]
fn games_are_listed_newest_first() {
    let home = with_each_game();
    assert_eq!(
        home.saved("id game player score finished"),
        json!([
            [3, "word", "Bob", 90, true],
            [2, "guess", "Ada", 1, false],
            [1, "math", "guest", 2, true]
        ])
    );
    let guess = &home.json("history")[1];
    assert_eq!(guess["seed"], "18446744073709551615");
    assert!(guess["elapsed_ms"].is_u64());
    assert!(guess["played_at"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok(), "{guess}");
    let table = home.run("history").out;
    let ids: Vec<_> = table.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(ids, ["id", "3", "2", "1"]);
}

#[test]
fn detail_gives_a_row_for_each_question() {
    assert_eq!(
        rows(&with_each_game().json("history --detail"), "id question typed result"),
        json!([
            [3, "guess 1", ["react"], "11210"],
            [3, "guess 2", ["crane"], "22222"],
            [2, "guess 1", ["50"], "too high"],
            [1, "3 * 10 * 2 = ?", ["59", "60"], "right"],
            [1, "8 - 8 * 4 = ?", ["-24"], "right"],
        ])
    );
}

#[test]
fn csv_has_the_columns_and_rows_of_json() {
    let home = with_each_game();
    for flags in ["", "--detail"] {
        let (table, json) = (csv(&home, flags), home.json(&format!("history {flags}")));
        assert!(table[0].iter().eq(json[0].as_object().unwrap().keys()), "{:?}", table[0]);
        assert_eq!(table.len() - 1, json.as_array().unwrap().len());
        assert_eq!(table[1][..3], ["3", "word", "Bob"]);
    }
}

#[test]
fn nothing_is_written_without_an_answer_or_under_no_save() {
    let home = Home::new();
    home.play(SPRINT, "abc\n");
    home.play(&format!("{SPRINT} --no-save --player Ada"), SPRINT_ANSWERS);
    home.play("--no-save guess", "50\n");
    home.play("word --no-save", "react\n");
    assert_eq!((home.json("history"), csv(&home, "").len()), (json!([]), 1));
    assert_has(&home.run("history").err, "No games have been saved yet.");
    assert!(!home.database().parent().unwrap().exists());
}

#[test]
fn a_player_is_the_same_in_any_letter_case() {
    let home = Home::new();
    for player in ["Zoë", "Ada", "ZOË"] {
        home.play(&format!("{SPRINT} --player {player}"), SPRINT_ANSWERS);
    }
    assert_eq!(
        rows(&home.json("history --player zoë"), "id player"),
        json!([[3, "Zoë"], [1, "Zoë"]])
    );
    assert_eq!(home.json("stats --player ADA")["rounds"], 1);
    assert_eq!(home.json("history --player Bob"), json!([]));
    assert_eq!(home.json("stats 2")["player"], "Ada");
}

#[test]
fn deleting_takes_one_game_and_its_id_is_not_used_again() {
    let home = with_each_game();
    assert_has(&home.run("history --delete last --player Bob").out, "Deleted game 3");
    home.refuses("history --delete 3", "there is no game 3");
    home.refuses("history --delete 2 --player Bob", "game 2 is Ada's");
    assert_has(&home.run("history --delete 1").out, "Deleted game 1");
    assert_eq!(home.json("stats")["rounds"], 0);
    home.play(SPRINT, SPRINT_ANSWERS);
    assert_eq!(home.saved("id"), json!([[4], [2]]));
}

#[test]
fn a_round_that_sets_no_record_says_why() {
    let home = Home::new();
    for (arguments, input, why) in [
        (SPRINT, SPRINT_ANSWERS, "the answers came from a pipe"),
        (SPRINT, "60\n", "the round was abandoned"),
        ("guess --seed 77 --max-guesses 1", "1\n", "the round was lost"),
        ("word --secret crane", "react\n?\ncrane\n", "a hint was taken"),
    ] {
        assert_has(&home.play(arguments, input).err, &format!("No record: {why}."));
    }
}

#[test]
fn last_never_deletes_another_players_game() {
    let home = Home::new();
    home.play("guess --player Ann", "50\n");
    home.refuses("history --delete last", "game 1 is Ann's");
    assert_has(&home.run("history --delete last --player ann").out, "Deleted game 1");
}

#[test]
fn a_game_that_cannot_be_read_is_named_and_the_rest_are_listed() {
    let home = with_each_game();
    let database = rusqlite::Connection::open(home.database()).unwrap();
    database.execute("UPDATE recordings SET recording = '{}' WHERE game > 1", []).unwrap();
    let ran = home.attempt("history --json --detail", "");
    assert_has(&ran.err, "Game 2 is left out");
    assert_has(&ran.err, "2 games could not be read");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()[0]["id"], 1);
}

#[test]
fn rounds_with_no_clock_are_all_listed_by_first_tries() {
    let home = Home::new();
    home.play(SPRINT, SPRINT_ANSWERS);
    home.play(SPRINT, "1\n60\n1\n-24\n");
    let table = home.run("history").out;
    assert!(table.contains(" 2 of 2 in ") && table.contains(" 0 of 2 in "), "{table}");
}
