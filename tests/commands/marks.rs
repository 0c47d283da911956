//! `reckon stats --marks`.

use serde_json::json;

use crate::harness::{Home, assert_has};

/// In its one race, Bob, Mia R and Zoë of 4B answered five questions.
fn school() -> Home {
    let home = Home::new();
    home.write(home.database(), include_bytes!("../fixtures/history-v3.db"));
    home
}

const MARKS: &str = "stats --class 4B --marks";

#[test]
fn a_race_is_a_column_of_bare_scores_in_every_output() {
    let home = school();
    assert_eq!(
        home.run(&format!("{MARKS} --csv")).out,
        "player,2026-12-07 11:05 tables 6 (out of 5)\n\
         Bob,4\nIdle,\nMia K,\nMia R,5\nZoë,3\n"
    );
    assert_eq!(
        home.run(MARKS).out,
        "Class 4B · marks\n\n         2026-12-07\n           tables 6\n\
         player     out of 5\nBob               4\nIdle\nMia K\nMia R             5\nZoë               3\n"
    );
    let data = home.json(MARKS);
    let column = json!({"date": "2026-12-07", "what": "tables 6", "out_of": 5});
    assert_eq!(data["columns"], json!([column]));
    assert_eq!(data["players"][1], json!({"player": "Idle", "marks": [null]}));

    home.run("players rename Bob <i>Bob");
    let page = home.run(&format!("{MARKS} --html")).out;
    assert_has(&page, "<tr><th>&lt;i&gt;Bob</th><td>4</td></tr>\n<tr><th>Idle</th><td></td></tr>");

    for _ in 0..2 {
        home.run(&format!("{MARKS} --xlsx marks.xlsx"));
    }
    let sheet = crate::spreadsheets::sheet(&home, "marks.xlsx");
    let cells = ["A5", "B5"].map(|name| crate::spreadsheets::cell(&sheet, name));
    assert_eq!(cells, ["text Mia R", "number 5"]);
    assert!(!sheet.contains("\"B3\""));
}

#[test]
fn a_mark_outlives_a_merge_and_the_pupils_own_file_of_the_race() {
    let home = school();
    home.write("zoe.json", include_bytes!("../fixtures/hand-in-v1.json"));
    home.run("import zoe.json");
    home.run("players merge Zoë Idle");
    assert_has(&home.run(&format!("{MARKS} --csv")).out, "\nBob,4\nIdle,3\nMia K,\nMia R,5\n");
}

#[test]
fn a_period_with_no_race_says_so_and_writes_no_file() {
    let home = school();
    assert_has(&home.run(&format!("{MARKS} --since 2026-12-07")).out, "marks since 2026-12-07");
    for form in ["", "--html", "--xlsx marks.xlsx"] {
        let ran = home.run(&format!("{MARKS} --since 2026-12-08 {form}"));
        assert_eq!(ran.out, "");
        assert_has(&ran.err, "There are no marks");
    }
    assert!(!home.path("marks.xlsx").exists());
    home.refuses("stats --marks", "--class");
    home.refuses("stats --class 9Z --marks", "the classes are 4B");
}

#[test]
fn a_round_that_was_cut_short_is_not_shown_as_a_whole_mark() {
    let home = school();
    let history = rusqlite::Connection::open(home.database()).unwrap();
    history
        .execute("UPDATE games SET ending = 'abandoned' WHERE in_race AND first_try = 3", [])
        .unwrap();
    assert_has(&home.run(MARKS).out, "Mia R             5\nZoë       stopped 3\n");
    assert_has(&home.run(&format!("{MARKS} --csv")).out, "\nZoë,stopped 3\n");
    assert_eq!(home.json(MARKS)["players"][4], json!({"player": "Zoë", "marks": ["stopped 3"]}));
    home.run(&format!("{MARKS} --xlsx marks.xlsx"));
    let sheet = crate::spreadsheets::sheet(&home, "marks.xlsx");
    assert_eq!(crate::spreadsheets::cell(&sheet, "B6"), "text stopped 3");
}
