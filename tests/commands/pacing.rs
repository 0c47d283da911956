//! Sprints that time each question, hold an answer up or hold verdicts back.

use serde_json::json;

use crate::harness::{Home, SPRINT, assert_has, rows};

const CHECK: &str = "math --preset tables-check --seed 1";

#[test]
fn the_tables_check_practises_three_and_then_asks_the_sheets_25_with_no_verdict() {
    let home = Home::new();
    let key = home.answer_key("--preset tables-check --seed 1", 99);
    let (_, but_the_first) = key.split_once('\n').unwrap();
    let input = format!("1\n1\n1\n1\n{but_the_first}");
    let ran = home.play(&format!("{CHECK} --set gap_seconds=0"), input);
    let (asked, closing) = ran.out.split_once("\nYou got ").unwrap();
    let (practice, counted) = asked.split_once("Practice 3 of 3.\n").unwrap();
    assert_eq!((practice.lines().count(), counted.lines().count()), (4, 26));
    assert!(counted.lines().all(|line| line.ends_with(" = ")), "{counted}");
    assert!(closing.starts_with("24 correct"), "{closing}");
    assert_has(&ran.err, "1. 7 * 6 = 42  (missed");
    assert_eq!(home.json("history --detail").as_array().unwrap().len(), 25);
}

#[test]
fn a_pipes_next_answer_waits_out_the_gap() {
    let home = Home::new();
    home.play(&format!("{CHECK} --questions 2 --set warm_up=0 --set gap_seconds=1"), "42\n72\n");
    assert_eq!(home.saved("score finished"), json!([[2, true]]));
}

#[test]
fn a_question_left_alone_runs_out_of_time() {
    let home = Home::new();
    let flags = "--questions 1 --set warm_up=0 --set question_seconds=1";
    let ran = home.start(&format!("{CHECK} {flags}")).wait();
    assert_eq!(ran.out, "7 * 6 = \nTime is up.\nYou got 0 correct in 1.000 seconds.\n");
    assert_eq!(rows(&home.json("history --detail"), "result"), json!([["unanswered"]]));
}

#[test]
fn after_a_miss_the_answer_stays_until_a_line_that_is_no_answer() {
    let home = Home::new();
    home.converse(
        &format!("{SPRINT} --set pause_after_miss=true --set retry=false"),
        "3 * 10 * 2 = «59»
No: 3 * 10 * 2 = 60.
Press Enter to go on. «7»
8 - 8 * 4 = «-24»
Correct!
You got 1 correct in #.### seconds.
Fastest answer: #.### seconds.
",
    );
    assert_eq!(rows(&home.json("history --detail"), "typed"), json!([[["59"]], [["-24"]]]));
}

#[test]
fn with_no_feedback_the_verdicts_come_at_the_end() {
    let home = Home::new();
    let ran = home.play(&format!("{SPRINT} --set feedback=false"), "59\n-24\n");
    assert!(ran.out.starts_with("3 * 10 * 2 = \n8 - 8 * 4 = \nYou got 1 correct"), "{}", ran.out);
    assert_has(&ran.err, "You typed 59.");
    assert!(home.run("replay last").out.starts_with("3 * 10 * 2 = 59\n8 - 8 * 4 = -24\nYou got 1"));
}
