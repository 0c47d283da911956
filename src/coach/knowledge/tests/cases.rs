//! What is made of particular histories.

use itertools::Itertools;
use jiff::ToSpan;

use super::assert_near;
use super::players::{DAY, Flaw, Player, lesson};
use crate::coach::{Heat, Knowledge, Lesson, Mastery, Skill};
use crate::engine::Seed;
use crate::questions::{Operator, QuestionRules, Questions, Source};
use crate::testing::{preset, rules};

const MULTIPLYING: Skill = Skill::Operation(Operator::Multiply);

fn weak(lessons: &[Lesson]) -> Vec<Skill> {
    Knowledge::of(lessons).weak().collect()
}

fn round(player: &mut Player, ask: &QuestionRules, count: usize) -> Lesson {
    player.play(Questions::new(ask, Seed(1), Source::Seeded).unwrap().take(count))
}

/// One round for each of `marks`, oldest first, where `x` is a miss.
fn rounds(text: &str, marks: &str) -> Vec<Lesson> {
    marks.chars().rev().map(|mark| lesson(DAY, &[(text, 2000, mark == 'x')])).collect()
}

#[test]
fn one_answer_settles_nothing() {
    let known = Knowledge::of(&[lesson(DAY, &[("7 * 12", 2000, true), ("2 * 3", 900, false)])]);
    assert_eq!(known.mastery(Skill::Carrying), Mastery::Unsure);
    assert_eq!([known.heat(12, 7), known.heat(2, 3)], [Heat::Unsure; 2]);
    assert_eq!((known.heat(5, 5), known.weak().count()), (Heat::Unasked, 0));
    assert_eq!(Knowledge::of(&[]).weak().count(), 0);
}

#[test]
fn a_fact_is_graded_by_its_latest_answers() {
    let heat = |marks| Knowledge::of(&rounds("7 * 8", marks)).heat(8, 7);
    assert_eq!(
        ["..", "...", "..x", "xx", "xx..", "xx.......", ".......xxxx"].map(heat),
        [Heat::Unsure, Heat::Known, Heat::Shaky, Heat::Weak, Heat::Shaky, Heat::Known, Heat::Weak]
    );
}

#[test]
fn a_fact_is_slow_against_the_players_own_pace() {
    for pace in [1000, 8000] {
        let others = ["7 * 7", "6 * 8", "9 * 6", "8 * 8"].map(|text| (text, pace, false));
        let round = lesson(DAY, &[&others[..], &[("7 * 8", pace * 5 / 2, false)]].concat());
        let known = Knowledge::of(&vec![round; 3]);
        assert_eq!([known.heat(7, 8), known.heat(6, 8)], [Heat::Slow, Heat::Known]);
    }
}

#[test]
fn the_blame_goes_where_the_rest_of_the_evidence_points() {
    let mut player = Player::new(1, &[(Skill::Precedence, Flaw::Wrong(0.9))]);
    let mut lessons = rounds("1 + 9 * 11", "xxx");
    assert_eq!(Knowledge::of(&lessons).heat(9, 11), Heat::Shaky);
    lessons.push(round(&mut player, &QuestionRules::default(), 200));
    let known = Knowledge::of(&lessons);
    assert_eq!(known.weak().collect_vec(), [Skill::Precedence]);
    assert!(known.tallies.skills[&MULTIPLYING].accuracy() < Some(0.7));
    assert_eq!((known.mastery(MULTIPLYING), known.heat(9, 11)), (Mastery::Fine, Heat::Known));
}

#[test]
fn one_bad_fact_is_not_a_weak_table() {
    let mut player = Player::new(1, &[(Skill::fact(7, 8), Flaw::Wrong(1.0))]);
    let known = Knowledge::of(&[round(&mut player, &preset("tables").ask, 576)]);
    assert_eq!((known.weak().count(), known.heat(7, 8)), (0, Heat::Weak));
}

#[test]
fn the_worst_comes_first_even_if_it_is_rarer() {
    let flaws = [(MULTIPLYING, Flaw::Wrong(0.35)), (Skill::Borrowing, Flaw::Wrong(0.9))];
    let played = round(&mut Player::new(1, &flaws), &preset("zetamac").ask, 400);
    assert_eq!(weak(&[played]), [Skill::Borrowing, MULTIPLYING]);
}

#[test]
fn missing_everything_names_nothing_and_is_not_fine() {
    let mut player = Player::new(1, &[(MULTIPLYING, Flaw::Wrong(1.0))]);
    let known = Knowledge::of(&[round(&mut player, &preset("tables").ask, 200)]);
    assert_eq!((known.weak().count(), known.mastery(MULTIPLYING)), (0, Mastery::Shaky));
}

#[test]
fn a_mended_skill_is_no_longer_named() {
    for flaw in [Flaw::Wrong(0.7), Flaw::Slow(2.5)] {
        let (mut player, ask) = (Player::new(1, &[(Skill::Table(7), flaw)]), preset("tables").ask);
        let before = round(&mut player, &ask, 288);
        assert_eq!(weak(std::slice::from_ref(&before)), [Skill::Table(7)]);
        player.flaws.clear();
        assert_eq!(weak(&[round(&mut player, &ask, 144), before]), []);
    }
}

