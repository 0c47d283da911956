use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::choose::candidates;
use super::*;
use crate::engine::Seed;
use crate::questions::Notation::{Ascii, Typeset};
use crate::questions::{Question, Questions, Source};
use crate::testing::{PRESETS, TOPIC_PRESETS, preset, seeded};

/// The checks share no code with `Number` or the methods.
type Exact = num_rational::Ratio<i128>;

fn value_of(text: &str) -> Exact {
    let bare = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
    let whole = |digits: &str| digits.parse::<i128>().unwrap_or_else(|_| panic!("`{text}`"));
    match (bare.split_once('/'), bare.split_once('.')) {
        (Some((top, bottom)), _) => Exact::new(whole(top), whole(bottom)),
        (_, Some((_, places))) => {
            Exact::new(whole(&bare.replace('.', "")), 10_i128.pow(places.len() as u32))
        }
        _ => whole(bare).into(),
    }
}

/// The value of a step, which must be true and must read the same by the usual precedence.
fn checked(step: &str) -> Exact {
    let (expression, stated) = step.split_once(" = ").unwrap();
    let mut words = expression.split(' ');
    let (mut total, mut term) = (Exact::from(0), value_of(words.next().unwrap()));
    for (operator, operand) in words.tuples() {
        assert!(!operand.starts_with('-'), "{step}");
        assert!(operator != "/" || !operand.contains('/') || operand.starts_with('('), "{step}");
        let operand = value_of(operand);
        (total, term) = match operator {
            "+" => (total + term, operand),
            "-" => (total + term, -operand),
            "*" => (total, term * operand),
            "/" => (total, term / operand),
            _ => panic!("{step}"),
        };
    }
    assert_eq!(total + term, value_of(stated), "{step}");
    total + term
}

/// Checks that every step is true, and that the last gives the answer.
pub fn assert_true(question: &Question, how: &Explanation) {
    let last = how.steps(Ascii).iter().map(|step| checked(step)).collect_vec().pop();
    assert_eq!(last, Some(value_of(&question.answer_text())), "{question}: {}", how.name);
}

/// Checks the method that is chosen, and those that lost to it.
fn assert_sound(question: &Question) {
    for how in candidates(question).iter().chain([&explain(question)]) {
        assert_true(question, how);
    }
}

pub fn asked(name: &str, seed: u64) -> Questions {
    Questions::new(&preset(name).ask, Seed(seed), Source::Seeded).unwrap()
}

pub fn every_preset() -> impl Iterator<Item = &'static str> {
    PRESETS.into_iter().chain(TOPIC_PRESETS).chain(["tables-check", "hard-sequences", "fractions"])
}

pub fn typed(text: &str) -> Question {
    Question::typed(text).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn every_step_is_true_in_every_preset(seed: u64) {
        for it in every_preset().flat_map(|name| asked(name, seed).take(40)) { assert_sound(&it); }
    }

    #[test]
    fn every_step_is_true_for_whatever_is_typed(texts in prop::collection::vec(prop_oneof![
        "-?[0-9]{1,4}(\\.[0-9]{1,2}|/[0-9]{1,2})?( [-+*/] -?[0-9]{1,3}(\\.[0-9]|/[0-9])?){1,3}",
        "[0-9]{1,37} [-+*/] [0-9]{1,19}",
        "[1-9][059]{15,18} [-+*/] [1-9][059]{0,17}",
        "[0-9]{0,9}\\.[0-9]{1,14} [-+*/] [0-9]{1,9}(/[0-9]{1,9})?",
        "-?[0-9]{1,2}( [-+*/] [1-9]){20}",
        "(\\? [-+*/] [0-9.]{1,3}|[0-9.]{1,3} [-+*/] \\?) = -?[0-9]{1,3}",
        "[0-9]{1,3}% of [0-9]{1,4}|[0-9]{1,19}% of [0-9]{1,19}|[0-9]{1,19}\\^2",
        "(-?[0-4], ){3}-?[0-9]",
        "[-+*/x()?=%^,. 0-9]{0,9}|\\PC{0,9}",
    ], 150)) {
        for question in texts.iter().filter_map(|text| Question::typed(text).ok()) {
            assert_sound(&question);
        }
    }

    #[test]
    fn every_root_is_found(large in 0..3 * 10_i128.pow(18)) {
        for root in (0..130).chain([large]) {
            assert_sound(&typed(&format!("sqrt {}", root * root)));
        }
    }
}

