//! The pages of figures, for a candidate with some rounds behind him.

use itertools::Itertools;
use ratatui::layout::Size;

use super::driver::{AT_ONCE, Driver, history, seeded, title};
use crate::coach::Skill;
use crate::engine::{Input, Millis};
use crate::games::{AnyGame, GameKind, Round};
use crate::questions::Notation;
use crate::session::Session;
use crate::session::tests::start;
use crate::store::RoundInfo;
use crate::testing::skill;

/// A round of Zetamac in which borrowing takes 6 s and anything else 2 s. Every `misses`-th
/// question is missed at first.
fn zetamac(session: &Session, misses: usize) -> Round {
    let mut round = start(session, &seeded(GameKind::Sprint, Some("zetamac"), ""));
    let (mut now, mut number) = (Millis::ZERO, 0);
    while let (false, AnyGame::Sprint(game)) = (round.engine.is_over(), round.game()) {
        let question = game.question().unwrap().clone();
        let is_slow = Skill::of(&question).contains(&skill("borrowing"));
        (now, number) = (now + Millis(if is_slow { 6000 } else { 2000 }), number + 1);
        if number % misses == 0 {
            round.engine.input(now, Input::line("99999"));
        }
        round.engine.input(now, Input::line(&question.answer_text()));
    }
    round
}

fn candidate() -> Driver {
    Driver::new(AT_ONCE, |session, folder| {
        for day in 1..=3 {
            let played_at = format!("2020-02-0{day}T09:30:00+00:00");
            let info = RoundInfo { played_at, ..RoundInfo::default() };
            let mut round = zetamac(session, 100);
            round.origin.seed.0 += day;
            history(folder).import(&[(round, info)]).unwrap();
        }
        title(session)
    })
}

#[test]
fn a_candidate_sees_his_scores_by_date_and_where_his_time_goes() {
    let mut driver = candidate();
    driver.keys("s").hides("to 10").keys("tab tab").shows("3 rounds since 1 Feb 2020");
    driver.shows("3 Feb").shows("! borrowing 6.0 s +").shows("multiplying 2.0 s");
    driver.shows("Forecast: Today you would score about").hides("to 10");
}

#[test]
fn a_target_is_kept_with_its_test_on_the_chart_and_on_the_title_screen() {
    let mut driver = candidate();
    driver.keys("s tab tab enter 55 ↑ ↓ enter").shows("target 55");
    driver.keys("enter 70 esc").shows("target 55");
    for target in 30..60 {
        driver.keys(&format!("enter {target} enter")).shows(&format!(" target {target} "));
        let text = driver.text();
        assert!(
            !text.contains("┤ target") || text.contains(&format!("{target} ┤ target")),
            "{text}"
        );
    }
    driver.keys("enter 55 enter");
    driver.sit_again(None, title).keys("↑").shows("For Zetamac").shows("Target: 55.");
    driver.keys("s").shows("target 55").keys("enter 0 enter").hides("target 55");
}

#[test]
fn a_real_round_is_held_against_the_target_and_a_repeat_is_not() {
    let mut driver = candidate();
    driver.keys("s tab tab enter 3 enter esc → enter +900 hit +120000 +600");
    driver.shows("2 short of your target of 3.");
    let three = "+900 hit +900 hit +900 hit +120000 +600";
    driver.keys("enter").keys(three).shows("You reached your target of 3!");
    driver.keys("r").keys(three).shows("You got 3").hides("target");
}

#[test]
fn training_for_a_timed_test_ends_on_its_figures_and_not_on_the_map() {
    let mut driver = candidate();
    driver.keys("s tab tab enter 55 enter esc t +900 hit +900 hit esc e +600");
    driver.shows("Where the time goes").hides("Bond Beach").hides("WELL");
    for (width, height) in [(40, 12), (40, 22), (80, 24), (160, 48)] {
        driver.app.resize(Size { width, height });
        driver.shows("Today you would score about").shows("2 of 2").shows("subtracting");
    }
}

#[test]
fn a_short_first_sitting_says_why_it_has_no_forecast() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↑ →").shows("For Zetamac").keys("enter +900 hit esc e +600");
    driver.shows("1 of 1").shows("Answer some more to get a forecast");
}

#[test]
fn every_page_is_drawn_at_any_size() {
    let mut driver = candidate();
    driver.keys("s tab tab enter 55 enter");
    for keys in ["tab", "tab", "tab", "enter"] {
        driver.keys(keys);
        for (width, height) in [40, 74, 122, 300].into_iter().cartesian_product([12, 21, 35, 90]) {
            driver.app.resize(Size { width, height });
            driver.shows("Statistics");
        }
    }
}

#[test]
fn a_candidates_review_has_nothing_to_count() {
    let review = zetamac(Driver::title("").session(), 2).review(Notation::Ascii);
    assert!(review.iter().filter(|item| !item.details.is_empty()).count() > 10);
    assert!(review.iter().all(|item| item.picture.is_none()));
}
