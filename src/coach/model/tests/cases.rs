//! What is made of particular histories.

use itertools::Itertools;
use jiff::ToSpan;

use super::players::{DAY, Flaw, FlawedPlayer, model_of, round, turn};
use crate::coach::model::Difficulty;
use crate::coach::{Mastery, PlayerModel, Skill, SkillStatus, Turn};
use crate::engine::Seed;
use crate::questions::{QuestionRules, Questions, Source};
use crate::settings::Settings;
use crate::testing::{changes, preset, question, skill};

const SEVEN_EIGHTS: Skill = Skill::Fact(7, 8);

fn play(flaws: &[(Skill, Flaw)], ask: &QuestionRules, count: usize) -> Vec<Turn> {
    FlawedPlayer::new(1, flaws)
        .play(Questions::new(ask, Seed(1), Source::Seeded).unwrap().take(count))
}

/// `count` quick right answers from the `tables`.
fn perfect(tables: &str, count: usize) -> Vec<Turn> {
    let ask = preset("tables").ask.with(&changes(&format!("tables = {tables}"))).unwrap();
    let questions = Questions::new(&ask, Seed(1), Source::Seeded).unwrap().take(count);
    questions.map(|question| super::players::turn(question, 1800, false)).collect()
}

/// One answer to `text` for each of `marks`, where `x` is a miss.
fn answers(text: &str, marks: &str) -> Vec<Turn> {
    round(&marks.chars().map(|mark| (text, 2000, mark == 'x')).collect_vec())
}

impl PlayerModel {
    fn verdict(&self, skill: Skill) -> Mastery {
        self.mastery(skill, &self.needs())
    }
}

#[test]
fn a_new_player_has_started_nothing_and_has_a_chance_at_everything() {
    let model = PlayerModel::default();
    for skill in Skill::all().chain(Skill::table_facts()) {
        assert_eq!(model.verdict(skill), Mastery::NotStarted);
        assert!((0.01..1.0).contains(&model.chance(skill)), "{skill}");
    }
    assert!(model.chance(Skill::fact(2, 3)) > model.chance(SEVEN_EIGHTS));
    assert_eq!(model.weak(), []);
}

#[test]
fn a_fact_is_judged_by_its_latest_answers() {
    let mastery =
        |marks| model_of(&[perfect("[2, 3]", 24), answers("7 * 8", marks)]).verdict(SEVEN_EIGHTS);
    assert_eq!(
        ["", ".", "...", "xxx", "xxx...", "xx.........", ".......xxxx"].map(|it| mastery(it).id()),
        ["not started", "learning", "fluent", "needs work", "learning", "fluent", "needs work"]
    );
}

#[test]
fn missing_two_in_five_of_everything_needs_work() {
    let model =
        model_of(&[play(&[(skill("multiplying"), Flaw::Wrong(0.42))], &preset("tables").ask, 200)]);
    assert!(!model.weak().is_empty());
    assert!(
        (0.45..0.75).contains(&model.chance(skill("multiplying"))),
        "{}",
        model.chance(skill("multiplying"))
    );
}

#[test]
fn the_fives_say_nothing_about_having_studied_the_nines() {
    let model = model_of(&[perfect("[2, 5, 10]", 360)]);
    let tables =
        (2..=12).filter(|&table| model.verdict(Skill::times_table(table)) != Mastery::NotStarted);
    assert_eq!(tables.collect_vec(), [2, 5, 10]);
    assert_eq!(model.verdict(Skill::fact(5, 9)), Mastery::Fluent);
}

#[test]
fn a_verdict_agrees_with_the_course() {
    let mut model = PlayerModel::default();
    for turn in play(&[(skill("borrowing"), Flaw::Wrong(0.5))], &preset("zetamac").ask, 200) {
        model.learn(&turn);
        for skill in model.course().with_status(SkillStatus::Learning) {
            assert_eq!(model.mastery(skill, &[]), Mastery::Learning, "{skill}");
        }
        assert_eq!(model.secure(&[]), model.course().with_status(SkillStatus::Secure));
    }
    let begun = model_of(&[round(&["2 + 3", "4 + 1", "5 + 2"].map(|it| (it, 7000, false)))]);
    assert_eq!(begun.verdict(Skill::FIRST), Mastery::Learning);
}

#[test]
fn one_right_answer_is_enough_for_a_fact_of_a_secure_table() {
    let model = model_of(&[perfect("[2]", 40), answers("7 * 8", ".")]);
    assert_eq!(model.verdict(SEVEN_EIGHTS), Mastery::Learning);
    let sevens = (2..=12).flat_map(|by| answers(&format!("7 * {by}"), "."));
    assert_eq!(model_of(&[sevens.collect()]).verdict(SEVEN_EIGHTS), Mastery::Fluent);
}

