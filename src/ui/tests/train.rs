//! Train, from the title screen to its results.

use super::driver::{AT_ONCE, Driver, has, title};
use crate::coach::TrainLength;
use crate::engine::Seed;
use crate::session::{Plan, TrainRequest};
use crate::ui::route::Route;

#[test]
fn the_title_screen_opens_on_what_was_last_played_and_shows_the_days_practice() {
    let mut driver = Driver::title(AT_ONCE);
    driver.shows("▸ Sprint").hides("min today");
    driver.keys("t").shows("finding your level").keys("+70000 hit +50000 hit enter esc e +600 esc");
    driver.shows("2 min today").shows("▸ Sprint");
    driver.sit_again(None, title).shows("▸ Train").shows("2 min · 2 answers");
}

#[test]
fn a_goal_is_kept_and_its_score_is_forecast() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↑ →").shows("For Zetamac").hides("you would score").keys("enter");
    driver.keys(&"+3000 hit ".repeat(22)).keys("esc e +600").shows("Today you would score about");
    driver.sit_again(None, title).shows("For Zetamac").shows("Today you would score about");
}

#[test]
fn a_test_is_trained_for_with_its_own_way_of_answering() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↑ → enter +3000");
    let answer = driver.questions()[0].answer_text();
    driver.keys(&answer).shows("1 of 1");

    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↑ → → enter +3000");
    let question = driver.questions()[0].clone();
    let right = question.choices().position(|(_, choice)| choice == question.answer()).unwrap();
    driver.keys(&(right + 1).to_string()).shows("1 of 1");
}

#[test]
fn mastering_a_table_has_its_moment_and_is_told_at_the_end() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("s tab ↓ enter").shows("3 times table");
    let frames: Vec<_> = (0..20).map(|_| driver.keys("+1200 hit +100").text()).collect();
    assert_eq!(frames.iter().filter(|frame| has(frame, "Mastered: 3 times table!")).count(), 1);
    driver.keys("+600").shows("20 of 20 right first time.").shows("Secure: 3 times table.");
    driver.hides("High scores").hides("record");
}

#[test]
fn a_new_skill_waits_on_its_card_and_the_round_ends_on_the_map() {
    let mut driver = Driver::new(AT_ONCE, |session, _| {
        let plan = Plan::train(TrainLength::Minutes(10), None, Some(Seed(1))).unwrap();
        Route::play(&session.profile, plan).unwrap()
    });
    driver.keys("+9000 hit +9000 hit").shows("Learning").shows("adding to 10").shows("4 + 3");
    driver.keys("+60000 enter").shows("learning: adding to 10").shows("9:42");
    driver.keys(&"+9000 hit ".repeat(7)).keys("+100").shows("Learning").keys("enter");
    driver.keys(&"+9000 hit ".repeat(3)).keys("esc e +600").shows("Won a star: First Footprints.");
    driver.shows("Bond Beach").shows("taking away within 10").sit_again(None, title).shows("★ 1");
}

#[test]
fn choices_stand_apart_from_their_question_in_training() {
    let text = Driver::title(AT_ONCE).keys("↑ → → enter +3000").shows("[1]").text();
    let above = text.lines().take_while(|line| !line.contains("[1]")).last().unwrap();
    assert_eq!(above.trim(), "", "{text}");
}

#[test]
fn a_fact_is_cheered_as_it_was_asked() {
    let list = ("Take away".into(), "14 - 9\n".into());
    let request = TrainRequest { list: Some(list), ..TrainRequest::default() };
    let mut driver = Driver::new(AT_ONCE, |session, _| {
        Route::play(&session.profile, session.profile.train_plan(&request).unwrap()).unwrap()
    });
    driver.keys("+5000 99 enter");
    let frames: Vec<_> = (0..5).map(|_| driver.keys("+5000 hit +100").text()).collect();
    assert_eq!(frames.iter().filter(|frame| has(frame, "Got it: 14 - 9 = 5!")).count(), 1);
}

#[test]
fn a_skill_that_is_taught_again_is_not_called_new() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("t +9000 hit +9000 hit +9000 enter +9000").shows("New: adding to 10");
    driver.keys(&"+9000 tab ".repeat(6)).keys("+9000 esc e +600").sit_again(None, title);
    driver.keys("t +100").shows("4 + 3").keys("enter +9000").shows("Once more: adding to 10");
}
