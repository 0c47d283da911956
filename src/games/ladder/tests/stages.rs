//! Each built-in stage is sound, lasting, and asks what its card teaches.

use itertools::Itertools;

use super::{fresh, stage};
use crate::engine::Seed;
use crate::games::ladder::lesson::truth;
use crate::games::ladder::{Lesson, Stage, StageLength};
use crate::games::{AnyRules, GameKind};
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Form, Notation, Question, Questions, Source, Topic};
use crate::settings::{Settings, Value};
use crate::testing::{changes, preset, question};

pub fn stages() -> impl Iterator<Item = Stage> {
    fresh().rungs.into_iter().map(|rung| rung.stage)
}

/// A round's worth.
pub fn asked(stage: &Stage, seed: u64) -> Vec<Question> {
    let count = match stage.goal.length {
        StageLength::Questions(count) => count,
        StageLength::Waves(count) => 8 * count,
    };
    let questions = Questions::new(stage.rules.questions().unwrap(), Seed(seed), Source::Seeded);
    questions.unwrap().take(count).collect()
}

/// Whether `question` is of the sort that the stage `id` is about. It is worked out from the
/// digits, and not by the settings that are under test.
fn is_about(id: &str, question: &Question) -> bool {
    let equation = question.equation();
    let (operands, operators, form) = (equation.operands(), equation.operators(), equation.form());
    let whole = |index: usize| operands.get(index).and_then(|it| it.as_whole()).unwrap_or_default();
    let (a, b, c, operator) = (whole(0), whole(1), whole(2), operators[0]);
    let (value, topic) =
        (equation.value().as_whole().unwrap_or_default(), question.prompt().topic());
    let within = |low, high| [a, b, value].iter().all(|number| (low..=high).contains(number));
    let is_sum = operators == [Add] || operators == [Subtract];
    let tens = if operator == Add { a / 10 + b / 10 } else { a / 10 - b / 10 };
    let regroups = value / 10 != tens || (operator == Add && tens >= 10);
    let two_digits = is_sum && a > 10 && b > 10 && a < 100 && value > 0;
    let times = |tables: &[i128]| operator == Multiply && tables.contains(&a) && b <= 12;
    let over = |tables: &[i128]| operator == Divide && tables.contains(&b) && value <= 12;
    let two_by_one = |large| (13..100).contains(&large) && (3..10).contains(&b);
    let is_alike = operands.iter().map(|it| it.denominator()).all_equal();
    let all = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    match id {
        "first-sums" => operator == Add && within(1, 10),
        "take-away" => operator == Subtract && within(1, 10),
        "bonds-10" => operator == Add && value == 10 && question.has_blank(),
        "bonds-boss" => is_sum && within(0, 10),
        "teens" => is_sum && a > 10 && (10..20).contains(&value),
        "over-ten" => operator == Add && a < 10 && b < 10 && value > 10,
        "back-over-ten" => operator == Subtract && (11..20).contains(&a) && value < 10,
        "within-20-storm" | "within-20-boss" => is_sum && within(1, 20),
        "tens-and-ones" => two_digits && !regroups && value < 100,
        "carrying" => two_digits && regroups && operator == Add,
        "borrowing" => two_digits && regroups && operator == Subtract,
        "carrying-boss" => two_digits && regroups,
        "tables-2-5-10" => times(&[2, 5, 10]),
        "tables-3-4" => times(&[3, 4]),
        "tables-9-11-12" => times(&[9, 11, 12]),
        "tables-6-7-8" => times(&[6, 7, 8]),
        "tables-storm" | "tables-boss" | "tables-check" => times(&all),
        "sharing" => over(&[2, 3, 4, 5, 10]),
        "dividing" => over(&[6, 7, 8, 9, 12]),
        "division-boss" => over(&all),
        "two-by-one" => operator == Multiply && two_by_one(a),
        "chunking" => operator == Divide && two_by_one(value),
        "two-by-one-boss" => !is_sum && two_by_one(if operator == Divide { value } else { a }),
        "precedence" => operators == [Add, Multiply] && value != (a + b) * c,
        "below-zero" => is_sum && a.min(value) < 0,
        "signs" => !is_sum && b < 0,
        "precedence-boss" => operators[1] == Multiply && operator != Multiply && c > 1,
        "squares" => topic == Topic::Squares,
        "roots" => topic == Topic::Roots,
        "squares-boss" => [Topic::Squares, Topic::Roots].contains(&topic) && a > 10,
        "decimal-sums" => form == Form::Decimal && is_sum,
        "decimal-products" => form == Form::Decimal && operator == Multiply,
        "decimal-storm" => form == Form::Decimal && operator == Divide,
        "decimals-boss" => form == Form::Decimal,
        "like-fractions" => form == Form::Fraction && is_sum && is_alike,
        "unlike-fractions" => form == Form::Fraction && is_sum && !is_alike,
        "fraction-products" => form == Form::Fraction && !is_sum,
        "percentages" => topic == Topic::Percentages,
        "fractions-boss" => form == Form::Fraction || topic == Topic::Percentages,
        "four-operations" | "tests-storm" => form == Form::Integer && within(2, 1200),
        "80-in-8" => operators.len() == 1,
        _ => false,
    }
}

