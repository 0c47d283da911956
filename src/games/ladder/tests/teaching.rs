//! Hints and pictures on the built-in stages, smaller steps, and where a player starts.

use itertools::Itertools;

use super::stages::{asked, stages};
use super::{fresh, play, stage};
use crate::coach::{Close, Turn, Walkthrough};
use crate::engine::{Ending, Millis, Seed, Summary};
use crate::games::ladder::{Climb, NextRound, Stage, StageResult, smaller_step};
use crate::games::{AnyGame, Recording};
use crate::questions::{Notation, Question};
use crate::testing::question;

/// The stages of the first four worlds, which end at the Yeti.
fn early_stages() -> impl Iterator<Item = Stage> {
    stages().take_while_inclusive(|stage| stage.id.word() != "tables-boss")
}

fn walkthrough(question: &Question, stage: &Stage) -> Walkthrough {
    Walkthrough::new(question, &stage.lesson.taught, Notation::Typeset)
}

fn walkthroughs(stage: &Stage) -> Vec<(Question, Walkthrough)> {
    let questions = (0..3).flat_map(|seed| asked(stage, seed)).chain(stage.lesson.example.clone());
    questions.map(|question| (question.clone(), walkthrough(&question, stage))).collect()
}

fn failure() -> Summary {
    Summary { ending: Ending::Completed, attempted: 15, first_try: 7, ..Summary::default() }
}

#[test]
fn every_question_of_the_first_four_worlds_has_one_kind_of_picture_on_every_slide() {
    for (question, walkthrough) in early_stages().flat_map(|stage| walkthroughs(&stage)) {
        let kinds =
            walkthrough.slides.iter().map(|it| it.picture.as_ref().map(std::mem::discriminant));
        assert!(matches!(kinds.dedup().exactly_one().ok(), Some(Some(_))), "{question}");
    }
}

#[test]
fn a_hint_uses_only_the_operations_taught_so_far() {
    for stage in early_stages() {
        let untaught = match (stage.id.word(), stage.world.as_str()) {
            ("first-sums", _) => "-×÷",
            (_, "Table Mountain") => "÷",
            _ => "×÷",
        };
        for (question, mut walkthrough) in walkthroughs(&stage) {
            let steps = walkthrough.slides.pop().unwrap().steps.join(", ");
            assert!(!steps.contains(|sign| untaught.contains(sign)), "{question}: {steps}");
        }
    }
}

#[test]
fn the_last_hint_of_every_stage_leaves_its_step_to_the_player() {
    for stage in stages().filter(|stage| stage.id.word() != "80-in-8") {
        for (question, walkthrough) in walkthroughs(&stage) {
            let steps = &walkthrough.slides[walkthrough.hints()].steps;
            assert!(steps.last().unwrap().contains('?'), "{question}: {steps:?}");
        }
    }
    let sharing = walkthrough(&question("24 / 4"), &stage("sharing"));
    assert_eq!(sharing.slides[sharing.hints()].steps, ["4 × ? = 24"]);
}

#[test]
fn the_second_failure_leads_to_a_smaller_step_until_a_star_is_won() {
    use NextRound::{Again, SmallerStep};
    let (stage, mut climb) = (stage("first-sums"), fresh());
    let pass = Summary { first_try: 15, ..failure() };
    let next = [failure(), failure(), failure(), pass, failure()].map(|round| {
        let after = climb.after(&stage, &round);
        StageResult::of(&stage, &round, &std::mem::replace(&mut climb, after), &climb).next
    });
    assert_eq!(next, [Again, SmallerStep, SmallerStep, NextRound::Stage(1), Again]);
}

#[test]
fn a_smaller_step_is_the_table_most_missed_with_small_numbers_and_pictures() {
    let missed = ["5 * 9", "10 * 4", "5 * 7"];
    let turns = missed.map(|text| Turn { close: Close::Skipped, ..Turn::new(question(text)) });
    let round = smaller_step(&stage("tables-2-5-10"), &turns, 2, Seed(1)).unwrap();
    assert_eq!(round.origin.preset.as_deref(), Some("The 5 times table"));
    let AnyGame::Sprint(sprint) = round.game() else { panic!() };
    assert!(sprint.hint_on_show().is_some_and(|hint| hint.number == 0));
    let asked = sprint.upcoming().take(8).join(", ");
    assert_eq!(asked, "5 * 2, 5 * 3, 5 * 4, 5 * 5, 5 * 6, 5 * 7, 5 * 8, 5 * 9");
}

#[test]
fn every_stage_has_a_smaller_step_that_replays_and_counts_for_no_stage() {
    for stage in stages() {
        let round = play(smaller_step(&stage, &[], 2, Seed(1)).unwrap(), Millis(1000), 0);
        assert!(round.origin.stage.is_none() && round.summary().correct >= 4, "{}", stage.id);
        assert_eq!(Recording::of(&round).replay().unwrap().finished().summary(), round.summary());
    }
}

#[test]
fn a_new_player_who_chose_the_tables_starts_at_them_and_may_stay() {
    let current = |climb: &Climb| climb.rungs[climb.current()].stage.id.word().to_string();
    let climb = fresh().choosing_tables(true);
    assert_eq!((&*current(&climb), climb.rank().stars), ("tables-2-5-10", 0));
    let tried = climb.after(&stage("tables-2-5-10"), &failure()).choosing_tables(false);
    assert_eq!(current(&tried), "tables-2-5-10");
    assert_eq!(current(&climb.after(&stage("first-sums"), &failure())), "first-sums");
}
