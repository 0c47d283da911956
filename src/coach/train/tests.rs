//! Train, with simulated learners and with players who answer by a fixed rule.

#[path = "../../../tests/support/learner.rs"]
mod learner;

use itertools::Itertools;
use jiff::ToSpan;

use self::learner::{LEVELS, Learner, grade};
use super::next_question::{Emphasis, Situation, is_new_fact};
use super::pool::Pool;
use super::trainer::Asking;
use super::*;
use crate::coach::model::Difficulty;
use crate::coach::model::tests::players::{DAY, model_of, round, turn};
use crate::coach::{PlayerModel, Skill, Turn};
use crate::engine::Seed;
use crate::questions::{Notation, Question, Questions, Source};
use crate::testing::{preset, question};

fn text(turn: &Turn) -> String {
    turn.question.text(Notation::Ascii)
}

/// Plays `count` questions. `answer` says whether each is right, and how long it takes.
fn play(
    trainer: &mut Trainer,
    count: usize,
    mut answer: impl FnMut(&Question) -> (bool, u64),
) -> Vec<(Asking, Turn)> {
    let ask = |number| {
        let question = trainer.next_question(number as f64 / count as f64);
        let (is_right, millis) = answer(&question);
        let asked = (trainer.asking().clone(), turn(question, millis, !is_right));
        trainer.learn(&asked.1);
        asked
    };
    (0..count).map(ask).collect()
}

fn practise(model: &PlayerModel, learner: &mut Learner, count: usize) -> Vec<(Asking, Turn)> {
    let mut trainer = Trainer::new(model.clone(), Aim::Everything, Seed(learner.day.into()));
    play(&mut trainer, count, |question| learner.answer(&question.text(Notation::Ascii)))
}

fn turns(asked: Vec<(Asking, Turn)>) -> Vec<Turn> {
    asked.into_iter().map(|(_, turn)| turn).collect()
}

/// A player who has answered `count` questions of a preset by a rule.
fn after(name: &str, count: usize, answer: impl Fn(&Question) -> (bool, u64)) -> PlayerModel {
    let questions = Questions::new(&preset(name).ask, Seed(1), Source::Seeded).unwrap().take(count);
    let answered = |question| {
        let (is_right, millis) = answer(&question);
        turn(question, millis, !is_right)
    };
    model_of(&[questions.map(answered).collect()])
}

fn needs(question: &Question, skill: Skill) -> bool {
    Skill::of(question).contains(&skill)
}

fn assert_level_is_found(level: usize) {
    let mut learner = Learner::new(LEVELS[level], 1);
    let turns = turns(practise(&PlayerModel::default(), &mut learner, 125));
    let right = turns[25..].iter().filter(|turn| turn.is_first_try()).count();
    assert!((70..=90).contains(&right), "{right}%");
    let grades = turns[25..45].iter().map(|turn| grade(&text(turn)).0).sorted().collect_vec();
    let below = LEVELS[level].1 - grades[10] as f64;
    assert!((-0.5..3.0).contains(&below), "{grades:?}");
}

#[test]
fn it_finds_the_level_of_a_six_year_old() {
    assert_level_is_found(0);
}

#[test]
fn it_finds_the_level_of_an_eight_year_old() {
    assert_level_is_found(1);
}

#[test]
fn it_finds_the_level_of_an_adult() {
    assert_level_is_found(3);
}

#[test]
fn it_finds_the_level_of_a_trader() {
    assert_level_is_found(4);
}

#[test]
fn anyone_can_do_the_first_questions() {
    for seed in 0..5 {
        let mut trainer = Trainer::new(PlayerModel::default(), Aim::Everything, Seed(seed));
        let asked = turns(play(&mut trainer, 2, |_| (true, 1000)));
        assert!(asked.iter().all(|turn| grade(&text(turn)).0 <= 2), "{asked:?}");
    }
}

#[test]
fn after_two_misses_comes_one_that_they_can_do() {
    let mut learner = Learner::new(LEVELS[1], 2);
    let untaught = learner.clone();
    let turns = turns(practise(&PlayerModel::default(), &mut learner, 200));
    let rescues = turns.iter().tuple_windows().filter(|(a, b, _)| a.was_missed() && b.was_missed());
    let chances = rescues.map(|(_, _, next)| untaught.chance(&text(next))).collect_vec();
    assert!(chances.len() > 2 && chances.iter().all(|&chance| chance > 0.9), "{chances:?}");
}

