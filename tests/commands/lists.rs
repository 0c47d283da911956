//! A teacher's lists of questions and pupils, in text files and workbooks.

use rust_xlsxwriter::Workbook;
use serde_json::json;

use crate::harness::{Home, assert_has, rows};

fn home_with(name: &str, contents: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write(name, contents);
    home
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A workbook with the cells of `csv`. Those that are numbers are stored as numbers.
fn workbook(csv: &str) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (row, line) in (0..).zip(csv.lines()) {
        for (column, cell) in (0..).zip(line.split(';')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn a_worksheet_shows_the_first_answer_and_a_game_shows_none() {
    let home = home_with("quiz.csv", "Question,A,B,Answer\nHalf of 146,72,73,B");
    assert_has(&home.run("sheet --list quiz.csv").err, "The list starts with `Half of 146 = 73`.");
    let ran = home.attempt("math --list quiz.csv --seed 1 --questions 1", "");
    assert_has(&ran.err, "Took 1 question from quiz.csv.");
    assert!(!(ran.out + &ran.err).contains("73"));
}

#[test]
fn a_quizs_own_wrong_answers_are_its_choices_and_are_replayed() {
    let home = home_with(
        "quiz.csv",
        "Question Text,Answer 1,Answer 2,Correct Answer(s)\nHalf of 12,5,6,2",
    );
    let ran = home.play("math --list quiz.csv --set choices=true --seed 1 --questions 1", "c\n6\n");
    assert!(ran.out.contains("a) 5   b) 6\n") || ran.out.contains("a) 6   b) 5\n"), "{}", ran.out);
    assert_eq!(home.saved("asked first_try"), json!([[1, 1]]));
    assert_has(&home.run("review last").out, "Half of 12 = 6");
}

#[test]
fn every_kind_of_list_may_be_a_workbook() {
    for format in ["xlsx", "xls", "ods"] {
        let home = home_with("book", fixture(&format!("measures.{format}")));
        let ran = home.run("sheet --list book --answers");
        assert_has(
            &ran.err,
            "Took 5 questions from book (only the sheet `Week 1`), leaving out line 2",
        );
        assert_has(&ran.err, "starts with `Grams in 2 kg = 2000`");
        assert_has(&ran.out, " 1.125");
    }
    let home = home_with("class.xlsx", workbook("Surname;Forename;Reg\nRossi;Mia;3.1"));
    home.run("players import class.xlsx");
    assert_eq!(rows(&home.json("players"), "player class"), json!([["Mia", "3.1"]]));
    home.write("words.xlsx", workbook("Level;Word\n1;frog"));
    assert_has(&home.play("word --words words.xlsx", "frog\n").out, "2222");
}

#[test]
fn a_damaged_xls_gets_one_line_and_no_panic() {
    let mut damaged = fixture("formats.xls");
    damaged[3380] = 229;
    let err = home_with("a.xls", damaged).attempt("sheet --list a.xls", "").err;
    assert_has(&err, "(it is damaged)");
    assert_eq!(err.lines().count(), 1, "{err}");
}

#[test]
fn a_workbook_is_not_trusted_where_it_may_have_changed_a_number() {
    let home = home_with("a.xlsx", fixture("formats.xlsx"));
    home.refuses(
        "sheet --list a.xlsx",
        "line 3 (`Half of a half 2026-01-04`): `2026-01-04` is a date",
    );
    // The 3.5 was typed as 3,5, so it doesn't show what the point in the sum means.
    home.write("b.xlsx", workbook("Frage;Antwort\nHälfte von 7;3.5\n1.200 + 300"));
    home.refuses("sheet --list b.xlsx", "could mark decimals or thousands");
}

#[test]
fn text_in_another_encoding_gets_one_refusal_for_every_kind_of_list() {
    let home = home_with("list.txt", b"Mia\nZo\xeb\n");
    let refusal = "list.txt is not saved as UTF-8 or UTF-16, so line 2 can't be read; save it as";
    for command in ["math --list", "word --words", "players import"] {
        home.refuses(&format!("{command} list.txt"), refusal);
    }
}

#[test]
fn an_import_names_its_first_pupil_and_everyone_whom_it_leaves_out() {
    let home =
        home_with("users.csv", "givenName,familyName,role\nMia,Rossi,student\nTom,Berg,teacher");
    let summary = "starts with Mia, last name Rossi. Left out, as not pupils: Tom Berg (teacher).";
    assert_has(&home.run("players import users.csv").err, summary);
    assert_eq!(rows(&home.json("players"), "player"), json!([["Mia"]]));
}

#[test]
fn the_class_that_is_asked_for_beats_the_files_own() {
    let home = home_with("list.csv", "First name,Last name,Class\nMia,Rossi,4B\nSam,Lee,4A");
    home.run("players import list.csv");
    home.run("players import list.csv --class 5B --move");
    assert_eq!(rows(&home.json("players"), "player class"), json!([["Mia", "5B"], ["Sam", "5B"]]));
}

#[test]
fn an_equal_fraction_is_asked_for_again_and_is_no_miss() {
    let home = home_with("list.csv", "Question,Answer\nSimplify 9/15,3/5");
    let ran = home.play("math --list list.csv --questions 1", "9/15\n0.6\n3/5\n");
    assert_has(&ran.out, "Equal! Now in its simplest form.");
    assert_eq!(home.saved("asked first_try"), json!([[1, 1]]));
}

#[test]
fn a_questions_own_decimal_point_makes_no_thousands() {
    let home = home_with("list.txt", "1.125 x 1000");
    home.play("math --list list.txt --questions 2", "1.125\n1125\n1,125\n");
    assert_eq!(home.saved("asked first_try"), json!([[2, 1]]));
}

#[test]
fn a_round_from_before_those_two_rules_keeps_its_marks() {
    let home = home_with("old.json", fixture("replay-v2-lenient.json"));
    home.run("import old.json");
    assert_eq!(home.saved("asked first_try"), json!([[2, 2]]));
}
