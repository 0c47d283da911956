//! What a teacher opens in a spreadsheet: marks that mean something, and cells of the right type.

use std::fs::File;
use std::io::read_to_string;

use serde_json::{Value, json};

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, rows};

/// The XML of a workbook's sheet.
pub fn sheet(home: &Home, name: &str) -> String {
    let mut archive = zip::ZipArchive::new(File::open(home.path(name)).unwrap()).unwrap();
    read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap()
}

/// A cell such as `C2`, as its type and its contents.
pub fn cell(sheet: &str, name: &str) -> String {
    let after_name = sheet.split_once(&format!("<c r=\"{name}\"")).expect(name).1;
    let (attributes, inside) = after_name.split_once("</c>").unwrap().0.split_once('>').unwrap();
    let contents: String =
        inside.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    let kind = match attributes.split_once("t=\"") {
        Some((_, "inlineStr\"")) => "text",
        Some((_, "b\"")) => "flag",
        _ if attributes.contains("s=") => "formatted",
        _ => "number",
    };
    format!("{kind} {contents}")
}

#[test]
fn a_round_with_12_of_20_missed_at_first_shows_8_right_first_time() {
    let (home, flags) = (Home::new(), "--seed 1 --questions 20");
    let key = home.answer_key(flags, 20);
    let tries = key.lines().enumerate().map(|(index, answer)| match index {
        0..12 => format!("9999\n{answer}\n"),
        _ => format!("{answer}\n"),
    });
    home.play(&format!("math {flags}"), tries.collect::<String>());
    assert_eq!(home.saved("score asked first_try"), json!([[20, 20, 8]]));

    let csv = home.run("history --csv").out;
    assert!(csv.contains(",asked,first_try\n") && csv.ends_with(",20,8\n"), "{csv}");
    let csv = home.run("history --csv --detail").out;
    assert_has(&csv, ",right_first_time,asked,first_try\n");
    assert_eq!([",false,20,8\n", ",true,20,8\n"].map(|end| csv.matches(end).count()), [12, 8]);
}

#[test]
fn a_guess_and_a_question_left_open_are_not_marked() {
    let home = Home::new();
    home.play(SPRINT, "60\n");
    home.play("guess --seed 1", "50\n");
    assert_eq!(home.saved("asked first_try"), json!([[null, null], [1, 1]]));
    let questions = home.json("history --detail");
    assert_eq!(rows(&questions, "right_first_time"), json!([[null], [true], [null]]));
}

#[test]
fn the_counts_of_every_stored_game_are_those_of_its_questions() {
    let fixtures = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    let paths = fixtures.unwrap().map(|file| file.unwrap().path());
    let mut marked = 0;
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "db")) {
        let home = Home::new();
        home.write(home.database(), std::fs::read(&path).unwrap());
        let questions = home.json("history --detail");
        for game in home.json("history").as_array().unwrap() {
            let own = questions.as_array().unwrap().iter().filter(|it| it["id"] == game["id"]);
            let marks: Vec<_> = own.filter_map(|it| it["right_first_time"].as_bool()).collect();
            let right = marks.iter().filter(|&&is_right| is_right).count();
            let counts = [&game["asked"], &game["first_try"]].map(Value::as_u64);
            let expected = [marks.len(), right].map(|n| (!marks.is_empty()).then_some(n as u64));
            assert_eq!(counts, expected, "{}: {game}", path.display());
            marked += marks.len();
        }
    }
    assert!(marked > 100);
}

#[test]
fn a_workbook_has_typed_cells_and_no_formula() {
    let home = Home::new();
    home.play("math --seed 42 --questions 2 --player =Zoë;=1", "3/4\n60\n-24\n");
    home.play("word --secret crane", "smoke\n");
    assert_eq!(home.run("history --detail --xlsx Games.XLSX").out, "");
    let sheet = sheet(&home, "Games.XLSX");
    for (name, expected) in [
        ("C1", "text player"),
        ("T2", "text 00002"),
        ("C3", "text =Zoë;=1"),
        ("E3", "text 42"),
        ("F3", "number 2"),
        ("H3", "flag 1"),
        ("R4", "number -24"),
        ("V4", "flag 1"),
    ] {
        assert_eq!(cell(&sheet, name), expected, "{name}");
    }
    assert!(cell(&sheet, "D3").starts_with("formatted "), "the date is a date");
    assert!(!sheet.contains("<f>"));
}

