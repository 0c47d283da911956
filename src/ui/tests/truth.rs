//! What the play screen draws can't be read as something else.

use super::driver::{Driver, SMALLEST};

/// The rows of big characters.
fn big(driver: &Driver) -> Vec<String> {
    let text = driver.text();
    let rows = text.lines().skip(4).take_while(|row| !row.contains(" = "));
    rows.map(String::from).collect()
}

#[test]
fn a_blank_at_the_start_of_a_big_sum_is_marked() {
    let indent = |rows: Vec<String>| {
        rows.iter().filter(|row| row.contains('█')).filter_map(|row| row.find(|c| c != ' ')).min()
    };
    let mut driver = Driver::sprint("list = ['? + 10 = 12']");
    let blank = indent(big(&driver));
    assert_eq!(blank, indent(big(driver.keys("2"))));
}

#[test]
fn an_answer_too_long_for_its_slot_is_not_drawn_as_a_shorter_one() {
    let mut driver = Driver::sprint("list = ['1 + 1']");
    let short = big(driver.keys("99"));
    let long = big(driver.keys("9"));
    assert!(long != short && long.iter().any(|row| row.contains("999")), "{}", driver.text());
}

#[test]
fn a_long_streak_is_whole_in_the_smallest_window() {
    let mut driver = Driver::sprint("questions = 200\nlist = ['1 + 1']");
    driver.app.resize(SMALLEST);
    driver.keys(&"+10000 hit ".repeat(100)).shows("First try 100 Streak 100");
}

#[test]
fn the_last_questions_verdict_never_stands_over_the_next_ones_hint() {
    let mut driver = Driver::sprint("hints = true\nlist = ['8 + 5', '7 + 6']");
    driver.keys("+900 hit").shows("Correct!").keys("+100 ?").hides("Correct!");
}
