//! What each game adds to playing a round.

use itertools::Itertools;
use jiff::civil::date;

use super::driver::{AT_ONCE, Driver, has, seeded, title};
use crate::engine::Millis;
use crate::games::{GameKind, Mode};
use crate::questions::Notation;
use crate::session::Session;
use crate::session::tests::daily;
use crate::ui::route::Route;

#[test]
fn overtime_says_how_to_end_it() {
    let mut driver = Driver::sprint("seconds = 5");
    assert_eq!(driver.keys("hit +5000").shows("Last chance").shows("e end").sleep(), None);
    driver.keys("e").shows("You got 1 correct");
}

#[test]
fn with_no_feedback_right_and_wrong_answers_look_alike() {
    let frames =
        |keys: &str| Driver::sprint("feedback = false").keys(&keys.repeat(5)).frames(Millis(300));
    assert_eq!(frames("+900 hit "), frames("+900 999 enter "));
}

fn weak_at_sevens() -> Driver {
    let settings = "tables = [2, 3, 7]\nquestions = 72";
    let mut driver = Driver::playing(&seeded(GameKind::Sprint, Some("tables"), settings));
    while let Some(question) = driver.questions().pop() {
        let is_a_seven = question.text(Notation::Typeset).contains('7');
        driver.keys(if is_a_seven { "+3000 1 enter hit" } else { "+900 hit" });
    }
    driver.keys("+600").shows("Weak spot: 7 times table");
    driver
}

#[test]
fn the_statistics_open_on_the_weak_spot_and_enter_trains_it() {
    weak_at_sevens()
        .keys("s tab")
        .shows("▸ 7 times table")
        .keys("enter")
        .shows("Train")
        .shows("7 times table");
}

#[test]
fn t_trains_the_weak_spot() {
    let mut driver = weak_at_sevens();
    assert!(driver.keys("t").questions()[0].text(Notation::Typeset).contains('7'));
    driver.keys("hit esc e +600");
    let last = driver.session().archive.games().next().unwrap().unwrap();
    assert_eq!(last.origin.mode, Mode::Train);
}

#[test]
fn pausing_hides_the_sky_and_holds_it() {
    let mut driver = Driver::playing(&seeded(GameKind::Storm, None, "wave = 21\nlives = 4"));
    let (sky, falling) = (driver.keys("+2500").text(), driver.questions());
    assert_eq!(falling.len(), 5);
    assert_eq!(driver.keys("esc").sleep(), None);
    for question in falling {
        driver.hides(&question.text(Notation::Typeset));
    }
    assert_eq!(driver.keys("+60000 esc").text(), sky);
}

#[test]
fn the_last_meteor_to_land_shows_its_answer_and_a_late_shot_dismisses_nothing() {
    let mut driver = Driver::playing(&seeded(GameKind::Storm, None, "lives = 1"));
    let solved = driver.keys("hit +1000").questions()[0].solved(Notation::Typeset);
    while !has(&driver.keys("+500").text(), &solved) {}
    driver.keys("7 enter +1500 enter").shows("Game over").shows(&solved);
    driver.keys("+600 enter").shows("wave 1").hides("Game over");
}

#[test]
fn a_guess_that_is_ruled_out_is_warned_of_and_still_counts() {
    let mut driver = Driver::playing(&seeded(GameKind::Number, None, ""));
    driver.keys("90 enter").shows("Too high").keys("89").hides("ruled out");
    driver.keys("ctrl-u 95").shows("already ruled out");
    driver.keys("enter").shows("Already ruled out").shows("Guesses 2");
}

#[test]
fn a_daily_word_that_is_left_keeps_its_secret_on_every_screen() {
    let skirt = |session: &Session| {
        Route::play(&session.profile, daily(session, GameKind::Word, None, date(2026, 12, 25)))
            .unwrap()
    };
    let mut driver = Driver::new(AT_ONCE, |session, _| skirt(session));
    // These leave only one word, which a review would otherwise name.
    let exit_text = driver.keys("shirt enter stork enter").quit();
    let mut seen = [exit_text.results, exit_text.notes].concat();
    driver.sit_again(None, title);
    for keys in ["↑", "s", "h", "v", "esc enter", "+9000", "+600", "v", "esc ?"] {
        seen.push(driver.keys(keys).text());
    }
    seen.extend(driver.quit().results);
    assert!(seen.concat().contains("still a secret"));
    for picture in seen {
        let letters = picture.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        assert!(!letters.contains("skirt"), "{picture}");
    }
    driver.sit_again(None, skirt).shows("3 of 6").keys("skirt enter +800").shows("1st place");
}

#[test]
fn the_title_screen_carries_on_todays_daily_word() {
    let mut driver = Driver::title("");
    // A valid guess that is never a secret.
    driver.keys("↑ ↑ d cafes enter").shows("2 of 6");
    driver.sit_again(None, title).keys("d").shows("2 of 6");
}

#[test]
fn a_star_opens_the_next_stage_at_once_and_in_a_new_sitting() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↓ ↓ enter → enter").shows("Locked").keys("← enter").shows("count on");
    driver.keys("enter").keys(&"+900 hit ".repeat(10)).keys("+600").shows("Next: Tide Goes Out");
    driver.keys("enter").shows("count back").keys("esc").shows("Tide Goes Out").hides("Locked");
    driver.sit_again(None, title).shows("Next Tide Goes Out");
}

#[test]
fn a_stage_counts_down_to_its_stars_and_a_boss_is_hit_only_first_time() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↓ ↓ enter → → → enter enter").shows("★★★ 45 s").shows("12 hits to go");
    assert_eq!(driver.frames(Millis(2500)).iter().dedup().count(), 4);
    driver.keys("hit").shows("11 hits to go").keys("99 enter hit").shows("11 hits to go");
    driver.keys("+43000").shows("★★☆ 44 s").keys("tab tab tab").shows("☆☆☆").shows("Too strong");
}

#[test]
fn a_long_countdown_is_in_minutes_until_the_last_two() {
    Driver::sprint("seconds = 480").keys("+2000").shows("7:58").keys("+359000").shows("119.0 s");
}

#[test]
fn a_number_typed_among_choices_shows_the_verdict_on_its_first_digit() {
    let mut driver =
        Driver::playing(&seeded(GameKind::Sprint, None, "choices = true\nretry = false"));
    driver.keys("+900 5").shows("Pick with one key").keys("+900 12 +100");
    driver.shows("Pick with one key");
    assert!(["Correct!", "No: "].iter().any(|verdict| driver.text().contains(verdict)));
}
