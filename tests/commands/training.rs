//! Presets, the review, practice and drills.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::{Home, SPRINT, assert_has, replay_file};

/// Every question of a round that is skipped right through.
fn skipped(home: &Home, flags: &str) -> Vec<String> {
    let out = home.play(&format!("math {flags}"), "skip\n".repeat(200)).out;
    out.lines().filter_map(|line| Some(line.split_once("Skipped: ")?.1.into())).collect()
}

#[test]
fn tables_asks_twenty_and_no_fact_twice_before_all_have_come() {
    let home = Home::new();
    assert_eq!(skipped(&home, "--preset tables").len(), 20);
    let facts: BTreeSet<_> =
        skipped(&home, "--preset tables --questions 144").into_iter().collect();
    let all = (1..=12).flat_map(|a| (1..=12).map(move |b| format!("{a} * {b} = {}.", a * b)));
    assert_eq!(facts, all.collect());
    assert_eq!(home.saved("preset score"), json!([["tables", 0], ["tables", 0]]));
}

#[test]
fn table_picks_the_tables() {
    let facts = skipped(&Home::new(), "--table 7,8 --seed 1");
    let tables: BTreeSet<_> = facts.iter().filter_map(|fact| fact.split(' ').next()).collect();
    assert_eq!(tables, ["7", "8"].into());
}

#[test]
fn starter_stays_within_twenty() {
    let home = Home::new();
    assert_eq!(skipped(&home, "--preset starter").len(), 10);
    for question in skipped(&home, "--preset starter --questions 200 --seed 1") {
        let mut numbers = question.trim_end_matches('.').split(' ').step_by(2);
        assert!(numbers.all(|n| n.parse::<u8>().is_ok_and(|n| n <= 20)), "{question}");
    }
}

#[test]
fn eighty_in_eight_gives_one_try_at_four_choices() {
    let home = Home::new();
    home.converse(
        "math --preset 80in8 --seed 1 --questions 2",
        "Choices: a) 1/6   b) 12/50   c) 1/4   d) 1/5
? * 3/10 = 3/40, ? = «skip»
There is no skipping in this round.
Choices: a) 1/6   b) 12/50   c) 1/4   d) 1/5
? * 3/10 = 3/40, ? = «c»
Correct!
Choices: a) 949   b) 959   c) 948   d) 958
601 + 358 = «a»
No: 601 + 358 = 959.
You got 1 correct in #.### seconds.
Fastest answer: #.### seconds.
Score: 0
",
    );
    assert_has(home.saved("rules")[0][0].as_str().unwrap(), "seconds=480");
}

#[test]
fn a_built_in_name_in_the_config_changes_only_the_keys_given() {
    let ran = Home::with_config("[presets.80in8]\nchoices = false")
        .play("math --preset 80in8 --seed 1", "9\n");
    assert_has(&ran.out, "No: 1/4 * 3/10 = 3/40.");
    assert!(!ran.out.contains("Choices"), "{}", ran.out);
}

#[test]
fn the_review_puts_a_miss_first_with_its_slip_and_working() {
    let home = Home::new();
    assert_has(&home.play(SPRINT, "60\n0\n24\n-24\n").err, "reckon math --practise 1");
    let review = home.run("review 1").out;
    let (missed, _) = review.split_once("1. 3 * 10 * 2 = 60").unwrap();
    assert_has(missed, "2. 8 - 8 * 4 = -24  (missed");
    assert_has(missed, "You typed 0: worked left to right");
    assert_has(missed, "You typed 24: sign flipped.");
    assert_has(missed, "Multiply and divide first: 8 * 4 = 32, ");
}

#[test]
fn practice_asks_just_the_missed_and_slow_questions() {
    let home = Home::new();
    let inputs = ["1000 line 2", "1500 line 5", "2000 line 4", "3000 line 6", "30000 line 8"];
    let questions = ["1 + 1", "2 + 2", "3 + 3", "4 + 4"];
    let rules = json!({"questions": 4, "seconds": "off", "operators": 1});
    home.write("round.json", replay_file(rules, &questions, &inputs, 30_000));
    let mut asked = skipped(&home, "--practise round.json");
    asked.sort();
    assert_eq!(asked, ["2 + 2 = 4.", "4 + 4 = 8."]);
}

#[test]
fn a_drill_with_no_history_says_so_and_plays_normally() {
    let home = Home::new();
    let ran = home.run("math --drill --seed 42");
    assert_has(&ran.err, "No history to drill");
    assert_eq!(ran.timeless(), home.run("math --seed 42").timeless());
}

#[test]
fn a_drill_leans_on_this_players_misses_and_is_repeated_as_a_ghost() {
    let home = Home::new();
    let others = "--table 2,3,4,5 --seed 1";
    home.play(&format!("math {others}"), home.answer_key(others, 20));
    skipped(&home, "--table 7 --seed 1");
    let sevens = |flags| {
        let sheet = |seed| home.run(&format!("sheet --preset tables --seed {seed} {flags}")).out;
        (0..10).map(|seed| sheet(seed).matches(" 7 ").count()).sum::<usize>()
    };
    assert!(sevens("--drill") > sevens(""));
    assert_eq!(sevens("--drill --player Ada"), sevens(""));

    let skips = "skip\n".repeat(20);
    let drill = home.play("math --preset tables --drill", &skips);
    assert_has(&drill.err, "Drilling: ");
    assert_has(&drill.err, "No record: this was a drill.");
    assert_eq!(drill.repeat_command(), "math --ghost 3");
    assert_eq!(home.play(drill.repeat_command(), &skips).timeless(), drill.timeless());
}
