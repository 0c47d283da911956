//! What is told of simulated players, whose real weaknesses and changes are known.

use itertools::Itertools;
use jiff::ToSpan;

use super::*;
use crate::coach::model::tests::players::{DAY, Flaw, FlawedPlayer, model_of, round};
use crate::coach::train::gains;
use crate::coach::{Gain, Mastery, PlayerModel, Skill, Turn};
use crate::engine::{Millis, Seed};
use crate::questions::{QuestionRules, Questions, Source};
use crate::testing::{preset, skill};

fn dealt(ask: &QuestionRules, seed: u64) -> Questions {
    Questions::new(ask, Seed(seed), Source::Seeded).unwrap()
}

/// One answer to `text` for each of `marks`, where `x` is a miss.
fn marked(text: &str, marks: &str) -> Vec<Turn> {
    round(&marks.chars().map(|mark| (text, 2000, mark == 'x')).collect_vec())
}

/// A right answer to each fact of a table, from 2 up.
fn table(table: u8, is_missed: fn(u8) -> bool) -> Vec<Turn> {
    let mark = |by| if is_missed(by) { "x" } else { "." };
    (2..=12).flat_map(|by| marked(&format!("{table} * {by}"), mark(by))).collect()
}

fn ids(needs: &[Need]) -> Vec<String> {
    needs.iter().map(|need| need.skill.id()).collect()
}

#[test]
fn a_count_is_of_what_happened() {
    let model = model_of(&[marked("43 + 25", &("x".repeat(10) + &".".repeat(16)))]);
    let tallies = Tally::by_skill(model.log().answers());
    assert_eq!(tallies[&skill("tens and ones")].to_string(), "16 of 26");
}

#[test]
fn each_question_tried_counts_toward_its_skills() {
    let answers = [
        ("7 * 8", 9000, true),
        ("1 + 1 + 1", 1000, false),
        ("1 + 1", 1000, false),
        ("2 + 2", 1000, false),
        ("3 + 3", 5000, false),
        ("7 * 1", 1000, false),
    ];
    let model = model_of(&[round(&answers)]);
    let (all, by_skill) =
        (Tally::of(model.log().answers()), Tally::by_skill(model.log().answers()));
    assert_eq!((all.asked, all.missed, all.slow), (6, 1, 1));
    assert_eq!(by_skill[&skill("7 times table")].to_string(), "1 of 2");
    assert_eq!(by_skill[&skill("adding")].pace(), Some(Millis(1875)));
    assert_eq!(median_time(model.log().answers()), Some(Millis(1000)));
}

#[test]
fn the_log_keeps_the_latest_rounds_and_is_stored_whole() {
    let rounds = vec![[marked("7 * 8", "x."), marked("15% of 80", ".")].concat(); ROUNDS_KEPT + 5];
    let log = model_of(&rounds).log().clone();
    assert_eq!(log.answers().len(), 3 * ROUNDS_KEPT);
    let stored = serde_json::to_string(&log).unwrap();
    assert_eq!(serde_json::from_str::<AnswerLog>(&stored).unwrap(), log);
    assert!(serde_json::from_str::<AnswerLog>(&stored.replace("\"7x8\"", "")).is_err());
}

#[test]
fn a_miss_in_a_long_sum_leaves_a_known_fact_known() {
    let model = model_of(&[marked("6 * 10", "....x......."), marked("6 * 10 + 13 + 6", "x")]);
    assert_eq!(model.mastery(Skill::fact(6, 10), &model.needs()), Mastery::Fluent);
    let own = model.log().answers().into_iter().filter(|it| it.needs(Skill::fact(6, 10)));
    assert_eq!(Tally::of(own).to_string(), "11 of 12");
}

#[test]
fn a_miss_or_two_could_be_luck() {
    let model = model_of(&[table(3, |_| false), marked("7 * 8", "xx"), marked("47 + 38", "x.x.")]);
    assert_eq!(model.needs(), []);
}

#[test]
fn one_bad_fact_is_not_a_weak_table_and_a_weak_table_is_not_its_neighbours() {
    let others = [2, 3, 4, 5, 9].map(|it| table(it, |_| false)).concat();
    let history = |sevens: Vec<Turn>| model_of(&[others.clone(), sevens]).needs();
    assert_eq!(ids(&history(vec![table(7, |by| by == 8); 4].concat())), ["7x8"]);
    assert_eq!(ids(&history(vec![table(7, |by| by > 5); 2].concat())), ["7 times table"]);
}

#[test]
fn misses_that_are_beyond_luck_only_together_name_the_worst_table() {
    let test = [table(3, |by| [6, 7, 9].contains(&by)), table(5, |by| [4, 11, 12].contains(&by))];
    let eights =
        |by: &[u8], mark| by.iter().flat_map(|by| marked(&format!("8 * {by}"), mark)).collect_vec();
    let (known, homework) = (eights(&[2, 10, 11], "."), eights(&[4, 6, 7, 9, 12], "x"));
    assert_eq!(ids(&model_of(&[known, test.concat(), homework]).needs()), ["8 times table"]);
}

/// Forty right answers at each skill, in about so many milliseconds.
fn paced(seed: u64, paces: &[(&str, f64)]) -> PlayerModel {
    let mut player = FlawedPlayer::new(seed, &[]);
    (player.growth, player.moods) = (0.0, 0.0);
    let mut rounds = Vec::new();
    for &(id, pace) in paces {
        let questions = dealt(&skill(id).rules().unwrap(), seed);
        let own = questions.filter(|it| Skill::practised_by(it) == Some(skill(id)));
        player.pace = pace;
        rounds.push(player.play(own.take(40)));
    }
    model_of(&rounds)
}