#[test]
fn a_round_has_its_parts_in_order_and_brings_in_one_skill_and_a_few_facts_at_a_time() {
    let mut learner = Learner::new(LEVELS[1], 3);
    let model = model_of(&[turns(practise(&PlayerModel::default(), &mut learner, 60))]);
    learner.day = 1;
    let asked = practise(&model.clone().on(DAY + 1.day()), &mut learner, 80);
    assert_eq!(asked.iter().map(|(asking, _)| asking.part).dedup().collect_vec(), Part::USUAL);

    let (introduced, again) =
        asked.iter().filter_map(|(it, _)| it.introduces).collect_tuple().unwrap();
    assert!(introduced == again && !model.has_started(introduced));
    assert!(asked.iter().tuple_windows().all(|(a, b)| !(a.0.is_new_fact && b.0.is_new_fact)));
    for near in asked.windows(4) {
        let (first, rest) = (near[0].1.question.equation(), &near[1..]);
        assert!(rest.iter().all(|(_, turn)| !turn.question.equation().is_same_fact(first)));
    }
}

#[test]
fn a_fact_that_is_due_comes_back() {
    let seven_eights = Skill::fact(7, 8);
    let relearnt = round(&[("7 * 8", 2000, true), ("7 * 8", 2000, false), ("7 * 8", 2000, false)]);
    let model = after("tables", 60, |_| (true, 1500)).after_round(DAY, &relearnt);
    let comes = |days: i64| {
        let mut trainer =
            Trainer::new(model.clone().on(DAY + days.days()), Aim::Everything, Seed(1));
        let asked = play(&mut trainer, 40, |_| (true, 3000));
        asked.iter().any(|(it, turn)| it.part == Part::Due && needs(&turn.question, seven_eights))
    };
    assert_eq!([comes(0), comes(2)], [false, true]);
}

#[test]
fn what_is_right_but_slow_is_asked_for_speed() {
    let answer =
        |question: &Question| (true, if needs(question, Skill::Table(7)) { 9000 } else { 1500 });
    let mut trainer = Trainer::new(after("tables", 288, answer), Aim::Everything, Seed(1));
    let asked = play(&mut trainer, 60, answer);
    let timed = asked.iter().filter(|(asking, _)| asking.time_to_beat.is_some()).collect_vec();
    assert!(timed.len() >= 5, "{}", timed.len());
    assert!(timed.iter().all(|(_, turn)| needs(&turn.question, Skill::Table(7))));
}

#[test]
fn misses_are_asked_again_until_they_are_right() {
    let missed = ["7 * 8", "47 + 38"].map(question);
    let aim = Aim::Misses(missed.to_vec(), None);
    let mut trainer = Trainer::new(after("tables", 40, |_| (true, 2000)), aim, Seed(1));
    let asked = turns(play(&mut trainer, 10, |question| (*question != missed[1], 2000)));
    assert_eq!([&asked[0].question, &asked[1].question], missed.each_ref());
    assert!(asked.iter().filter(|turn| turn.question == missed[1]).count() > 1);
    let skills = asked.iter().filter_map(|turn| Difficulty::of(&turn.question).practises);
    assert_eq!(skills.sorted().dedup().collect_vec(), [Skill::Carrying, Skill::Table(7)]);
}

#[test]
fn any_skill_can_be_chosen() {
    for skill in Skill::all().chain([Skill::fact(7, 8)]) {
        let mut trainer = Trainer::new(PlayerModel::default(), Aim::Skill(skill), Seed(1));
        assert!(needs(&trainer.next_question(0.0), skill), "{skill}");
    }
}

#[test]
fn mastering_something_is_a_moment_and_a_gain() {
    let mut trainer =
        Trainer::new(after("tables", 20, |_| (true, 1500)), Aim::Skill(Skill::Table(7)), Seed(1));
    play(&mut trainer, 20, |_| (true, 1500));
    assert_eq!(trainer.mastered(), [Skill::Table(7)]);
    assert_eq!(trainer.gains()[0].to_string(), "7 times table: now fluent");
    assert!(trainer.gains()[0].is_mastery() && !Gain::Started(Skill::Carrying).is_mastery());
    assert_eq!(Gain::Mastered(Skill::fact(7, 8)).to_string(), "7 × 8: got it now");
}

