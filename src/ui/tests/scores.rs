//! Records and high scores, in play and in the results.

use ratatui::layout::Size;

use super::driver::{Driver, SMALLEST, USUAL, app, history, play, seeded, title};
use crate::config::Config;
use crate::engine::{Millis, Seed};
use crate::games::GameKind;
use crate::session::{GameRef, Request, Session};

const SHORT: &str = "seconds = 10\novertime = false";

/// Starts a short sprint in a new sitting.
fn challenge<'a>(driver: &'a mut Driver, player: &str, seed: u64) -> &'a mut Driver {
    let request = Request { seed: Some(Seed(seed)), ..seeded(GameKind::Sprint, None, SHORT) };
    driver.sit_again(Some(player), play(&request))
}

/// Ada has got two right, at 2 s and 4 s.
fn after_ada() -> Driver {
    let mut driver = Driver::sprint(SHORT);
    challenge(&mut driver, "Ada", 1).keys("+2000 hit +2000 hit +6000 +600");
    driver
}

#[test]
fn a_first_round_sets_a_score_to_beat_and_is_no_record() {
    let mut driver = after_ada();
    driver.shows("the score to beat").hides("record").hides("New high score");
    assert_eq!(driver.sleep(), None);
    assert!(!driver.quit().notes.concat().contains("record"));
}

#[test]
fn the_big_number_is_the_one_that_ranks() {
    let mut driver = Driver::sprint("questions = 2");
    driver.keys("1 enter hit 1 enter hit +600").shows("You got 2 correct");
    driver.shows("0 right first time, and 2 more after that").hides("New record");
    Driver::sprint("seconds = 1\nwrong_penalty = 0.5\novertime = false")
        .keys("hit 1 enter hit +1000 +600")
        .shows("Score: 1.5");
}

#[test]
fn the_marker_keeps_the_pace_of_the_players_own_best() {
    let mut driver = after_ada();
    challenge(&mut driver, "Ada", 2).keys("+1000 hit").shows("+1 vs best");
    driver.keys("+1500").shows("+0 vs best").keys("+2000").shows("-1 vs best");
    challenge(&mut driver, "Bo", 2).keys("+1000 hit").hides("vs best");
}

#[test]
fn beating_the_high_score_is_announced_when_it_happens() {
    let mut driver = after_ada();
    challenge(&mut driver, "Bo", 2).keys("+500 hit +500 hit").hides("high score");
    driver.keys("+500 hit").shows("New high score!").keys("+2500 hit").hides("high score");
    driver.keys("+9000 +600").shows("New high score! 1st place, 2 ahead of 2nd.");

    challenge(&mut driver, "Ada", 3).keys("+500 hit +500 hit +500 hit").shows("Your best yet!");
    driver.keys("+9000 +600").shows("2nd place, 1 behind 1st.").shows("The old one was 2");
}

#[test]
fn a_player_alone_in_the_table_is_told_of_a_record_once() {
    let mut driver = after_ada();
    challenge(&mut driver, "Ada", 2).keys("+2000 hit +2000 hit +2000 hit +9000 +600");
    driver.shows("New high score! 1st place, 1 ahead of 2nd.").hides("New record");
    challenge(&mut driver, "Ada", 3).keys("+500 hit +10000 +600").shows("record for one answer");
}

#[test]
fn a_storms_figures_never_run_into_one_another() {
    let request = |seed| Request {
        seed: Some(Seed(seed)),
        ..seeded(GameKind::Storm, None, "lives = 9\nwaves = 1")
    };
    let mut driver = Driver::playing(&request(1));
    driver.keys(&"+3000 hit ".repeat(6)).keys("+5000 +600");
    let best = driver.session().archive.listed(&GameRef::Last).unwrap().summary.score;
    driver.sit_again(None, play(&request(2))).keys("+100").shows(&format!("best {best} "));
    for width in 64..80 {
        driver.app.resize(Size { width, height: 24 });
        let text = driver.text();
        assert!(text.contains(&format!("best {best} ")) || !text.contains(" be"), "{text}");
    }
}

#[test]
fn a_round_that_can_set_no_record_announces_none() {
    let mut driver = after_ada();
    challenge(&mut driver, "Ada", 1).keys("+500 hit +500 hit +500 hit");
    driver.hides("high score").hides("best yet").hides("record");
    driver.keys("+9000 +600").hides("record").hides("place");
}

#[test]
fn the_results_offer_the_same_questions_and_the_ghost_and_neither_talks_of_records() {
    for (key, size) in [("r", USUAL), ("g", USUAL), ("r", SMALLEST), ("g", SMALLEST)] {
        let mut driver = after_ada();
        driver.app.resize(size);
        driver.shows("r same questions").shows("g ghost").keys(key);
        for step in ["+100 hit", "+100 hit", "+100 hit", "+10000 +600"] {
            driver.keys(step).hides("record").hides("best yet").hides("high score!");
        }
        driver.shows("You got 3 correct");
    }
}

#[test]
fn a_round_that_is_not_saved_announces_no_record() {
    let mut driver = after_ada();
    driver.quit();
    let config = Config::clone(&driver.session.profile.config);
    let session = Session::new(config, history(&driver.folder), "Ada".parse().ok(), false);
    let request = Request { seed: Some(Seed(2)), ..seeded(GameKind::Sprint, None, SHORT) };
    (driver.app, driver.now) = (app(&session, play(&request)(&session)), Millis::ZERO);
    for _ in 0..3 {
        driver.keys("+100 hit").hides("record").hides("best yet").hides("high score");
    }
}

#[test]
fn signing_moves_a_guests_game_to_that_name() {
    let mut driver = Driver::sprint("questions = 1");
    let owner = |driver: &Driver| driver.session().archive.listed(&GameRef::Id(1)).unwrap().player;
    driver.keys("+900 hit +600 n Quin esc").hides("Quin");
    assert_eq!(owner(&driver), "guest");
    driver.keys("n Quinx backspace enter").shows("1 Quin").hides("n sign");
    assert_eq!(owner(&driver), "Quin");
    driver.sit_again(None, title).keys("h").shows("No games yet");
    driver.sit_again(Some("quin"), title).keys("h").shows("1 question");
}

#[test]
fn only_a_guest_who_makes_the_table_may_sign() {
    after_ada().hides("n sign");
    Driver::sprint(SHORT).keys("hit esc e +600").hides("n sign");
}

#[test]
fn the_title_screen_has_the_high_scores_of_the_chosen_format() {
    let mut driver = Driver::title("[math]\nquestions = 1\n[ui]\ncount_in = 0");
    driver.shows("Type the answer").keys("enter +900 hit +60000 +600 esc");
    driver.shows("1 guest").shows("1 day in a row").hides("Type the answer");
    driver.keys("→").hides("1 guest");
}
