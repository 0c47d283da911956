//! A true step may still be one that nobody would take. These tests hold what makes it sensible.

use itertools::{Itertools, iproduct};

use super::tests::{asked, assert_true, every_preset, typed};
use super::*;
use crate::engine::Seed;
use crate::games::sprint::Rules;
use crate::questions::Notation::{Ascii, Typeset};
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Form, Number, Prompt, Question, Questions, Source};
use crate::testing::{number, question, rules};

const QUESTIONS: usize = 200;

/// The [`hardness`] of `1 ÷ 2 = 0.5`. Nothing is gained by comparing steps that are this easy.
const EASIEST_FACT: usize = 4;

/// Questions from every preset, from the defaults, and longer chains of all four operations.
fn sample() -> impl Iterator<Item = Question> {
    let chains = ["", "operators = 3\noperations = '+-*/'", "operators = 6\noperations = '+-*/'"];
    let chains = chains.into_iter().map(|changes| {
        Questions::new(&rules::<Rules>(changes).ask, Seed(3), Source::Seeded).unwrap()
    });
    every_preset().map(|name| asked(name, 3)).chain(chains).flat_map(|all| all.take(QUESTIONS))
}

/// The numbers that `question` shows, and its answer.
fn numbers_of(question: &Question) -> Vec<Number> {
    let shown = match question.prompt() {
        Prompt::Written(sum) if let Some(both) = sum.rate_and_amount() => vec![both.0, both.1],
        Prompt::Sequence(run) => run.terms().to_vec(),
        Prompt::Conversion(conversion) => vec![conversion.value()],
        Prompt::Equation(_) | Prompt::Blank(..) | Prompt::Written(_) | Prompt::Text(_) => {
            question.equation().operands().to_vec()
        }
    };
    [shown, vec![question.equation().value()]].concat()
}

