//! The sprint's dialogues, and the ways that a round ends.

use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has, replay_file};

const INVITATION: &str = "Do you want to play a game [yes/no]? ";

#[test]
fn three_prompts_lead_to_a_round() {
    Home::with_config("[math]\nquestions = 2").converse(
        "--plain --seed 42",
        "Do you want to play a game [yes/no]? «yes»
How long do you want to play for [seconds]? «600»
How many operators do you want to play with? «2»
3 * 10 * 2 = «60»
Correct!
8 - 8 * 4 = «0»
Keep trying.
8 - 8 * 4 = «-22»
Close. Try again.
8 - 8 * 4 = «-24»
Correct!
You got 2 correct in #.### seconds.
Fastest answer: #.### seconds.
",
    );
}

#[test]
fn only_yes_or_y_plays() {
    let home = Home::new();
    for answer in ["yes", "YES", "yEs", "y", "Y"] {
        assert_has(&home.play("--plain", format!("{answer}\n")).out, "How long do you want");
    }
    for answer in ["no", "", "yeah", "10"] {
        home.converse("--plain", &format!("{INVITATION}«{answer}»\nOK. Goodbye.\n"));
    }
}

#[test]
fn a_set_up_prompt_says_what_is_allowed_and_asks_again() {
    let seconds = "How long do you want to play for [seconds]? ";
    let operators = "How many operators do you want to play with? ";
    let bad_seconds = ["0", "-5", "ten"]
        .map(|bad| format!("{seconds}«{bad}»\nPlease type a whole number from 1 to 3600.\n"));
    let script = format!(
        "{INVITATION}«yes»\n{}{seconds}«10»\n{operators}«21»
Please type a whole number from 0 to 20.\n{operators}«0»\n7 = «7»\nCorrect!
You got 1 correct in #.### seconds.\nFastest answer: #.### seconds.\n",
        bad_seconds.concat()
    );
    let home = Home::with_config("[math]\nquestions = 1\nmin = 7\nmax = 7");
    home.converse("--plain", &script);
    assert_eq!(
        home.saved("rules"),
        json!([["math max=7 min=7 operators=0 questions=1 seconds=10"]])
    );
}

#[test]
fn a_round_is_timed_from_each_prompt_and_to_its_real_end() {
    let home = Home::new();
    let inputs = ["5232 line -53", "7000 line 25", "9000 line 21", "12731 line 19"];
    let questions = ["10 - 9 * 7", "3 + 8 * 2"];
    home.write("round.json", replay_file(json!({"seconds": 10}), &questions, &inputs, 12_731));
    assert_eq!(
        home.run("replay round.json --plain").out,
        "10 - 9 * 7 = -53
Correct!
3 + 8 * 2 = 25
Keep trying.
3 + 8 * 2 = 21
Close. Try again.
3 + 8 * 2 = 19
Correct!
You got 2 correct in 12.731 seconds.
Fastest answer: 5.232 seconds.
"
    );
}

#[test]
fn the_fastest_answer_is_the_least_of_the_times() {
    let home = Home::new();
    for (times, best) in [
        (&[4500, 2100, 6700, 3000][..], "2.100"),
        (&[3200], "3.200"),
        (&[3000, 2000, 1000], "1.000"),
    ] {
        let at = |count| times[..count].iter().sum::<u64>();
        let count = times.len();
        let inputs: Vec<_> = (1..=count).map(|n| format!("{} line 7", at(n))).collect();
        let inputs: Vec<_> = inputs.iter().map(String::as_str).collect();
        let file = replay_file(json!({"questions": count}), &vec!["7"; count], &inputs, at(count));
        home.write("round.json", file);
        assert_has(&home.run("replay round.json").out, &format!("Fastest answer: {best} seconds."));
    }
}

#[test]
fn with_none_correct_there_is_no_fastest_line() {
    let ran = Home::new().play("math --plain --seed 42", "0\n");
    let expected =
        "3 * 10 * 2 = Keep trying.\n3 * 10 * 2 = \nYou got 0 correct in #.### seconds.\n";
    assert_eq!(ran.timeless(), expected);
}

#[test]
fn the_question_open_at_the_buzzer_is_the_last() {
    let home = Home::new();
    let mut game = home.start("math --seed 42 --seconds 1");
    game.read_until("3 * 10 * 2 = ");
    // The clock started before the prompt, so it has run out however slow the machine is.
    thread::sleep(Duration::from_millis(1100));
    game.send("0\n60");
    assert_has(&game.wait().out, "Keep trying.\n3 * 10 * 2 = Correct!\nYou got 1 correct in ");
    assert_eq!(home.saved("score finished"), json!([[1, true]]));
}

#[test]
fn without_overtime_the_buzzer_ends_the_round_unprompted() {
    let ran = Home::new().start("math --seed 42 --seconds 1 --set overtime=false").wait();
    assert_eq!(ran.status, Some(0));
    assert_eq!(ran.out, "3 * 10 * 2 = \nYou got 0 correct in 1.000 seconds.\n");
}

#[test]
fn a_count_stops_the_clock_unless_a_length_is_beside_it() {
    let home = Home::new();
    home.play(SPRINT, SPRINT_ANSWERS);
    home.play(&format!("{SPRINT} --seconds 900"), SPRINT_ANSWERS);
    let expected = json!([["math questions=2 seconds=900"], ["math questions=2 seconds=off"]]);
    assert_eq!(home.saved("rules"), expected);
}

#[test]
fn one_try_shows_the_answer_and_a_miss_costs_the_penalty() {
    Home::new().converse(
        &format!("{SPRINT} --set retry=false --set wrong_penalty=3"),
        "3 * 10 * 2 = «59»
No: 3 * 10 * 2 = 60.
8 - 8 * 4 = «-24»
Correct!
You got 1 correct in #.### seconds.
Fastest answer: #.### seconds.
Score: -2
",
    );
}

#[test]
fn a_drawn_seed_is_short_and_shown() {
    let ran = Home::new().run("math");
    let seed = ran.err.split_once("Seed ").unwrap().1.split('.').next().unwrap();
    assert!(seed.parse::<u64>().unwrap() < 100_000_000, "{seed}");
}