#[test]
fn harder_rules_are_no_weakness() {
    let all = [preset("starter").ask, preset("sequences").ask, rules("operators = 4\nmax = 30")];
    let named = |&seed: &u64| {
        let mut player = Player::new(seed, &[]);
        !weak(&all.each_ref().map(|ask| round(&mut player, ask, 50))).is_empty()
    };
    assert!((0..20).filter(named).count() <= 2);
}

#[test]
fn a_round_with_only_its_tallies_still_counts() {
    let bare = |lesson| Lesson { turns: Vec::new(), ..lesson };
    let known = Knowledge::of(&rounds("7 * 8", "xxx").into_iter().map(bare).collect_vec());
    assert_eq!((known.heat(7, 8), known.tallies.overall.missed), (Heat::Weak, 3));
}

#[test]
fn a_learnt_fact_comes_back_after_growing_gaps() {
    let mut lessons = rounds("7 * 8", "x.");
    lessons.extend(rounds("2 * 3", "."));
    let mut asked_on = Vec::new();
    for days in 0..60 {
        let today = DAY + days.days();
        let due = Knowledge::of(&lessons).due(today).collect_vec();
        if !due.is_empty() {
            assert_eq!(due, [Skill::fact(7, 8)]);
            asked_on.push(days);
            // It is forgotten on day 25, and put right the same day.
            lessons.insert(0, lesson(today, &[("7 * 8", 2000, days == 25)]));
            lessons.insert(0, lesson(today, &[("7 * 8", 2000, false)]));
        }
    }
    assert_eq!(asked_on, [1, 4, 11, 25, 26, 29, 36, 50]);
}

#[test]
fn four_different_questions_make_a_suspect_and_more_answers_make_it_weak() {
    let negatives = ["1 - 3", "2 - 5", "3 - 4", "4 - 8"].map(|text| (text, 2000, true));
    let usual = ["3 - 1", "5 - 2", "4 - 3", "8 - 4"].map(|text| (text, 2000, false)).repeat(10);
    let known = |answers: &[_]| Knowledge::of(&[lesson(DAY, &[&usual, answers].concat())]);
    assert_eq!(known(&negatives[..3]).suspected().count(), 0);
    assert_eq!(known(&negatives).suspected().collect_vec(), [Skill::Negatives]);
    assert_eq!(known(&negatives.repeat(2)).mastery(Skill::Negatives).words(), "weak");
}

#[test]
fn a_suspected_skill_is_not_called_fine() {
    let mastery = |millis| {
        let negatives = ["1 - 3", "2 - 5", "3 - 4", "4 - 8"].map(|text| (text, millis, false));
        let usual = ["3 - 1", "5 - 2", "4 - 3", "8 - 4"].map(|text| (text, 2000, false));
        let answers = [negatives.repeat(2), usual.repeat(10)].concat();
        Knowledge::of(&[lesson(DAY, &answers)]).mastery(Skill::Negatives)
    };
    let grades = (2000..4000).step_by(20).map(mastery).dedup();
    assert_eq!(grades.collect_vec(), [Mastery::Fine, Mastery::Unsure, Mastery::Weak]);
}

/// Three rounds in which `text` takes `millis`, and other facts of the same shape are instant.
fn slow_at(text: &str, millis: u64) -> Knowledge {
    let others = ["7 * 7", "6 * 8", "9 * 6", "8 * 8"].map(|fact| text.replace("7 * 8", fact));
    let others = others.iter().map(|other| (other.as_str(), 200, false));
    Knowledge::of(&vec![lesson(DAY, &others.chain([(text, millis, false)]).collect_vec()); 3])
}

#[test]
fn an_answer_within_a_second_is_never_slow() {
    let heat = |millis| slow_at("7 * 8", millis).heat(7, 8);
    assert_eq!([heat(1000), heat(1001)], [Heat::Known, Heat::Slow]);
    assert_eq!(Heat::Slow.legend(), ('~', "slow"));
}

#[test]
fn slowness_is_trouble_and_is_shared_among_a_questions_steps() {
    let trouble = |text| {
        slow_at(text, 2000).troubles().find(|&(fact, _)| fact == Skill::fact(7, 8)).unwrap().1
    };
    assert!(trouble("7 * 8") > 0.0);
    assert_near(trouble("1 + 7 * 8"), trouble("7 * 8") / 2.0);
}

#[test]
fn the_lapsed_facts_are_those_last_missed_and_the_most_missed_comes_first() {
    let lessons = [rounds("2 * 3", ".x"), rounds("6 * 7", "x."), rounds("7 * 8", "xx")].concat();
    let lapsed = Knowledge::of(&lessons).lapsed().collect_vec();
    assert_eq!(lapsed, [Skill::fact(7, 8), Skill::fact(2, 3)]);
}

#[test]
fn a_third_missed_is_often() {
    let mastery =
        |marks: &str| Knowledge::of(&rounds("7 * 8", &marks.repeat(4))).mastery(MULTIPLYING);
    assert_eq!(["x...", "x."].map(mastery), [Mastery::Fine, Mastery::Shaky]);
}
