//! `reckon players`.

use std::fs;

use serde_json::json;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, rows};
use crate::import::{TIME, homework};

const LIST: &str = "Autumn term\n\nUPN;Surname;Forename;Date of birth;Reg\n\
                    A1;Rossi;Mia;2018-01-02;3B\nA2;Khan;Mia;2018-03-04;3B\nA3;Lee;Sam;2017-05-06;4A\n";

fn with_list() -> Home {
    let home = Home::new();
    home.write("list.csv", LIST);
    let told = home.run("players import list.csv").out;
    assert_has(&told, "Added Mia Khan as Mia K, since there is another Mia.\nAdded Sam.\n");
    home
}

fn listed(home: &Home) -> serde_json::Value {
    rows(&home.json("players"), "player class games")
}

#[test]
fn a_class_list_adds_each_pupil_once_and_keeps_only_names_and_classes() {
    let home = with_list();
    assert_has(&home.run("players import list.csv").out, "0 players added, 3 here already.");
    assert_eq!(listed(&home), json!([["Mia K", "3B", 0], ["Mia R", "3B", 0], ["Sam", "4A", 0]]));
    assert_eq!(
        home.run("players --class 4a").out,
        "player  class  games  full name\nSam     4A         0  Sam Lee\n"
    );
    home.refuses("players --class 5", "the classes are 3B, 4A");
    assert!(!String::from_utf8_lossy(&fs::read(home.database()).unwrap()).contains("2018-01-02"));
}

#[test]
fn a_namesake_in_another_class_is_left_out_until_the_teacher_says() {
    let home = with_list();
    home.write("next.csv", "First name,Last name\nSam,Lee\nZoë,de Wit\n");
    let ran = home.attempt("players import next.csv --class 5A", "");
    assert_eq!(ran.status, Some(2));
    assert_has(&ran.out, "Left out Sam Lee of 5A, who may be Sam of 4A.\nAdded Zoë.");
    assert_has(
        &home.run("players import next.csv --class 5A --move").out,
        "Moved Sam from 4A to 5A.",
    );
}

#[test]
fn homework_under_a_full_or_former_name_finds_its_player_and_a_near_miss_is_told() {
    let home = with_list();
    home.run("players rename sam Sammy");
    for (file, name) in [("1", "mia rossi"), ("2", "Sam"), ("3", "Samy")] {
        home.write(file, homework(name, TIME, &format!("{file} * 0"), &["0"]));
    }
    let ran = home.run("import 1 2 3");
    assert_has(&ran.out, "game 2: Sammy (played as Sam)");
    assert_has(
        &ran.err,
        r#"Samy is new here. If that is Sammy: reckon players merge "Samy" "Sammy""#,
    );
    assert_has(
        &home.run("players merge samy sammy").out,
        "Merged Samy into Sammy, who now has 2 games.",
    );
    assert_eq!(listed(&home), json!([["Mia K", "3B", 0], ["Mia R", "3B", 1], ["Sammy", "4A", 2]]));
}

#[test]
fn a_name_that_nobody_has_or_that_is_taken_changes_nothing() {
    let home = Home::new();
    assert_eq!(
        home.run("players add Ada Bob ADA").out,
        "Added Ada.\nAdded Bob.\nADA is here already.\n"
    );
    home.refuses("players rename Ada bob", "called bob already");
    home.refuses("players rename Adda Eve", "did you mean Ada?");
    home.refuses("players merge Ada Eve", "no player called Eve");
    home.refuses("players merge Ada ada", "one player already");
    home.refuses("players remove Eve --yes", "no player called Eve");
    assert_eq!(listed(&home), json!([["Ada", null, 0], ["Bob", null, 0]]));
}

#[test]
fn removing_needs_a_yes_and_leaves_no_trace() {
    let home = with_list();
    home.play(&format!("{SPRINT} --player \"Mia R\""), SPRINT_ANSWERS);
    home.refuses("players remove \"Mia R\"", "add --yes to remove Mia R and their 1 game");
    home.run("players remove \"Mia R\" --yes");
    assert_eq!(home.saved("player"), json!([]));
    let text = String::from_utf8_lossy(&fs::read(home.database()).unwrap()).to_lowercase();
    assert!(text.contains("mia khan") && !text.contains("mia r"));
}

