//! Long random runs of keys, resizes and clock jumps.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size;

use super::driver::{Driver, NAMED, history, title};
use crate::config::presets::BUILT_IN;
use crate::engine::Millis;
use crate::store::{Filter, GameId};
use crate::ui::keys::Key;

/// How many runs start from each place, and the steps in each.
const RUNS: u64 = 6;
const STEPS: usize = 120;

const CONFIG: &str = "[math]\nseed = 1\nmin = 0\nmax = 2\nseconds = 5\n[storm]\nseed = 1\npace = 400\n\
    [guess]\nseed = 1\nmax = 9\n[word]\nseed = 1\nmax_guesses = 2\n[ui]\ncount_in = 1";

/// With no `q`, since a run that quits has to start again.
const CHARS: &str = "0011223344-- ,./?+adeghnoprsvwyé太\u{301}\u{200d}";

fn step(driver: &mut Driver, rng: &mut ChaCha8Rng) {
    let chars = CHARS.chars().collect_vec();
    match rng.random_range(0..100) {
        0..30 => driver.app.press(Key::Char(chars[rng.random_range(0..chars.len())])),
        30..55 => match NAMED[rng.random_range(0..NAMED.len())] {
            // A word's hint takes a second in a debug build.
            Key::Tab if driver.text().contains("tab hint") => {}
            key => driver.app.press(key),
        },
        55..65 => driver.app.press(Key::Enter),
        65..75 => driver.hit(),
        75..82 => driver.wait(Millis(rng.random_range(0..200))),
        82..90 => driver.wait(Millis(rng.random_range(0..1500))),
        90 => driver.wait(Millis(rng.random_range(0..100_000_000))),
        91 => driver.app.resize(Size::new(rng.random_range(0..60), rng.random_range(0..16))),
        92..97 => driver.app.resize(Size::new(rng.random_range(40..130), rng.random_range(12..40))),
        97 => driver.app.paste(CHARS),
        98 => driver.app.interrupt(),
        _ => _ = driver.keys("crane enter"),
    }
}

/// Plays at random from where each of `openings` leads, with a new player each time. Nothing may
/// panic or spin, and every saved game must replay. Gives how many were saved.
fn wander(openings: impl IntoIterator<Item = String>, steps: usize) -> usize {
    let mut driver = Driver::title(CONFIG);
    for (seed, opening) in (0..).zip(openings) {
        let (mut rng, player) = (ChaCha8Rng::seed_from_u64(seed), seed.to_string());
        assert!(!driver.sit_again(Some(&player), title).keys(&opening).app.is_done());
        for _ in 0..steps {
            if driver.app.is_done() {
                driver.sit_again(Some(&player), title).keys(&opening);
            }
            step(&mut driver, &mut rng);
            driver.wait(Millis::ZERO);
            // A whole code would lead to an address that is not the test's own.
            let text = driver.text();
            if text.contains("with code: ") && !text.contains("with code: ▏") {
                driver.app.press(Key::Clear);
            }
            assert!(!driver.text().contains(|c: char| c.is_control() && c != '\n'), "run {seed}");
            assert!(driver.app.next_change().is_none_or(|wake| wake > driver.now), "run {seed}");
        }
    }
    driver.quit();
    let history = history(&driver.folder);
    let saved = history.list(Filter::default(), GameId::MAX, usize::from(u16::MAX)).unwrap();
    for entry in &saved {
        let past = history.load(entry).unwrap().unwrap();
        assert_eq!(past.replay.finished().summary(), entry.summary, "game {}", entry.id);
    }
    saved.len()
}

fn wander_from(openings: [&str; 2]) -> usize {
    wander((0..RUNS).zip(openings.iter().cycle()).map(|(_, keys)| keys.to_string()), STEPS)
}

/// Steps through every format of the game that `keys` pick.
fn wander_in_every_format(keys: &str) -> usize {
    let openings =
        (1..=BUILT_IN.len()).map(|format| format!("{keys} {} enter enter", "→ ".repeat(format)));
    wander(openings, STEPS / 2)
}

#[test]
fn sprints_and_storms() {
    assert!(wander_from(["enter enter hit", "↓ enter enter hit"]) >= 4);
}

#[test]
fn guessing_games() {
    assert!(wander_from(["↑ ↑ enter react enter tab", "↑ ↑ ↑ enter 5 enter"]) >= 4);
}

#[test]
fn the_ladder() {
    assert!(wander_from(["↓ ↓ enter enter enter enter hit", "↓ ↓ enter ↑ ↑"]) >= 2);
}

#[test]
fn ghost_races() {
    let haunted = "enter enter hit +9000 e +600 esc ↓ ↓ ↓ enter ↑ ↑ enter +1000 hit";
    assert!(wander_from([haunted; 2]) >= 4);
}

#[test]
fn options() {
    wander_from(["o", "↓ → → → o"]);
}

#[test]
fn renaming_and_signing() {
    wander_from(["p tab", "p guest enter o esc enter enter hit +9000 e +600 n"]);
}

#[test]
fn every_preset_as_a_sprint() {
    assert!(wander_in_every_format("") >= BUILT_IN.len() / 2);
}

#[test]
fn every_preset_as_a_storm() {
    assert!(wander_in_every_format("↓") >= BUILT_IN.len() / 2);
}