#[test]
fn a_slow_beginner_is_cheered_too_and_nothing_is_cheered_twice() {
    for level in [LEVELS[0], LEVELS[3]] {
        let (mut learner, mut model) = (Learner::new(level, 1), PlayerModel::default());
        let mut cheered = Vec::new();
        for day in 0..6 {
            let date = DAY + day.days();
            let mut trainer = Trainer::new(model.clone().on(date), Aim::Everything, Seed(1));
            let asked = play(&mut trainer, 80, |it| learner.answer(&it.text(Notation::Ascii)));
            cheered.extend_from_slice(trainer.mastered());
            model = model.after_round(date, &turns(asked));
            learner.day += 1;
        }
        assert!(cheered.len() >= 3 && cheered.iter().all_unique(), "{level:?}: {cheered:?}");
    }
}

#[test]
fn a_struggling_player_and_one_with_enough_new_facts_are_spared_what_is_hard_or_new() {
    let model = after("tables", 40, |question| (!needs(question, Skill::Table(7)), 3000));
    let candidates = Pool::new(Seed(1)).candidates;
    let offered = |part, excess_misses, may_add_fact| {
        let situation = Situation {
            model: &model,
            part,
            emphasis: Emphasis::None,
            latest: &[],
            misses_running: 0,
            excess_misses,
            may_focus: true,
            may_add_fact,
            new_skill: Some(Skill::Table(7)),
        };
        let odds = situation.odds(&candidates);
        assert!(odds.is_focused);
        let offered = candidates.iter().zip(odds.weights).filter(|&(_, weight)| weight > 0);
        offered.map(|(it, _)| (it, model.predict(&it.difficulty))).collect_vec()
    };
    let has_hard = |misses| offered(Part::Weak, misses, true).iter().any(|it| it.1.chance < 0.78);
    assert_eq!([1.5, 1.6].map(has_hard), [true, false]);
    let has_new =
        |may| offered(Part::New, 0.0, may).iter().any(|it| is_new_fact(&model, it.0, it.1));
    assert_eq!([true, false].map(has_new), [true, false]);
}

#[test]
fn a_beginners_long_worksheet_is_filled_with_repeats() {
    let sheet = Trainer::worksheet(PlayerModel::default(), Seed(1), 100);
    assert_eq!(sheet.len(), 100);
    assert!(!sheet.iter().map(ToString::to_string).all_unique());
}

fn goal(name: &str, scoring: Scoring) -> TestGoal {
    TestGoal { name: name.into(), ask: preset(name).ask, scoring }
}

const TWO_MINUTES: Scoring = Scoring {
    seconds: Some(120.0),
    questions: None,
    seconds_per_question: None,
    penalty: 0.0,
    second_tries_score: true,
};

#[test]
fn with_a_goal_the_time_goes_where_most_seconds_are_lost() {
    let answer =
        |question: &Question| (true, if needs(question, Skill::Borrowing) { 9000 } else { 2000 });
    let (model, goal) = (after("zetamac", 300, answer), goal("zetamac", TWO_MINUTES));
    let test = Questions::new(&goal.ask, Seed(2), Source::Seeded).unwrap().take(1000).collect_vec();
    let score = 120_000.0 * 1000.0 / test.iter().map(|it| answer(it).1).sum::<u64>() as f64;
    let forecast = goal.forecast(&model);
    assert!((forecast.score / score - 1.0).abs() < 0.1, "{forecast:?} {score}");
    assert_eq!(forecast.best_gain.unwrap().0, Skill::Borrowing);

    let asked = play(&mut Trainer::new(model, Aim::Test(goal.into()), Seed(1)), 100, answer);
    let trained = asked.iter().filter(|(_, turn)| needs(&turn.question, Skill::Borrowing)).count();
    let usual = test[..100].iter().filter(|it| needs(it, Skill::Borrowing)).count();
    assert!(trained > 2 * usual, "{trained} {usual}");
}

#[test]
fn a_worksheet_is_at_the_players_level_and_seldom_repeats() {
    let grades = |model| {
        let sheet = Trainer::worksheet(model, Seed(1), 20);
        assert!(sheet.iter().unique_by(ToString::to_string).count() >= 17, "{sheet:?}");
        sheet.iter().map(|it| grade(&it.text(Notation::Ascii)).0).sum::<usize>() / 20
    };
    assert!(grades(PlayerModel::default()) <= 3);
    assert!(grades(after("zetamac", 100, |_| (true, 2000))) >= 7);
}