/// The skills that need work for their slowness.
fn slow(model: &PlayerModel) -> Vec<Skill> {
    let needs = model.needs().into_iter().filter(|need| need.trouble == Trouble::Slow);
    needs.map(|need| need.skill).filter(|skill| !skill.is_fact()).collect()
}

#[test]
fn a_child_is_not_slow_for_working_out_what_she_has_just_learnt() {
    let child = [
        ("adding to 10", 3200.0),
        ("taking away to 10", 3600.0),
        ("teens", 5000.0),
        ("adding over ten", 7500.0),
        ("taking away over ten", 7500.0),
        ("tens and ones", 10_000.0),
        ("2 times table", 5500.0),
        ("carrying", 11_000.0),
        ("3 times table", 8500.0),
    ];
    for seed in 0..10 {
        assert_eq!(slow(&paced(seed, &child)), [], "{seed}");
    }
}

#[test]
fn a_table_is_slow_only_if_the_delay_is_worth_mending() {
    let with_sevens = |usual, sevens| {
        let paces = [("6 times table", usual), ("9 times table", usual), ("7 times table", sevens)];
        slow(&paced(1, &paces))
    };
    assert_eq!(with_sevens(300.0, 600.0), []);
    for (usual, sevens) in [(1200.0, 2400.0), (5000.0, 12_000.0)] {
        assert_eq!(with_sevens(usual, sevens), [skill("7 times table")]);
    }
}

#[test]
fn what_was_cheered_is_still_secure_on_sunday() {
    let mut model = model_of(&[table(2, |_| false), marked("47 + 38", "xxxxxxxx")]);
    let carrying = skill("carrying");
    assert_eq!(ids(&model.needs())[0], "carrying");
    let (mut live, mut turns) = (model.clone(), Vec::new());
    for turn in marked("47 + 38", &".".repeat(30)) {
        turns.push(turn.clone());
        if live.learn(&turn) == Some(carrying) {
            break;
        }
    }
    assert_eq!(live.mastery(carrying, &[]), Mastery::Fluent);
    model = model.after_round(DAY, &turns).on(DAY + 6.days());
    assert_eq!(model.mastery(carrying, &model.needs()), Mastery::Fluent);
}

#[test]
fn a_class_that_misses_one_fact_once_each_is_told_its_table() {
    let pupil = |number| model_of(&[table(8, if number < 17 { |by| by == 9 } else { |_| false })]);
    let class = (0..28).map(pupil).collect_vec();
    assert!(class.iter().all(|pupil| pupil.needs().is_empty()));
    let found = needs(&class.iter().map(|pupil| pupil.log().answers()).collect_vec());
    assert_eq!(ids(&found), ["8x9"]);
    assert_eq!((found[0].asked_as, found[0].missed_by.len()), (Some(skill("8 times table")), 17));
}

#[test]
fn missing_every_seven_earns_no_praise() {
    let before = model_of(&[table(7, |by| by % 2 == 0), table(2, |_| false)]);
    let sitting = [vec![table(2, |_| false); 3].concat(), marked("7 * 6", "xxxx")].concat();
    assert_eq!(gains(before.log(), &sitting), []);
}

#[test]
fn fewer_misses_are_praised_with_their_counts() {
    let before = model_of(&[vec![table(7, |by| by > 5); 2].concat()]);
    let told = gains(before.log(), &vec![table(7, |by| by == 8); 2].concat());
    assert_eq!(told.iter().join(""), "7 times table: 20 of 22 right, up from 8 of 22");
}

/// Players who never change each have sittings of `length` questions from the preset `name`.
fn assert_praised_in_at_most_one_sitting_in_ten(name: &str, length: usize) {
    const PLAYERS: u64 = 20;
    const SITTINGS: u64 = 8;
    let mut praised = 0;
    for seed in 0..PLAYERS {
        let (mut player, mut model) = (FlawedPlayer::new(seed, &[]), PlayerModel::default());
        player.moods = 0.1;
        for sitting in 0..=SITTINGS {
            let turns = player.play(dealt(&preset(name).ask, 100 * seed + sitting).take(length));
            praised += u64::from(!gains(model.log(), &turns).is_empty());
            model = model.after_round(DAY, &turns);
        }
    }
    let sittings = PLAYERS * SITTINGS;
    assert!(10 * praised <= sittings, "{praised} of {sittings}");
}

#[test]
fn a_candidate_who_never_changes_is_seldom_praised() {
    assert_praised_in_at_most_one_sitting_in_ten("zetamac", 150);
}

#[test]
fn a_learner_of_the_tables_who_never_changes_is_seldom_praised() {
    assert_praised_in_at_most_one_sitting_in_ten("tables", 100);
}

#[test]
fn a_beginner_who_never_changes_is_seldom_praised() {
    assert_praised_in_at_most_one_sitting_in_ten("starter", 60);
}

#[test]
fn a_player_who_gets_a_fifth_quicker_is_told_four_times_in_five() {
    const PLAYERS: u64 = 200;
    let borrowing = skill("borrowing");
    let questions =
        dealt(&preset("zetamac").ask, 1).filter(|it| Skill::of(it).contains(&borrowing));
    let questions = questions.take(60).collect_vec();
    let is_told = |&seed: &u64| {
        let mut player = FlawedPlayer::new(seed, &[]);
        player.moods = 0.0;
        let before = model_of(&[player.play(questions[..30].iter().cloned())]);
        player.flaws.push((borrowing, Flaw::Slow(0.8)));
        let told = gains(before.log(), &player.play(questions[30..].iter().cloned()));
        told.iter().any(|gain| matches!(gain, Gain::Quicker(skill, _) if *skill == borrowing))
    };
    let told = (0..PLAYERS).filter(is_told).count() as u64;
    assert!(5 * told >= 4 * PLAYERS, "{told} of {PLAYERS}");
}