#[test]
fn everyones_statistics_make_a_workbook_too() {
    let home = Home::new();
    home.play(&format!("{SPRINT} --player +Ada"), SPRINT_ANSWERS);
    home.run("stats --everyone --xlsx class.xlsx");
    let sheet = sheet(&home, "class.xlsx");
    let accuracy =
        ('A'..='Z').find(|column| cell(&sheet, &format!("{column}1")) == "text accuracy");
    assert_eq!(cell(&sheet, "A2"), "text +Ada");
    assert_eq!(cell(&sheet, &format!("{}2", accuracy.unwrap())), "formatted 1");
}

#[test]
fn a_workbook_is_never_written_over_another_kind_of_file() {
    let home = Home::new();
    home.write("notes.txt", "mine");
    home.refuses("history --xlsx notes.txt", "ends in .xlsx");
    home.refuses("history --xlsx a.xlsx --csv", "cannot be used with");
    home.refuses("stats --xlsx a.xlsx", "--everyone");
    let ran = home.attempt("history --xlsx no-folder/a.xlsx", "");
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.err, "can't write no-folder/a.xlsx");
}

#[test]
fn csv_holds_no_formula_even_where_semicolons_separate() {
    let home = Home::new();
    home.play(&format!("{SPRINT} --player =SUM(A1,A2);=1+1;"), SPRINT_ANSWERS);
    for command in ["history --csv", "stats --everyone --csv"] {
        assert_has(&home.run(command).out, "\"'=SUM(A1,A2);'=1+1;\"");
    }
}

fn write_workbook(home: &Home, name: &str, sheets: &[&[&str]]) {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for header in sheets {
        workbook.add_worksheet().write_row(0, 0, header.iter().copied()).unwrap();
    }
    workbook.save(home.path(name)).unwrap();
}

#[test]
fn only_a_workbook_that_holds_nothing_of_the_teachers_is_replaced() {
    let home = Home::new();
    home.play(SPRINT, SPRINT_ANSWERS);
    for command in ["history --detail", "stats --everyone", "history"] {
        home.run(&format!("{command} --xlsx ours.xlsx"));
    }
    let ours = ["id", "game", "player", "score"];
    write_workbook(&home, "list.xlsx", &[&["First name", "Last name"]]);
    write_workbook(&home, "names.xlsx", &[&["player"]]);
    write_workbook(&home, "column.xlsx", &[&["id", "game", "player", "notes"]]);
    write_workbook(&home, "sheet.xlsx", &[&ours, &["Parents' evening"]]);
    home.write("text.xlsx", "Ada,Bo");
    for name in ["list.xlsx", "names.xlsx", "column.xlsx", "sheet.xlsx", "text.xlsx"] {
        let before = std::fs::read(home.path(name)).unwrap();
        home.refuses(&format!("history --xlsx {name}"), "so it is kept; choose another name");
        assert!(std::fs::read(home.path(name)).unwrap() == before, "{name}");
    }
    write_workbook(&home, "saved-again.xlsx", &[&ours]);
    home.run("history --xlsx saved-again.xlsx");
}

#[test]
#[cfg(unix)]
fn a_temporary_folder_that_fills_is_named_and_the_old_workbook_is_kept() {
    let home = Home::new();
    home.write(home.database(), include_bytes!("../fixtures/history-v3.db"));
    home.run("history --xlsx games.xlsx");
    let before = std::fs::read(home.path("games.xlsx")).unwrap();
    let ran = home.attempt_within("-f 16", "history --detail --xlsx games.xlsx");
    assert_eq!((ran.status, ran.err.lines().count()), (Some(1), 1), "{}", ran.err);
    assert_has(&ran.err, "can't write games.xlsx: the temporary folder");
    assert!(std::fs::read(home.path("games.xlsx")).unwrap() == before);
}
