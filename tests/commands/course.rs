//! The course through the program: Train's cards and aims, and the stars that any game wins.

use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Home, Ran, assert_has, rows};

/// Answers `count` questions of Train, which must be plain sums, and gives them as they were asked.
fn train(home: &Home, flags: &str, count: usize) -> (Vec<String>, Ran) {
    let mut running = home.start(&format!("train --seed 1 --questions {count} {flags}"));
    let mut asked = Vec::new();
    for _ in 0..count {
        let printed = running.read_until(" = ");
        let text = printed.lines().next_back().unwrap().trim_end_matches(" = ");
        let sum: reckon::Equation = text.parse().unwrap();
        running.send(&sum.evaluate().unwrap().to_string());
        asked.push(text.into());
    }
    (asked, running.wait())
}

fn starred(home: &Home) -> Vec<String> {
    let stages = home.json("ladder");
    let won = stages.as_array().unwrap().iter().filter(|stage| stage["stars"] != 0);
    won.map(|stage| stage["id"].as_str().unwrap().into()).collect()
}

#[test]
fn a_new_skill_has_a_card_that_waits_for_no_key_and_a_question_is_shown_at_its_second_miss() {
    let home = Home::new();
    let ran = home.play("train --questions 4 --seed 1", "skip\nskip\n99\n99\nskip\nskip\n");
    assert_has(&ran.err, "Learning: adding to 10.\n");
    assert_has(&ran.err, "Example: 4 + 3\n");
    assert_eq!(ran.out.matches("The answer is ").count(), 1, "{}", ran.out);
    assert_eq!(ran.out.matches("Skipped").count(), 4, "{}", ran.out);
    assert_has(&home.run("replay 1 --plain").out, "The answer is ");
}

#[test]
fn a_table_a_stage_a_list_or_a_skill_is_trains_aim() {
    let home = Home::new();
    home.write("list.txt", "17 + 4\n19 * 2\n");
    let all = |flags, is_aimed_at: fn(&str) -> bool| {
        let (asked, _) = train(&home, flags, 8);
        assert!(asked.iter().all(|text| is_aimed_at(text)), "{flags}: {asked:?}");
    };
    all("--table 8", |text| text.starts_with("8 * "));
    all("--stage take-away", |text| text.contains(" - ") && text.len() <= 6);
    all("--list list.txt", |text| ["17 + 4", "19 * 2"].contains(&text));
    all("--skill Borrowing", |text| text.contains(" - ") && text.len() >= 6);
    assert_has(&home.run("history").out, "8 times table · 8 questions");
    home.refuses("train --table 8 --stage take-away", "one aim");
    home.refuses("train --stage nowhere", "nowhere");
    home.refuses("train --skill carying", "carrying");
}

#[test]
fn a_sheet_for_everyone_takes_an_aim() {
    let home = Home::new();
    home.run("players add Ada");
    for (flags, part) in [("--table 8", " 8 * "), ("--stage take-away", " - ")] {
        let sheet = home.run(&format!("sheet --everyone --questions 6 {flags}")).out;
        let questions: Vec<_> =
            sheet.lines().filter(|line| line.contains("__") && line.contains('=')).collect();
        assert!(!questions.is_empty() && questions.iter().all(|it| it.contains(part)), "{sheet}");
    }
    home.refuses("sheet --everyone --table 8 --max 5", "takes only");
}

#[test]
fn a_star_won_in_any_game_is_stored_with_its_round_and_opens_the_next_stage() {
    let home = Home::new();
    let flags = "--operators 1 --operations + --max 5 --questions 12 --seed 1";
    let ran = home.play(&format!("math {flags}"), home.answer_key(flags, 12));
    assert!(!ran.err.contains("ladder"), "{}", ran.err);
    let first_two = json!(home.json("ladder").as_array().unwrap()[..2]);
    assert_eq!(rows(&first_two, "stars open"), json!([[1, true], [0, true]]));

    // No model could be made from what is left.
    let database = Connection::open(home.database()).unwrap();
    database.execute_batch("DELETE FROM models; UPDATE recordings SET recording = '{'").unwrap();
    assert_eq!(starred(&home), ["first-sums"]);
    home.run("history --delete 1");
    assert!(starred(&home).is_empty());
}

#[test]
fn someone_who_has_tried_the_ladder_is_told_of_a_star_won_elsewhere() {
    let home = Home::new();
    let flags = "--operators 1 --operations + --max 5 --questions 12 --seed 1";
    home.play("ladder --seed 1", "6\n");
    let ran = home.play(&format!("math {flags}"), home.answer_key(flags, 12));
    assert_has(&ran.err, "You also win a star on the ladder: First Footprints.");
}

#[test]
fn train_ends_with_what_it_won() {
    let home = Home::new();
    let (_, ran) = train(&home, "--stage first-sums", 12);
    assert_has(&ran.err, "Won a star: First Footprints.");
    assert!(!train(&home, "--stage first-sums", 12).1.err.contains("Won"));
}

#[test]
fn the_results_suggest_one_next_step() {
    let home = Home::new();
    let ran = home.play("math --table 7 --questions 2", "skip\nskip\n");
    assert_has(&ran.err, "You missed 2 questions. `reckon math --practise 1` practises them.\n");
}