#[test]
fn every_stage_asks_its_idea_and_nothing_twice() {
    for stage in stages() {
        stage.check().unwrap();
        let id = stage.id.word();
        assert!(is_about(id, stage.lesson.example.as_ref().unwrap()), "the example of {id}");
        for seed in 0..if id == "80-in-8" { 1 } else { 12 } {
            let asked = asked(&stage, seed);
            assert!(asked.iter().map(|it| it.prompt().unblanked()).all_unique(), "{id}");
            for question in asked.iter() {
                assert!(is_about(id, question), "{id}: {question}");
            }
        }
    }
}

#[test]
fn ids_and_rules_never_change() {
    let lines = stages().map(|stage| format!("{}: {}", stage.id, stage.rules.key()));
    insta::assert_snapshot!(lines.format("\n").to_string());
}

#[test]
fn only_a_storm_or_a_timed_test_hurries_the_player() {
    for stage in stages().filter(|stage| !stage.is_optional()) {
        let AnyRules::Sprint(rules) = &stage.rules else { panic!("{}", stage.id) };
        let is_timed = rules.seconds.or(rules.question_seconds).is_some();
        assert_eq!(is_timed, ["tables-check", "80-in-8"].contains(&stage.id.word()));
        assert!(rules.hints && rules.skip && rules.ask.no_repeats, "{}", stage.id);
    }
    assert!(stages().all(|stage| !(stage.is_boss && stage.is_optional())));
}

#[test]
fn the_last_boss_is_the_real_test() {
    let real = preset("80in8").with(&changes("no_repeats = true\nskip = true\nhints = true"));
    let differing = stage("80-in-8").rules.changes_from(&AnyRules::Sprint(real.unwrap().into()));
    assert_eq!(differing, Vec::<(_, Value)>::new());
}

#[test]
fn every_card_is_true_and_fits_a_small_screen() {
    for stage in stages() {
        let example = stage.lesson.worked_example(Notation::Typeset);
        assert!(stage.lesson.steps.iter().all(|step| truth(step) == Some(true)), "{}", stage.id);
        assert!((2..=6).contains(&example.len()), "{example:?}");
        assert!((1..=90).contains(&stage.lesson.idea.len()), "{}", stage.id);
        assert!(example.iter().all(|line| line.chars().count() <= 30), "{}", stage.id);
        assert!(stage.name.len().max(stage.world.len()) <= 20, "{}", stage.id);
    }
    assert!(stages().map(|stage| stage.name).all_unique());
    let example = stage("tables-9-11-12").lesson.worked_example(Notation::Typeset);
    assert_eq!(example, ["9 × 7", "7 × 10 = 70", "70 - 7 = 63", "9 × 7 = 63"]);
}

#[test]
fn an_example_with_no_steps_is_worked_by_the_coach() {
    let lesson = Lesson { example: Some(question("6 * 47")), ..Lesson::default() };
    let lines = lesson.worked_example(Notation::Ascii);
    assert!(lines.len() > 2, "{lines:?}");
    assert_eq!((&*lines[0], &*lines[lines.len() - 1]), ("6 * 47", "6 * 47 = 282"));
}

#[test]
fn a_stage_knows_its_game() {
    assert_eq!(stage("tables-storm").game(), GameKind::Storm);
}

#[test]
fn a_step_with_one_side_is_neither_true_nor_false() {
    assert_eq!(truth("8 + 5"), None);
}