#[test]
fn every_small_sum_has_a_method() {
    for (a, operator, b) in iproduct!(0..=25, "+-*/".chars(), 1..=25) {
        let question = typed(&format!("{a} {operator} {b}"));
        assert_sound(&question);
        assert_ne!(explain(&question).name, "On paper", "{question}");
    }
}

#[test]
fn the_method_suits_the_numbers() {
    for (text, plan, steps) in [
        ("47 + 38", "47 + 40 - 2", "47 + 40 = 87, 87 - 2 = 85"),
        ("9 * 7", "70 - 7", "7 × 10 = 70, 70 - 7 = 63"),
        ("48 * 25", "48 ÷ 4 × 100", "48 ÷ 4 = 12, 12 × 100 = 1200"),
        ("47 * 53", "50² - 3²", "50 × 50 = 2500, 3 × 3 = 9, 2500 - 9 = 2491"),
        ("16% of 25", "25% of 16", "25/100 = 1/4, 16 ÷ 4 = 4"),
        ("2 * 4", "4 + 4", "4 + 4 = 8"),
        ("70.8 - 22.9", "70.8 - 23 + 0.1", "70.8 - 23 = 47.8, 47.8 + 0.1 = 47.9"),
        ("7 * ? = 56", "56 ÷ 7", "56 ÷ 7 = 8"),
        (
            "15.01 / 7.9",
            "(1501 ÷ 79) ÷ 10",
            "15.01 × 100 = 1501, 7.9 × 10 = 79, 1600 ÷ 80 = 20, 9 × 9 = 81, 1501 ÷ 79 = 19, \
             19 ÷ 10 = 1.9",
        ),
    ] {
        let how = explain(&typed(text));
        assert_eq!([how.plan(Typeset).unwrap(), how.steps(Typeset).join(", ")], [plan, steps]);
    }
}

#[test]
fn each_example_here_and_in_the_manual_gets_its_method() {
    let examples = [
        ("Near double", "6 + 7", "6 + 6 + 1"),
        ("Split", "54 + 42", "54 + 40 + 2"),
        ("Keep doubling", "4 * 35", "35 × 2 × 2"),
        ("Times five", "5 * 44", "44 ÷ 2 × 10"),
        ("Times nine", "9 * 7", "70 - 7"),
        ("Quarter of a hundred", "48 * 25", "48 ÷ 4 × 100"),
        ("Set zeros aside", "60 * 70", "6 × 7 × 100"),
        ("Split and multiply", "6 * 43", "6 × 40 + 6 × 3"),
        ("Square ending in 5", "65^2", "6 × 7 × 100 + 5 × 5"),
        ("Square near a round number", "48^2", "46 × 50 + 2 × 2"),
        ("Think of multiplying", "56 / 8", "8 × ? = 56"),
        ("Scale up to ten", "135 / 5", "135 × 2 ÷ 10"),
        ("Shift the point", "15.01 / 7.9", "(1501 ÷ 79) ÷ 10"),
        ("Whole and a part", "1.05 * 240", "240 + 240 ÷ 20"),
        ("Fraction to decimal", "6 / 8", "6/8 = 3/4, 3/4 = 0.75"),
        ("Common denominator", "1/4 + 1/6", "3/12 + 2/12"),
        ("Turn and multiply", "3/4 / 3/8", "3/4 × 8/3"),
        ("Percent as a fraction", "25% of 108", "1/4 × 108"),
        ("Start from 10%", "15% of 40", "10% + 5%"),
        ("Start from 100%", "90% of 85", "100% - 10%"),
        ("Signs last", "-7 * 8", "7 × 8, below zero"),
        ("Cancel first", "2 + 12 - 12", "12 - 12 = 0, 2 + 0 = 2"),
        ("Change the order", "25 * 7 * 4", "25 × 4 × 7"),
        ("Undo it", "7 * ? = 56", "56 ÷ 7"),
        ("Equal gaps", "3, 7, 11, 15", "add 4 each time"),
        ("Changing gaps", "1, 4, 9, 16", "the gap changes by 2 each time"),
    ];
    let rows = include_str!("../../../docs/methods.md").lines().filter_map(|line| {
        let [_, name, text, way, _] = line.split('|').map(str::trim).collect_array()?;
        Some((name, text.strip_prefix('`')?.strip_suffix('`')?, way))
    });
    let rows = rows.chain(examples).collect_vec();
    for &(name, text, way) in &rows {
        let how = explain(&typed(text));
        let shown = how.plan(Typeset).unwrap_or_else(|| how.steps(Typeset).join(", "));
        assert_eq!((how.name, &*shown), (name, way), "{text}");
    }
    assert!(rows.iter().map(|(name, ..)| name).unique().count() > examples.len());
}