#[test]
fn a_step_goes_below_zero_or_into_a_fraction_only_if_the_question_does() {
    let mut faults = Vec::new();
    for question in sample() {
        let (given, how) = (numbers_of(&question), explain(&question));
        let needs_negatives = given.iter().any(|number| number.is_negative());
        let needs_fractions = given.iter().any(|number| number.as_whole().is_none());
        let is_needless = |step: Calculation| {
            (step.has_negative() && !needs_negatives) || (!step.is_whole() && !needs_fractions)
        };
        if how.calculations().any(is_needless) {
            faults.push(format!("{question}: {}", how.steps(Ascii).join(", ")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// How hard a calculation is on paper, by a measure other than the one that chooses the method: its
/// digits other than zero, its carries or borrows, and its table facts, twice if they carry.
/// Doubling counts the same however it is written, and times ten as copying the digits.
fn hardness(step: Calculation) -> usize {
    let numbers = step.numbers().map(Number::abs);
    let places = numbers.iter().filter_map(|number| number.places()).max().unwrap_or(0);
    let [a, b, c] = numbers.map(|number| number.digits(places).unwrap());
    let digits = |n: i128| n.to_string().bytes().map(|byte| byte - b'0').collect_vec();
    let not_zero = |n: i128| digits(n).into_iter().filter(|&digit| digit > 0).collect_vec();
    let carries = |x: i128, y: i128| {
        (1..9).map(|power| 10_i128.pow(power)).filter(|unit| x % unit + y % unit >= *unit).count()
    };
    let (x, y) = if step.operator.is_reverse() { (b, c) } else { (a, b) };
    let work = match (&not_zero(x)[..], &not_zero(y)[..]) {
        _ if step.operator == Add && a == b => {
            return not_zero(a).len() + 1 + not_zero(c).len() + carries(a, a);
        }
        _ if !step.operator.binds_tightly() => {
            let [small, middle, _] = [a, b, c].into_iter().sorted().collect_array().unwrap();
            carries(small, middle)
        }
        ([1], copied) | (copied, [1]) => return copied.len(),
        ([2], _) => carries(y, y),
        (_, [2]) => carries(x, x),
        (xs, ys) => iproduct!(xs, ys).map(|(x, y)| 1 + usize::from(x * y >= 10)).sum(),
    };
    [a, b, c].into_iter().flat_map(not_zero).count() + work
}

#[test]
fn no_step_is_harder_than_its_question() {
    let is_a_calculation = |question: &Question| {
        !matches!(question.prompt(), Prompt::Sequence(_) | Prompt::Conversion(_))
    };
    let mut faults = Vec::new();
    for question in sample().filter(is_a_calculation) {
        let (how, equation) = (explain(&question), question.equation());
        let is_harder = if equation.form() == Form::Fraction {
            // On paper, tops and bottoms are multiplied with no cancelling.
            let sizes = Calculation::all_of(&question.working(), Form::Fraction)[0].numbers();
            let [left, right, _] = sizes.map(|it| digits::top_and_bottom(it.abs()).unwrap());
            let largest = (left.0 + left.1) * (right.0 + right.1);
            how.steps.iter().flat_map(WorkedStep::fractions).any(|(a, b)| a.max(b) > largest)
        } else {
            let on_paper = match question.prompt().as_written().and_then(|it| it.rate_and_amount())
            {
                Some((rate, amount)) => {
                    let product = Calculation::new(rate, Multiply, amount).unwrap();
                    vec![product, Calculation::new(product.value, Divide, 100).unwrap()]
                }
                None => Calculation::all_of(equation, Form::Decimal),
            };
            let whole = on_paper.into_iter().map(hardness).sum::<usize>().max(EASIEST_FACT);
            how.calculations().any(|step| hardness(step) > whole)
        };
        if is_harder {
            faults.push(format!("{question}: {}", how.steps(Ascii).join(", ")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_quick_person_takes_the_short_way() {
    for (text, steps) in [
        ("2 + 12 - 12", "12 - 12 = 0, 2 + 0 = 2"),
        ("5 + -5 + 3", "5 + (-5) = 0, 3 + 0 = 3"),
        ("7 * 8 + 3 - 8 * 7", "7 × 8 - 8 × 7 = 0, 3 + 0 = 3"),
        ("17 * 8 / 8", "8 ÷ 8 = 1, 17 × 1 = 17"),
        ("17 * 8 * 0", "17 × 8 × 0 = 0"),
        ("6 / 4 * 2", "6 × 2 = 12, 12 ÷ 4 = 3"),
        ("3 - 6 + 10", "3 + 10 = 13, 13 - 6 = 7"),
        ("37.5% of 240", "0.375 = 3/8, 240 ÷ 8 = 30, 30 × 3 = 90"),
        ("12.5 * 64", "12.5 = 100/8, 64 ÷ 8 = 8, 8 × 100 = 800"),
        ("60% of 175", "60/100 = 3/5, 175 ÷ 5 = 35, 35 × 3 = 105"),
        ("120% of 195", "120/100 = 6/5, 195 ÷ 5 = 39, 39 × 6 = 234"),
        ("6/8", "6/8 = 3/4, 3/4 = 0.75"),
        ("47 / 4", "44 ÷ 4 = 11, 3/4 = 0.75, 11 + 0.75 = 11.75"),
        ("1.05 * 240", "240 ÷ 20 = 12, 240 + 12 = 252"),
        ("0.99 * 46", "46 ÷ 100 = 0.46, 46 - 0.46 = 45.54"),
        ("812 - 478", "812 - 500 = 312, 312 + 22 = 334"),
        ("-(3 + 4) + 1", "3 + 4 = 7, (-7) + 1 = -6"),
        ("939 + 817", "939 + 800 = 1739, 1739 + 17 = 1756"),
        ("747 + 689", "747 + 700 = 1447, 1447 - 11 = 1436"),
        ("47.5 + 4.49", "47.5 + 4 = 51.5, 51.5 + 0.4 = 51.9, 51.9 + 0.09 = 51.99"),
        ("9.61 + 38.4", "38.4 + 9 = 47.4, 47.4 + 0.6 = 48, 48 + 0.01 = 48.01"),
        ("821 + 517", "821 + 500 = 1321, 1321 + 17 = 1338"),
        ("45 / ? = 0.9", "45 × 10 = 450, 0.9 × 10 = 9, 450 ÷ 9 = 50, 45 ÷ 0.9 = 50"),
        ("73.88 - 4.98", "73.88 - 5 = 68.88, 68.88 + 0.02 = 68.9"),
        ("194 - 96", "194 - 100 = 94, 94 + 4 = 98"),
        ("9.9 * 3", "3 × 10 = 30, 3 ÷ 10 = 0.3, 30 - 0.3 = 29.7"),
        ("59 - 56", "56 + 3 = 59, 59 - 56 = 3"),
        ("96 + 60", "90 + 60 = 150, 150 + 6 = 156"),
        ("10 * 68", "68 × 10 = 680"),
    ] {
        assert_eq!(explain(&typed(text)).steps(Typeset).join(", "), steps, "{text}");
    }
}

#[test]
fn a_lesson_asks_its_own_steps() {
    for (method, text, steps) in [
        ("count on", "2 + 3", "3 + 1 = ?, 4 + 1 = ?"),
        ("count back", "7 - 2", "7 - 1 = ?, 6 - 1 = ?"),
        ("think of adding", "9 - 6", "6 + ? = 9, 9 - 6 = ?"),
        ("think of adding", "6 + [3]", "9 - 6 = ?"),
        ("Make-Ten", "7 + 8", "8 + 2 = ?, 10 + 5 = ?"),
        ("count up", "8 + [7]", "8 + ? = 10, 10 + ? = 15, 2 + 5 = ?"),
        ("tens then ones", "47 + 38", "40 + 30 = ?, 7 + 8 = ?, 70 + 15 = ?"),
        ("split and bridge", "52 - 27", "52 - 20 = ?, 32 - 2 = ?, 30 - 5 = ?"),
        ("count the groups", "5 * 3", "5 + 5 = ?, 10 + 5 = ?"),
        ("count the groups", "5 * 7", "5 × 5 = ?, 25 + 5 = ?, 30 + 5 = ?"),
        ("from a neighbour", "6 * 7", "7 × 5 = ?, 35 + 7 = ?"),
        ("divide in chunks", "56 / 8", "8 × 5 = ?, 56 - 40 = ?, 16 ÷ 8 = ?, 5 + 2 = ?"),
        ("through zero", "5 - 12", "5 - 5 = ?, 12 - 5 = ?, 0 - 7 = ?"),
        ("start from 10%", "20% of 80", "80 ÷ 10 = ?, 8 × 2 = ?"),
        ("make ten", "1/2 + 1/3", "1/2 = ?/6, 1/3 = ?/6, 3/6 + 2/6 = ?"),
    ] {
        let taught = Taught { methods: vec![method.parse().unwrap()], ..Taught::default() };
        let how = explain_as_taught(&question(text), &taught);
        assert_eq!(how.steps.iter().map(|step| step.asked(Typeset)).join(", "), steps, "{text}");
    }
    let refusal = "make tin".parse::<Method>().unwrap_err().to_string();
    assert!(refusal.contains("`make tin`") && refusal.contains("make ten"), "{refusal}");
}

#[test]
fn every_taught_method_is_true_wherever_it_is_used() {
    let sample = sample().step_by(20).collect_vec();
    for method in Method::all() {
        assert!(
            include_str!("../../../docs/methods.md").contains(&format!("`{method}`")),
            "{method}"
        );
        assert_eq!(method.to_string().parse(), Ok(method));
        for question in &sample {
            let taught = Taught { methods: vec![method], ..Taught::default() };
            assert_true(question, &explain_as_taught(question, &taught));
        }
    }
}

#[test]
fn no_step_uses_an_operation_that_has_not_been_taught() {
    for operators in [vec![Add], vec![Add, Subtract], vec![Add, Subtract, Multiply]] {
        let taught = Taught { methods: Vec::new(), operators: operators.clone() };
        for question in sample().step_by(5) {
            let how = explain_as_taught(&question, &taught);
            assert!(!how.steps.is_empty(), "{question}");
            if !question.prompt().is_equation_or_square() {
                continue;
            }
            let known = [&operators, question.equation().operators()].concat();
            assert!(how.calculations().all(|step| known.contains(&step.operator)), "{question}");
        }
    }
    let only_times = Taught { methods: Vec::new(), operators: vec![Multiply] };
    let how = explain_as_taught(&question("[7] * 8"), &only_times);
    assert_eq!(how.steps[0].asked(Typeset), "? × 8 = 56");
}

#[test]
fn a_last_digit_or_a_rough_size_rules_choices_out() {
    for (text, expected) in [
        (
            "68 * 23 | 1564 | 1562 | 2574 | 894",
            "8 × 3 = 24, so it ends in 4, which rules out 1562. \
             It is near 70 × 20 = 1400, which rules out 894 and 2574. That leaves 1564.",
        ),
        (
            "0.18 / 0.3 | 0.06 | 0.6 | 6 | 0.7",
            "3 × its last digit must end in 8, which rules out 0.7. \
             It is near 0.18 ÷ 0.3 = 0.6, which rules out 0.06 and 6. That leaves 0.6.",
        ),
        (
            "347 + 286 | 633 | 643 | 634 | 644",
            "7 + 6 = 13, so it ends in 3, which rules out 634 and 644. \
             47 + 86 = 133, so it ends in 33, which rules out 643. That leaves 633.",
        ),
        (
            "sqrt(169) | 13 | 17 | 12 | 14",
            "Its last digit, squared, must end in 9, which rules out 12 and 14. That leaves 13 and 17.",
        ),
        ("7 * 8 | 54 | 56 | 63 | 48", ""),
        ("68 * 23", ""),
    ] {
        assert_eq!(rule_out_choices(&question(text), Typeset).join(" "), expected);
    }
}

#[test]
fn the_answer_is_among_the_choices_that_are_left() {
    let mut narrowed = 0;
    for question in asked("80in8", 1).take(QUESTIONS) {
        let sentences = rule_out_choices(&question, Ascii).join(" ");
        if let Some((_, left)) = sentences.split_once("That leaves ") {
            let words = left.trim_end_matches('.').split([',', ' ']);
            let mut left = words.filter(|word| !["", "and"].contains(word)).map(number);
            assert!(left.contains(&question.answer()), "{question}: {sentences}");
            narrowed += 1;
        }
    }
    assert!(narrowed * 4 > QUESTIONS * 3, "{narrowed}");
}

#[test]
fn a_written_sums_method_names_only_what_the_sum_has() {
    let names = ["2^3 + 1", "√9 + 1", "- -3 + 1"].map(|text| explain(&typed(text)).name);
    assert_eq!(names, ["Powers and roots first", "Powers and roots first", "One part at a time"]);
}
