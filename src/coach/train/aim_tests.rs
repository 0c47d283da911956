//! Train with an aim, and drills.

use itertools::Itertools;
use jiff::ToSpan;

use super::tests::{after, needs, play};
use super::*;
use crate::coach::model::tests::players::{DAY, Flaw, FlawedPlayer, model_of, round};
use crate::coach::{PlayerModel, Skill, Turn};
use crate::engine::Seed;
use crate::questions::{Question, QuestionRules, Questions};
use crate::settings::Settings;
use crate::testing::{changes, preset, question, skill};

fn tables(changed: &str) -> QuestionRules {
    preset("tables").ask.with(&changes(changed)).unwrap()
}

#[test]
fn four_in_five_are_from_the_aim_unless_the_player_needs_what_comes_before_it() {
    let from_the_aim = |model: &PlayerModel, right_in_five: usize| {
        let aim = Aim::Set("8".into(), tables("tables = 8").into());
        let mut marks = (0..5).cycle();
        let answer = |_: &Question| (marks.next().unwrap() < right_in_five, 6000);
        let asked = play(&mut Trainer::new(model.clone(), aim, Seed(1)), 30, answer);
        let others = asked.iter().filter(|it| !needs(&it.turn.question, "8 times table"));
        assert!(others.clone().all(|it| it.asking.skill < Some(Skill::times_table(8))));
        30 - others.count()
    };
    let (beginner, ready) = (PlayerModel::default(), after("tables", 144, |_| (true, 3000)));
    assert_eq!([from_the_aim(&beginner, 4), from_the_aim(&ready, 2)], [30, 30]);
    assert!((12..24).contains(&from_the_aim(&beginner, 1)));
}

#[test]
fn a_practice_has_just_its_misses_and_keeps_the_forms_of_one_fact_apart() {
    let misses = ["7 * 8", "56 / 7", "47 + 38", "2 + 2", "9 - 4", "6 * 6"].map(question);
    assert_eq!(Trainer::practice(&misses), [0, 2, 3, 4, 1, 5].map(|place| misses[place].clone()));
}

#[test]
fn any_skill_can_be_chosen() {
    for skill in Skill::all().chain([Skill::fact(7, 8)]) {
        let mut trainer = Trainer::new(PlayerModel::default(), Aim::Skill(skill), Seed(1));
        assert!(Skill::of(&trainer.next_question(0.0)).contains(&skill), "{skill}");
    }
}

fn drill(history: &[Vec<Turn>], ask: &QuestionRules, seed: u64) -> Questions {
    Questions::new(ask, Seed(seed), Needs::drill(&model_of(history), ask).0).unwrap()
}

/// Where the skill with this id comes among the first `count` questions.
fn places(questions: Questions, count: usize, id: &str) -> Vec<usize> {
    questions.take(count).positions(|question| needs(&question, id)).collect()
}

#[test]
fn in_a_drill_a_missed_fact_comes_more_often_within_its_table_and_is_spaced() {
    let (ask, mut missed) = (tables("tables = 7"), 0);
    for seed in 0..20 {
        let mut player = FlawedPlayer::new(seed, &[(skill("7x8"), Flaw::Wrong(1.0))]);
        let history = [1, 2, 3].map(|number| player.play(drill(&[], &ask, seed + number).take(20)));
        let places = places(drill(&history, &ask, seed), 24, "7x8");
        assert!(places.iter().tuple_windows().all(|(a, b)| b - a > 2), "{places:?}");
        missed += places.len();
    }
    let times = missed as f64 / (20.0 * 24.0 / 12.0);
    assert!(times >= 2.5, "{times} times as often");
}

#[test]
fn in_a_drill_a_fact_never_comes_twice_running_in_any_form() {
    let history = [round(&[("7 * 8", 2000, true)])];
    let drawn = "tables = 'off'\nmin = 6\nmax = 9";
    for changed in ["tables = [7, 8]\noperations = '*/'", "tables = 7\nmin = 7\nmax = 8", drawn] {
        let places = places(drill(&history, &tables(changed), 1), 200, "7x8");
        assert!(places.len() > 30, "{changed}: {}", places.len());
        assert!(places.iter().tuple_windows().all(|(a, b)| b - a > 1), "{changed}");
    }
}

#[test]
fn a_drill_keeps_to_no_repeats() {
    let ask = tables("tables = 7\nno_repeats = true");
    assert_eq!(places(drill(&[round(&[("7 * 8", 2000, true)])], &ask, 1), 24, "7x8").len(), 2);
}

#[test]
fn a_drill_finds_a_weak_table_and_lets_it_go_once_learnt() {
    let (ask, mut sevens) = (tables(""), [0; 2]);
    for seed in 0..2 {
        let mut player = FlawedPlayer::new(seed, &[(Skill::times_table(7), Flaw::Wrong(0.8))]);
        let mut history = Vec::new();
        for count in &mut sevens {
            for number in 0..5 {
                history.push(player.play(drill(&history, &ask, seed * 10 + number).take(40)));
            }
            *count += places(drill(&history, &ask, seed), 144, "7 times table").len();
            player.flaws.clear();
        }
    }
    let [weak, learnt] = sevens.map(|count| count as f64 / (2.0 * 23.0));
    assert!(weak >= 2.5 && learnt < 1.5, "{weak} then {learnt} times as often");
}

#[test]
fn a_drill_leans_drawn_questions_too() {
    let ask = QuestionRules::default();
    let mut player = FlawedPlayer::new(1, &[(skill("negatives"), Flaw::Wrong(0.8))]);
    let count = |history: &[_]| places(drill(history, &ask, 9), 300, "negatives").len();
    let (drilled, plain) = (count(&player.history(&ask, 20, None)), count(&[]));
    assert!(drilled > 2 * plain, "{drilled} against {plain}");
}

#[test]
fn a_missed_fact_is_drilled_until_it_is_learnt_and_again_when_it_is_due() {
    let mut history = vec![round(&[("2 * 3", 900, false)]); 20];
    history.push(round(&[("7 * 8", 900, true)]));
    let told = |history: &[_], days: i64, changed| {
        Needs::drill(&model_of(history).on(DAY + days.days()), &tables(changed)).1
    };
    let (drilling, nothing) = ("Drilling: 7 × 8.", "No weak spots found: a normal round.");
    assert_eq!([told(&history, 0, ""), told(&history, 0, "tables = 3")], [drilling, nothing]);
    history.push(round(&[("7 * 8", 900, false); 8]));
    assert_eq!([told(&history, 0, ""), told(&history, 1, "")], [nothing, drilling]);
}
