//! What the model makes of players who answer by a fixed rule.
//!
//! A stored model is rebuilt only when `PlayerModel::VERSION` changes, so whoever changes one of the
//! model's figures here must raise that too.

use itertools::{Itertools, chain};
use jiff::ToSpan;

use crate::coach::model::Difficulty;
use crate::coach::model::tests::players::{DAY, turn};
use crate::coach::{PlayerModel, Skill, Turn};
use crate::engine::Seed;
use crate::questions::{Notation, Question, Questions, Source};
use crate::testing::{preset, question};

fn assert_snapshot(name: &str, lines: Vec<String>) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, lines.join("\n"));
    });
}

/// Right up to about a `level` of hardness, slow at dividing, and often wrong at the sevens.
fn answer(question: Question, number: usize, level: f64) -> Turn {
    let (difficulty, luck) = (Difficulty::of(&question), (number * 7 % 10) as f64);
    let is_seven = difficulty.skills.contains(&Skill::times_table(7));
    let is_missed = difficulty.hardness + luck / 4.0 + 2.0 * f64::from(is_seven) > level + 2.0;
    let pace = if question.text(Notation::Ascii).contains(" / ") { 2600.0 } else { 900.0 };
    turn(question, (difficulty.seconds * (pace + 40.0 * luck)) as u64, is_missed)
}

fn verdicts(model: &PlayerModel) -> impl Iterator<Item = String> {
    let facts = [Skill::fact(7, 8), Skill::fact(3, 4), Skill::sum(5, 8)];
    let skills = chain(Skill::all(), facts).filter(|&skill| model.has_started(skill));
    let lines = skills.map(|it| {
        let figures = [model.chance(it), model.trouble(it)];
        let due = if model.is_due(it) { ", due" } else { "" };
        let mastery = model.mastery(it, &model.needs());
        let (sign, words) = (mastery.sign(), mastery.id());
        format!("{sign} {it}: {words}{due}, {:.3}", figures.iter().format(" "))
    });
    lines.chain([format!("[{}]", model.needs().iter().map(|need| need.skill).join(", "))])
}

#[test]
fn each_kind_of_question_keeps_its_difficulty() {
    let others = "0 * 9;1 * 14;40 * 6;120 * 70;47 * 38;386 * 457;5 + 5;10 + 10;9 + 9;12 + 9;5 + 2 + 8;\
                  999 + 999;0.2 + 0.3;2, 3, 5, 7, [11];\"Half of 7\" = 3.5;7 * 8 | 54 | 56 | 63 | 48";
    let examples = Skill::all().filter(|skill| skill.table().is_none()).flat_map(Skill::examples);
    let lines = chain(examples, others.split(';').map(question)).map(|question| {
        let Difficulty { hardness, seconds, length, practises, .. } = Difficulty::of(&question);
        format!("{question}: {hardness:.2}, {seconds:.2} s, {length} {}", practises.iter().join(""))
    });
    assert_snapshot("difficulty", lines.collect());
}

#[test]
fn the_model_keeps_its_figures() {
    let mut model = PlayerModel::default();
    for (name, days) in
        [("tables", 0), ("starter", 0), ("zetamac", 1), ("tables", 4), ("tables", 20)]
    {
        let questions = Questions::new(&preset(name).ask, Seed(days), Source::Seeded).unwrap();
        let turns = questions.take(60).zip(0..).map(|(it, number)| answer(it, number, 5.5));
        model = model.after_round(DAY + (days as i64).days(), &turns.collect_vec());
    }
    let later = [20, 23].map(|days| model.clone().on(DAY + days.days()));
    let lines =
        chain([format!("version {}", PlayerModel::VERSION)], later.iter().flat_map(verdicts));
    assert_snapshot("model", lines.collect());
}
