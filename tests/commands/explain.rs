//! `reckon explain`, and the methods in a review.

use serde_json::json;

use crate::harness::{Home, assert_has, replay_file};

#[test]
fn the_name_comes_first_and_then_a_step_to_a_line() {
    let home = Home::new();
    for question in ["\"48 * 25\"", "48 x 25 = ?", "48×25"] {
        let out = home.run(&format!("explain {question}")).out;
        assert_eq!(out, "Quarter of a hundred\n48 / 4 = 12\n12 * 100 = 1200\n");
    }
    assert_eq!(home.run("explain -7 * -8").out, "Signs last\n7 * 8 = 56\n(-7) * (-8) = 56\n");
    assert_has(&home.run("explain --help").out, "16% of 25");
}

#[test]
fn a_refusal_names_its_cause() {
    let home = Home::new();
    home.refuses("explain", "nothing to work out");
    home.refuses("explain 1/0", "divided by zero");
    home.refuses("explain 48 notes.txt 25", "put the question in quotes");
}

#[test]
fn a_review_explains_what_was_missed_and_counts_a_flood_of_tries() {
    let home = Home::new();
    let inputs = [vec!["1000 line 1"; 2000], vec!["1000 line 85", "1500 line 8", "2000 line 63"]];
    let rules = json!({"questions": 3, "seconds": "off", "operators": 1});
    let questions = ["47 + 38", "7 * [8]", "9 * 7"];
    home.write("round.json", replay_file(rules, &questions, &inputs.concat(), 2000));
    let ending = [
        "1. 47 + 38 = 85  (missed, 1.00 s)\n",
        &"    You typed 1.\n".repeat(5),
        "    And 1995 more wrong tries.\n",
        "    Round and adjust: 47 + 40 - 2\n",
        "    47 + 40 = 87, 87 - 2 = 85\n",
        "    47 --(+40)--> 87 --(-2)--> 85\n",
        "2. 7 * ? = 56, ? = 8  (0.50 s)\n",
        "3. 9 * 7 = 63  (0.50 s)\n",
    ];
    let review = home.run("review round.json").out;
    assert!(review.ends_with(&ending.concat()), "{review}");
}
