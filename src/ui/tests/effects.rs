//! What moves, for how long, and what it may never hide.

use ratatui::layout::Size;

use super::driver::{AT_ONCE, Driver, SMALLEST, USUAL, has, play, seeded};
use super::moments::{Moment, at_every_moment};
use crate::engine::Millis;
use crate::games::GameKind;
use crate::questions::Notation;
use crate::ui::look::FRAME;

const LONGEST_EFFECT: Millis = Millis(500);
const SECOND: Millis = Millis(1000);
/// The most pictures in a second between effects.
const CALM_FRAMES: usize = 12;
const SPARK: &str = "✦";

at_every_moment!(comes_to_rest: MENUS PLAYERS GUESSES RESULTS LADDER PAST STATISTICS);
at_every_moment!(hides_no_question: ANSWERING CLOCKS FORMATS STORMS);
at_every_moment!(is_calm_within_half_a_second: ANSWERING CLOCKS FORMATS STORMS GUESSES);
at_every_moment!(has_no_effect_without_motion: MENUS ANSWERING CLOCKS FORMATS GUESSES RESULTS);

fn comes_to_rest(moment: &Moment) {
    let mut driver = moment.reach("");
    // A stage's card plays its example through once.
    let wait = if moment.0.starts_with("ladder-card") { "+20000" } else { "+1200" };
    assert_eq!(driver.keys(wait).sleep(), None, "{}", moment.0);
}

#[track_caller]
fn assert_shows_every_question(driver: &mut Driver) {
    let picture = driver.text();
    for question in driver.questions() {
        let text = match driver.round().kind() {
            GameKind::Storm => question.text(Notation::Typeset),
            _ => question.lead_in(Notation::Typeset),
        };
        assert!(has(&picture, text.trim()), "no {text} in\n{picture}");
    }
}

fn hides_no_question(moment: &Moment) {
    let mut driver = moment.reach("");
    let end = driver.now + LONGEST_EFFECT;
    while driver.now < end {
        for size in [USUAL, SMALLEST] {
            driver.app.resize(size);
            assert_shows_every_question(&mut driver);
        }
        driver.wait(FRAME);
    }
}

#[test]
fn no_blast_or_trail_hides_a_label_through_splitters_bombs_and_a_boss() {
    let mut driver = Driver::playing(&seeded(GameKind::Storm, None, "wave = 19\nlives = 9"));
    let sizes = [USUAL, SMALLEST, Size::new(60, 18), Size::new(150, 36)];
    let mut fullest = 0;
    for (step, size) in (0..160).zip(sizes.into_iter().cycle()) {
        driver.app.resize(size);
        driver.keys(if step % 5 == 4 { "hit tab +20" } else { "+130" });
        fullest = fullest.max(driver.questions().len());
        assert_shows_every_question(&mut driver);
    }
    assert!(fullest >= 4, "the sky held only {fullest}");
}

fn is_calm_within_half_a_second(moment: &Moment) {
    let mut driver = moment.reach("");
    if driver.app.round_in_play().is_some() {
        driver.wait(LONGEST_EFFECT);
        let frames = driver.frames(Millis(800));
        assert!(frames.len() <= CALM_FRAMES, "{} has {} frames", moment.0, frames.len());
        assert!(!frames.concat().contains(SPARK), "{}\n{}", moment.0, frames[0]);
    }
}

/// Only a clock's digits, or a verdict that goes, may change the picture.
fn has_no_effect_without_motion(moment: &Moment) {
    let mut driver = moment.reach("motion = false");
    let frames = driver.frames(LONGEST_EFFECT);
    assert!(frames.len() <= 5, "{} has {} frames", moment.0, frames.len());
    assert!(!frames.concat().contains(SPARK), "{}\n{}", moment.0, frames[0]);
}

fn still(game: GameKind, settings: &str) -> Driver {
    let request = seeded(game, None, settings);
    Driver::new(&format!("{AT_ONCE}motion = false"), |session, _| play(&request)(session))
}

#[test]
fn a_hit_bursts_at_thirty_frames_a_second() {
    let frames = Driver::sprint("").keys("+1000 hit").frames(Millis(330));
    assert!((10..=13).contains(&frames.len()), "{} frames", frames.len());
    assert!(frames.concat().contains(SPARK));
}

#[test]
fn without_motion_even_a_fire_is_still() {
    let mut driver = still(GameKind::Sprint, "questions = 20");
    assert_eq!(driver.keys(&"+900 hit ".repeat(9)).keys("+2000").sleep(), None);
}

#[test]
fn without_motion_only_the_meteors_move() {
    let mut driver = still(GameKind::Storm, "pace = 25");
    // A life is lost, so that the city burns, and then the next meteor is hit.
    while !has(&driver.keys("+1000").text(), "Landed") {}
    let frames = driver.keys("+5000 hit").frames(SECOND);
    assert!(frames.len() <= CALM_FRAMES && !frames.concat().contains(SPARK));
    assert_eq!(frames.first(), frames.last());
    assert_ne!(driver.keys("+20000").text(), frames[0]);
}

#[test]
fn a_terminal_that_falls_behind_is_spared_effects_for_a_while() {
    let mut driver = Driver::sprint("");
    driver.app.calm_down();
    assert!(!driver.keys("+1000 hit").shows("Correct!").frames(SECOND).concat().contains(SPARK));
    assert!(driver.keys("+2000 hit").frames(SECOND).concat().contains(SPARK));
}
