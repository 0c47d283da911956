//! A child on the ladder: cards, hints, smaller steps and results.

use ratatui::layout::Size;

use super::driver::{AT_ONCE, Driver, SMALLEST};
use crate::coach::Walkthrough;
use crate::engine::Seed;
use crate::games::ladder::tests::stage;
use crate::questions::{Notation, Questions, Source};
use crate::session::read_ladder;
use crate::ui::theme::Theme;
use crate::ui::widgets::picture::SlideView;

/// Seven of Base Camp's fifteen right first time, and then its results.
const FAIL: &str = "hit hit hit hit hit hit hit tab tab tab tab tab tab tab tab +700";

/// At the card of Base Camp, as a new player who has chosen the times tables.
fn at_base_camp() -> Driver {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("p Mia enter ↓ enter");
    let is_at_ladder = |_: &usize| driver.keys("↓").text().contains("Climb from 2 + 3");
    (0..8).find(is_at_ladder).unwrap();
    driver.keys("enter enter").shows("Base Camp");
    driver
}

#[test]
fn a_card_plays_its_steps_once_and_then_stands_still() {
    let mut driver = at_base_camp();
    driver.shows("5 × 4 = ?").hides("5 + 5 = 10").keys("+1900").shows("5 + 5 = 10");
    driver.keys("+9000").shows("5 × 4 = 20");
    assert_eq!(driver.sleep(), None);
    driver.keys("←").shows("15 + 5 = ?").hides("20");
}

#[test]
fn two_failures_lead_to_a_smaller_step_and_back_to_a_star() {
    let mut driver = at_base_camp();
    driver.keys("enter").keys(FAIL).shows("5 more wins a star").shows("Try again");
    driver.hides("High scores").hides("☆").hides("seed").hides("Weak spot");
    driver.keys("enter").keys(FAIL).shows("A smaller step");
    driver.keys("enter").shows("Smaller step").shows("times table").shows("╭");
    driver.keys(&"hit ".repeat(8)).keys("+700").shows("Back to Base Camp").hides("★");
    driver.keys("enter enter").keys(&"hit ".repeat(15)).keys("+700").shows("★★★");
    let climb = driver.session().profile.climb(read_ladder(None).unwrap()).unwrap();
    let rung = &climb.rungs[climb.find("tables-2-5-10").unwrap()];
    assert_eq!((rung.tries, rung.stars), (3, 3));
}

#[test]
fn asking_again_and_again_ends_in_the_answer_even_in_the_smallest_window() {
    let mut driver = at_base_camp();
    driver.app.resize(SMALLEST);
    let answer = driver.keys("enter ??????").questions()[0].answer_text();
    driver.shows(&format!("The answer is {answer}. Type it.")).keys("hit").shows("2 of 15");
    assert_eq!(driver.round().summary().correct, 0);
}

#[test]
fn results_give_their_figure_once_and_leave_most_keys_to_the_help() {
    let mut driver = Driver::sprint("");
    driver.keys(&"+900 hit ".repeat(23)).keys("esc e +700");
    assert_eq!(driver.text().matches("23").count(), 1, "{}", driver.text());
    driver.shows("You got 23 correct in").shows("Fastest answer:").hides("save as a file");
    driver.keys("?").shows("save as a file");
}

#[test]
fn the_pictures_of_the_first_worlds_fit_a_usual_window_and_a_phone() {
    let ids = "first-sums teens within-20-boss carrying carrying-boss tables-2-5-10 tables-boss";
    for stage in ids.split(' ').map(stage) {
        let questions = Questions::new(stage.rules.questions().unwrap(), Seed(1), Source::Seeded);
        for question in questions.unwrap().take(8) {
            let walkthrough = &Walkthrough::new(&question, &stage.lesson.taught, Notation::Typeset);
            for room in [Size::new(78, 9), Size::new(38, 14)] {
                let lines =
                    SlideView { walkthrough, slide: 1, theme: Theme::default() }.lines(room);
                let has_counters = lines.iter().any(|it| it.to_string().contains(['●', '▆', '█']));
                assert!(has_counters && lines.len() <= room.height.into(), "{question} in {room}");
                assert!(lines.iter().all(|line| line.width() <= room.width.into()), "{question}");
            }
        }
    }
}
