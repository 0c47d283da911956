//! The daily challenge.

#![cfg(unix)]

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::harness::{Home, assert_has};

const CONFIG: &str = "[math]\noperators = 5\nseed = 1\n[guess]\nmax = 9\n[word]\nlength = 7
[presets.zetamac]\noperations = ['-']\n[presets.mine]\nmax = 3";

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
        let word = home.play("word --daily", "fuzzy\n").out;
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
