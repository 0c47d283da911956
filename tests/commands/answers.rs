//! How what is typed is read and graded.

use serde_json::json;

use crate::harness::{Home, replay_file, rows};

const CORRECT: &str = "Correct!";
const CLOSE: &str = "Close. Try again.";
const WRONG: &str = "Keep trying.";
const NO_NUMBER: &str = "Please type a number.";

/// A home in which `math --ghost one.json` asks `question` alone.
fn asking(question: &str, answer: &str) -> Home {
    let numbers = match answer.contains('/') {
        true => json!(["integers", "decimals", "fractions"]),
        false if answer.contains('.') => json!(["decimals"]),
        false => json!(["integers"]),
    };
    let rules = json!({"questions": 1, "seconds": "off", "operators": 1, "numbers": numbers});
    let home = Home::new();
    home.write("one.json", replay_file(rules, &[question], &[&format!("1 line {answer}")], 1));
    home
}

#[track_caller]
fn assert_replies(question: &str, answer: &str, entries: &[&str], reply: &str) {
    let home = asking(question, answer);
    for typed in entries {
        let out = home.play("math --ghost one.json --no-save", format!("{typed}\n")).out;
        assert_eq!(out.lines().next(), Some(&*format!("{question} = {reply}")), "for {typed:?}");
    }
}

#[test]
fn multiplying_comes_first() {
    for (question, answer) in
        [("10 - 9 * 7", "-53"), ("3 + 8 * 2", "19"), ("7 * 5 - 2 - 4 * 8", "1")]
    {
        assert_replies(question, answer, &[answer], CORRECT);
    }
}

#[test]
fn within_two_is_close() {
    assert_replies("4 * 5", "20", &["20"], CORRECT);
    assert_replies("4 * 5", "20", &["18", "19", "21", "22"], CLOSE);
    assert_replies("4 * 5", "20", &["17", "23", "-20"], WRONG);
}

#[test]
fn a_number_may_be_typed_in_many_ways() {
    assert_replies("3 * 7", "21", &[" 21 ", "+21", "021", "21.0", "21,0", "２１", "21\r"], CORRECT);
    assert_replies("10 - 9 * 7", "-53", &["−53", "- 53"], CORRECT);
    assert_replies("30 * 40", "1200", &["1,200", "1 200", "1_200"], CORRECT);
}

#[test]
fn a_comma_groups_thousands_or_marks_decimals() {
    assert_replies("1/2 * 1/4", "1/8", &["0,125"], CORRECT);
    assert_replies("25 * 50", "1250", &["1,250"], CORRECT);
    assert_replies("0.5 + 0.75", "1.25", &["1,250"], CORRECT);
    assert_replies("5 * 25", "125", &["0,125", "1,250"], WRONG);
}

#[test]
fn fractions_are_read_under_rules_that_ask_them() {
    assert_replies("1/4 + 1/4", "1/2", &["2/4", ".5", "0,5"], CORRECT);
    assert_replies("3/4 + 3/4", "3/2", &["1 1/2"], CORRECT);
    assert_replies("1/4 + 1/4", "1/2", &["1/0"], NO_NUMBER);
    assert_replies("3 * 4", "12", &["84/7"], NO_NUMBER);
}

#[test]
fn huge_and_fractional_numbers_are_graded() {
    assert_replies("3 * 7", "21", &[&"9".repeat(60)], WRONG);
    assert_replies("3 * 7", "21", &["21.5"], CLOSE);
}

#[test]
fn neither_nonsense_nor_an_empty_line_is_a_miss() {
    let home = asking("3 + 8 * 2", "19");
    let ran = home.play("math --ghost one.json", b"abc\n2+\n--3\n1/0\n3 + 8 * 2\n\xff\xfe\n\n19\n");
    let refusals = format!("3 + 8 * 2 = {NO_NUMBER}\n").repeat(6);
    let expected = format!("{refusals}3 + 8 * 2 = 3 + 8 * 2 = {CORRECT}\n");
    assert_eq!(ran.out.split("You got").next(), Some(&*expected));
    assert_eq!(rows(&home.json("history --detail"), "typed"), json!([[["19"]]]));
}

#[test]
fn a_french_top_row_picks_a_choice_and_one_that_was_refused_replays_so() {
    let home = Home::new();
    let inputs = ["500 line é", "900 line b"];
    let rules = json!({"choices": true, "questions": 1});
    home.write("old.json", replay_file(rules, &["7 * 8 | 54 | 56 | 63 | 48"], &inputs, 900));
    assert!(home.run("replay old.json").out.contains("= b\nCorrect!"));
    home.play("math --ghost old.json", "&\n\"\n'\né\n");
    assert_eq!(home.json("history --detail")[0]["typed"], json!(["54", "63", "48", "56"]));
}