#[test]
fn a_visitor_of_the_last_release_merges_with_the_file_of_the_same_race() {
    let home = Home::new();
    home.write(home.database(), include_bytes!("../fixtures/history-v2.db"));
    home.write("own.json", include_bytes!("../fixtures/replay-v1-race-guest.json"));
    let games = home.saved("id");
    assert_has(&home.run("import own.json").out, "already");
    home.run("players merge \"Ada (visitor)\" Ada");
    assert_has(&home.run("import own.json").out, "already");
    assert_eq!(home.saved("id"), games);
}

#[test]
fn in_a_new_year_one_class_goes_and_another_moves_up() {
    let home = with_list();
    home.play(&format!("{SPRINT} --player Sam"), SPRINT_ANSWERS);
    home.refuses("players move 4A", "say which class moves");
    home.refuses("players move --class 9Z 4A", "the classes are 3B, 4A");
    assert_eq!(
        home.run("players move --class 3b 4A").out,
        "Moved 2 pupils from 3b to 4A, which had 1 already.\n"
    );
    assert_eq!(home.run("players undo").out, "Undid the move of 3b to 4A.\n");

    home.refuses("players remove Sam --class 4A --yes", "either a player's name or --class");
    home.refuses("players remove --yes", "either a player's name or --class");
    home.refuses(
        "players remove --class 4A",
        "add --yes to remove the 1 pupil of 4A and their 1 game",
    );
    home.run("players remove --class 4A --yes");
    home.run("players move --class 3B 4B");
    assert_eq!(listed(&home), json!([["Mia K", "4B", 0], ["Mia R", "4B", 0]]));
    assert!(!String::from_utf8_lossy(&fs::read(home.database()).unwrap()).contains("Sam"));
}

#[test]
#[cfg(unix)]
fn a_removal_on_a_full_disk_says_whether_the_player_has_gone() {
    let home = with_list();
    let ran = home.attempt_within("-f 0", "players remove Sam --yes");
    assert_eq!((ran.status, &*ran.out), (Some(1), ""));
    assert_has(&ran.err, "nothing was changed: the history");

    // There is now room to remove a player, but not to write the whole file afresh.
    let filler = "CREATE TABLE filler AS SELECT zeroblob(1000000)";
    rusqlite::Connection::open(home.database()).unwrap().execute_batch(filler).unwrap();
    let ran = home.attempt_within("-f 600", "players remove Sam --yes");
    assert_eq!((ran.status, &*ran.out), (Some(1), "Removed Sam and their 0 games.\n"));
    assert_has(&ran.err, "the removal is done, but traces may be left");
    assert_has(&home.run("history --mend").out, "Its unused space has been cleared");
    assert_eq!(listed(&home), json!([["Mia K", "3B", 0], ["Mia R", "3B", 0]]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_change_whose_account_cannot_be_printed_says_that_it_was_made() {
    let home = with_list();
    let ran = home.attempt_within("-f unlimited", "players rename Sam Sammy > /dev/full");
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.err, "Renamed Sam to Sammy.\nerror: can't write the output");
}

#[test]
fn a_remembered_device_stays_only_while_its_pupil_stays_in_the_class() {
    for (commands, expected) in [
        ("rename Sam Sammy, undo, import list.csv", "3b 4a: Mia K, Mia R, Sam"),
        ("merge Sam \"Mia K\", undo", "3b 4a: Mia K, Mia R"),
        ("add \"Mia R\" --class 4A", "3b 4a: Mia K, Sam"),
        ("move --class 3B 4B", "4a: Sam"),
        ("remove --class 4A --yes", "3b: Mia K, Mia R"),
    ] {
        let home = with_list();
        let database = rusqlite::Connection::open(home.database()).unwrap();
        let admit = "INSERT INTO class_links SELECT DISTINCT lower(class), '', '' FROM players;
                     INSERT INTO devices SELECT CAST(key AS BLOB), id, lower(class), '' FROM players";
        database.execute_batch(admit).unwrap();
        for command in commands.split(", ") {
            home.run(&format!("players {command}"));
        }
        let sql = "SELECT (SELECT group_concat(class, ' ') FROM class_links) || ': ' ||
                   group_concat(name, ', ' ORDER BY name) FROM devices JOIN players ON id = player";
        let left: String = database.query_row(sql, [], |row| row.get(0)).unwrap();
        assert_eq!(left, expected, "{commands}");
    }
}
