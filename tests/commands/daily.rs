//! The daily challenge.

#![cfg(unix)]

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::harness::{Home, assert_has, fields};

const CONFIG: &str = "[math]\noperators = 5\nseed = 1\n[guess]\nmax = 9\n[word]\nlength = 7
[presets.zetamac]\noperations = ['-']\n[presets.mine]\nmax = 3";

/// None of these is ever a secret.
const LOSING: &str = "aahed\nabaci\nabaft\nbaaed\ncacti\ndados\n";

/// Hours behind UTC at which it is about noon, so that no test runs across midnight.
fn noon() -> i8 {
    TimeZone::UTC.to_datetime(Timestamp::now()).hour() - 12
}

fn home_at(hours_behind: i8, config: &str) -> Home {
    let mut home = Home::with_config(config);
    home.set_variable("TZ", format!("ZZZ{hours_behind}"));
    home
}

#[test]
fn everyone_on_one_date_gets_the_same_game_whatever_their_config() {
    let hours = noon();
    let (one, other) = (home_at(hours, ""), home_at(hours + 3, CONFIG));
    for game in ["math", "math --preset zetamac", "math --preset 80in8", "guess", "word", "sheet"] {
        let [one, other] = [&one, &other].map(|home| home.run(&format!("{game} --daily")));
        assert_eq!(one.timeless(), other.timeless(), "{game}");
    }
    other.refuses("math --daily --preset mine", "only a built-in preset");
}

#[test]
fn the_game_follows_the_local_date() {
    let hours = noon();
    let words = [hours, if hours < 0 { hours + 24 } else { hours - 24 }].map(|hours| {
        let home = home_at(hours, "");
        let word = home.play("word --daily", LOSING).out;
        let local = Timestamp::now() - SignedDuration::from_hours(hours.into());
        let date = TimeZone::UTC.to_datetime(local).date().to_string();
        assert_eq!(home.saved("daily"), json!([[date]]));
        word
    });
    assert_ne!(words[0], words[1]);
}

#[test]
fn the_dialogue_asks_for_no_rules_and_a_finished_daily_starts_a_streak() {
    let home = home_at(noon(), "");
    let ran = home.play("--daily --plain", format!("yes\n{}", home.answer_key("--daily", 2)));
    assert_has(&ran.out, "You got 2 correct");
    let flags = "--daily --preset starter";
    home.play(&format!("math {flags}"), home.answer_key(flags, 10));
    assert_eq!(home.json("stats")["day_streak"], 1);
}

fn word_of_the_day(hours: i8) -> String {
    let lost = home_at(hours, "").play("word --daily", LOSING).out;
    lost.split_once("The word was ").unwrap().1[..5].into()
}

#[test]
fn a_lost_daily_played_again_with_its_answer_is_one_game_lost() {
    let (home, word) = (home_at(noon(), ""), word_of_the_day(noon()));
    home.play("word --daily", LOSING);
    assert_has(&home.play("word --daily", word + "\n").out, "You got it!");
    assert_eq!(fields(&home.json("stats"), "rounds win_rate guess_spread"), json!([1, 0.0, {}]));
}

#[test]
fn a_daily_that_is_left_keeps_its_secret_everywhere_and_carries_on() {
    let (home, word) = (home_at(noon(), ""), word_of_the_day(noon()));
    let mut game = home.start("word --daily");
    game.send("aahed");
    game.read_until("Guess 2: ");
    let id = rustix::process::Pid::from_child(&game.child);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    let left = game.wait();
    assert_eq!(left.out, "\nSet aside after 1 guess. The answer is still a secret.\n");
    assert_eq!(left.err, "`reckon word --daily` carries on from here today.\n");

    for command in ["review last", "replay last", "history --detail", "history --detail --csv"] {
        let shown = home.run(command).out;
        assert!(shown.contains("aahed") && !shown.contains(&format!(" {word}")), "{shown}");
    }
    assert_eq!(
        fields(&home.json("history --detail")[0], "answer no_record"),
        json!(["", "unfinished"])
    );
    assert_has(&home.attempt("replay last --export a.json", "").err, "daily is unfinished");
    assert!(!home.path("a.json").exists());
    assert_has(&home.run("word --daily --player Ada").out, "Guess 1: ");

    let second = home.play("word --daily", "abaci\n").out;
    assert!(
        second.contains("Earlier today: aahed, ") && second.contains("\nGuess 2: "),
        "{second}"
    );
    assert_has(&home.play("word --daily", word + "\n").out, "Guess 3: 22222");
    assert_eq!(home.saved("ending"), json!([["completed"]]));
    assert_eq!(fields(&home.json("stats"), "rounds guess_spread"), json!([1, {"3": 1}]));
    home.run("replay last --export a.json");
}

#[test]
fn the_daily_number_is_set_aside_too() {
    let guesses = ["1\n", "2\n"].map(|guess| {
        let home = home_at(noon(), "");
        home.play("guess --daily", guess);
        home.run("guess --daily").out
    });
    // One of the two may be the answer.
    assert!(guesses.iter().any(|out| out.contains("Earlier today: ")), "{guesses:?}");
    assert!(guesses.iter().all(|out| !out.contains("The number was")), "{guesses:?}");
}
