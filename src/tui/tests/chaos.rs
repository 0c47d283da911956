//! Long random runs of keys, resizes and clock jumps.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::config::Config;
use crate::engine::Millis;
use crate::session::tests::session;
use crate::session::{Request, Session};
use crate::store::{Filter, GameId, History};
use crate::tui::keys::Key;
use crate::tui::route::Route;

const RUNS: u64 = 6;
const STEPS: usize = 2500;

const CONFIG: &str =
    "[math]\nmin = 0\nmax = 2\nseconds = 5\n[guess]\nmax = 9\n[word]\nmax_guesses = 2";

/// With no `q`, since a run that quits has to start again.
const CHARS: &str = "0011223344-- ,./?+adeghprsvyné太\u{301}\u{200d}";

fn step(driver: &mut Driver, rng: &mut ChaCha8Rng) {
    let chars = CHARS.chars().collect_vec();
    match rng.random_range(0..100) {
        0..40 => driver.app.press(Key::Char(chars[rng.random_range(0..chars.len())])),
        40..70 => driver.app.press(NAMED[rng.random_range(0..NAMED.len())]),
        70..80 => driver.app.press(Key::Enter),
        80..90 => driver.wait(Millis(rng.random_range(0..1500))),
        90 => driver.wait(Millis(rng.random_range(0..100_000_000))),
        91 => driver.app.resize(Size::new(rng.random_range(0..60), rng.random_range(0..16))),
        92..97 => driver.app.resize(Size::new(rng.random_range(40..130), rng.random_range(12..40))),
        97 => driver.app.paste(CHARS),
        98 => driver.app.interrupt(),
        _ => _ = driver.keys("crane enter"),
    }
}

#[test]
fn nothing_panics_or_spins_and_every_saved_game_replays() {
    let mut saved = 0;
    for seed in 0..RUNS {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut driver = Driver::home(CONFIG);
        let history = History::in_folder(Some(driver.folder.path().into()));
        for _ in 0..STEPS {
            if driver.app.is_done() {
                let (session, _) = session(CONFIG);
                let session =
                    Session::new(Config::clone(&session.config), history.clone(), None, true);
                driver.app = app(session, Route::Title(Request::default()));
            }
            step(&mut driver, &mut rng);
            driver.wait(Millis::ZERO);
            assert!(!driver.text().contains(|c: char| c.is_control() && c != '\n'), "run {seed}");
            assert!(driver.app.next_change().is_none_or(|wake| wake > driver.now), "run {seed}");
        }
        for entry in history.list(Filter::default(), GameId::MAX, STEPS).unwrap() {
            let past = history.load(&entry).unwrap().unwrap();
            assert_eq!(past.replay.finished().summary(), entry.summary, "run {seed}");
            saved += 1;
        }
    }
    assert!(saved > 20, "only {saved} games were played");
}