#[test]
fn a_fact_that_was_cheered_is_not_secure_while_it_is_being_missed() {
    let verdict = |marks| model_of(&[answers("7 * 8", marks)]).mastery(SEVEN_EIGHTS, &[]);
    assert_eq!(["x....", "x....xx"].map(verdict), [Mastery::Fluent, Mastery::Learning]);
}

#[test]
fn a_mended_skill_is_no_longer_named() {
    for flaw in [Flaw::Wrong(0.7), Flaw::Slow(2.5)] {
        let ask = preset("tables").ask;
        let before = play(&[(Skill::times_table(7), flaw)], &ask, 288);
        assert_eq!(model_of(std::slice::from_ref(&before)).weak(), [Skill::times_table(7)]);
        assert_eq!(model_of(&[before, play(&[], &ask, 288)]).weak(), []);
    }
}

#[test]
fn what_was_learnt_fades_with_days_away_and_more_slowly_once_it_has_lasted() {
    let once = model_of(&[answers("7 * 8", "x....")]);
    let chance =
        |model: &PlayerModel, days: i64| model.clone().on(DAY + days.days()).chance(SEVEN_EIGHTS);
    assert!([0, 1, 7, 60, 1000].map(|days| chance(&once, days)).is_sorted_by(|a, b| a > b));

    let review = |model: PlayerModel, days: i64| {
        model.after_round(DAY + days.days(), &answers("7 * 8", "."))
    };
    let spaced = [1, 4, 11].into_iter().fold(once.clone(), review);
    let crammed = [11, 11, 11].into_iter().fold(once, review);
    let loss = |model| chance(model, 11) - chance(model, 18);
    assert!(loss(&spaced) < loss(&crammed));
}

#[test]
fn a_fact_comes_back_after_growing_gaps() {
    let (mut model, mut asked_on) = (model_of(&[answers("7 * 8", "x.")]), Vec::new());
    for days in 0..60 {
        let today = DAY + days.days();
        if model.clone().on(today).is_due(SEVEN_EIGHTS) {
            asked_on.push(days);
            // It is forgotten on day 25, and put right the same day.
            model =
                model.after_round(today, &answers("7 * 8", if days == 25 { "x." } else { "." }));
        }
    }
    assert_eq!(asked_on, [1, 4, 11, 25, 26, 29, 36, 50]);
}

#[test]
fn it_learns_how_long_a_player_takes() {
    let seconds = |millis| {
        let model = model_of(&[round(&[("6 * 7", millis, false); 10])]);
        model.predict(&Difficulty::of(&question("6 * 7"))).seconds
    };
    assert!((0.8..1.0).contains(&seconds(900)) && (7.0..8.5).contains(&seconds(8000)));
    assert_eq!(seconds(0), Difficulty::of(&question("6 * 7")).seconds);
}

#[test]
fn the_ones_table_says_nothing_of_the_others() {
    let table = |table: u8, missed: bool| {
        let answer = |by: u8| {
            turn(question(&format!("{table} * {by}")), 3000, missed && by.is_multiple_of(2))
        };
        (2..=12).cycle().take(22).map(answer).collect::<Vec<_>>()
    };
    let before = model_of(&[table(7, true)]);
    let after = before.clone().after_round(DAY + 1.day(), &table(1, false));
    let sevens = Skill::times_table(7);
    assert!(after.chance(sevens) < before.chance(sevens) + 0.02);
    assert_eq!(after.verdict(sevens), Mastery::NeedsWork);
}

#[test]
fn two_careless_misses_by_a_strong_player_need_no_work() {
    let careless = [true, true, false, false, false].map(|missed| ("2 + 3", 1000, missed));
    let model = model_of(&[perfect("[7, 8, 9]", 100), round(&careless)]);
    assert_eq!(model.verdict(skill("sums within 10")), Mastery::Learning);
}

#[test]
fn misses_at_long_questions_are_not_put_down_to_the_ones_table() {
    let long = (2..=12).map(|by| turn(question(&format!("9 - {by} * 1")), 9000, true));
    let model = model_of(&[perfect("[7, 8]", 40), long.collect()]);
    assert!(!model.weak().is_empty() && !model.weak().contains(&Skill::times_table(1)));
}

#[test]
fn the_longest_wait_for_a_fact_is_sixty_days() {
    let on = |days: i64| DAY + days.days();
    let right = round(&[("7 * 8", 2000, false)]);
    let model = (0..9).fold(PlayerModel::default(), |it, n| it.after_round(on(60 * n), &right));
    let is_due = |days: i64| model.clone().on(on(480 + days)).is_due(SEVEN_EIGHTS);
    assert_eq!([59, 60].map(is_due), [false, true]);
}
