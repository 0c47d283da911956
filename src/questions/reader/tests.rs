use itertools::Itertools;
use proptest::prelude::*;

use super::error::{MAX_CHARACTERS, MAX_NESTING};
use super::*;
use crate::engine::Seed;
use crate::games::sprint::Rules;
use crate::questions::Notation::{Ascii, Typeset};
use crate::questions::evaluate::NoValue;
use crate::questions::{Question, Questions, Source};
use crate::testing::{number, preset, rules, seeded};

fn answer(text: &str) -> String {
    Question::typed(text).map_or_else(|why| why.to_string(), |question| question.answer_text())
}

#[test]
fn sums_are_worked_as_people_write_them() {
    for (text, expected) in [
        ("(3 + 4) × 2", "14"),
        ("( 76.0 - 25.0 )", "51"),
        ("( ( 4.0 + 5.0 ) * [ 3.0 - {2 - 1} ] )", "18"),
        ("2(3 + 4)", "14"),
        ("12 ÷ -6/2", "-4"),
        ("12 ÷ 6/2", "4"),
        ("3 * 4 = 2 * 6", "12"),
        ("123,456 + 1", "123457"),
        ("12. - 3", "9"),
        ("0.5 as a percent", "50"),
        ("37 * ? = 7.03, ?", "0.19"),
        ("(1 + 2)(3 + 4)", "21"),
        ("-(3 + 4) + 1", "-6"),
        ("1,000 - 1", "999"),
        ("1,234,567.5 + 0,125", "1234567.625"),
        ("1,00,000 - 1", "99999"),
        ("1.000 + 1", "2"),
        ("1'000 + 1 000", "2000"),
        ("12 : 4", "3"),
        ("3 · 4 ⋅ 2 ✕ 2", "48"),
        ("10 — 3 – 2 − 1", "4"),
        ("1/2 of 10", "5"),
        ("10/2 of 4", "20"),
        ("15% x 60", "9"),
        ("37.5% of 240", "90"),
        ("10% + 20%", "0.3"),
        ("3² + 10", "19"),
        ("2^5", "32"),
        ("2¹⁰", "1024"),
        ("10⁻²", "0.01"),
        ("8^(2/3)", "4"),
        ("5 - 3^2", "-4"),
        ("-2^3", "-8"),
        ("√16 + 9", "13"),
        ("2√(9 + 16)", "10"),
        ("√0.25", "0.5"),
        ("∛-27", "-3"),
        ("¾ + ½", "5/4"),
        ("1¾ × 4", "7"),
        ("2 1/2 - 1 ¼", "5/4"),
        ("7 + □ = 10", "3"),
        ("7 + __ = 10", "3"),
        ("( ) x 4 = 12", "3"),
        ("? = 6 + 7", "13"),
        ("? - 18/9 = 31", "33"),
        ("7 + 5 = ? + 4", "8"),
        ("(? + 3) × 2 = 14", "4"),
        ("?% of 50 = 10", "20"),
        ("3/4 = ?%", "75"),
        ("√? = 7", "49"),
        ("7 + 3 = ______", "10"),
        ("? / 78 = 9, ? =", "702"),
        ("12. 7 * 8 = ______    a) 54   b) 56   c) 5   d) 6", "56"),
        ("2. 7 * ? = 56, ? = 8  (missed, 0.50 s)", "8"),
        ("b) What is 7 x 8?", "56"),
        ("١٢ ÷ ٤", "3"),
        ("3/8 as a percentage", "37.5"),
        ("35% as a fraction", "7/20"),
        ("1 1/4 as a decimal", "1.25"),
    ] {
        assert_eq!(answer(text), expected, "{text}");
    }
}

#[test]
fn the_sequences_of_real_tests_are_known() {
    for (text, expected) in [
        ("1, 8, 27, 64, 125", "216"),
        ("1 8 27 64", "125"),
        ("0, 7, 26, 63, 124", "215"),
        ("2, 3, 5, 7, 11, 13", "17"),
        ("1, 2, 6, 24, 120", "720"),
        ("1, 1, 2, 6, 24", "120"),
        ("1, 3, 7, 17, 41, 99", "239"),
        ("2, 3, 6, 18, 108", "1944"),
        ("1, 1, 2, 4, 7, 13", "24"),
        ("3, 6, 24, 144, 1152", "11520"),
        ("3, 6, 7, 14, 15, 30", "31"),
        ("2, 4, 12, 24, 72", "144"),
        ("1, 50, 4, 45, 7, 40", "10"),
        ("2, 10, 4, 13, 8, 16, 16", "19"),
        ("1, 3, 6, 11, 18, 29", "42"),
        ("1, 2, 6, 15, 31", "56"),
        ("1, 2, 6, 21, 88", "445"),
        ("1,000, 2,000, 3,000, 4,000", "5000"),
        ("0,5; 1; 1,5; 2", "2.5"),
        ("1/2, 1/4, 1/8, 1/16", "1/32"),
    ] {
        assert_eq!(answer(text), expected, "{text}");
    }
}

#[test]
fn a_question_is_stored_in_one_spelling_that_keeps_what_was_meant() {
    let cases: [(&str, &[&str]); 24] = [
        ("-(-3) + 1", &["- -3 + 1"]),
        ("48 * 25", &["48*25", "48x25", "48 X 25", "48×25 =", " 48 * 25 = ?\r\n", "４８x25=?"]),
        ("84 / 7", &["84/7", "84÷7", "\u{feff}84 / 7"]),
        ("(-3) - (-4)", &["-3--4", "−3 − (−4)", "(-3) - -4"]),
        ("1/2 + 1/3", &["1/2+1/3", "(1/2) + (1/3)", "½ + ⅓"]),
        ("(3/2) / (3/8)", &["3/2 / 3/8", "3/2÷3/8"]),
        ("(1 1/2) / (3/8)", &["1 1/2 ÷ 3/8"]),
        ("4/4 - 2/4", &["4/4-2/4"]),
        ("0.5 + 1/4", &["0,50 + ¼"]),
        ("(2 * 3) + 4", &["(2x3)+4", "((2 × 3) + (4))"]),
        ("8 / 3 / 2", &["8/3/2"]),
        ("12 / 4 + 1", &["12/4+1"]),
        ("1 + 12 / 4", &["1+12/4"]),
        ("1.5 * 1200", &["1,5 x 1 200"]),
        ("16% of 25", &["16%of25", "16 % OF 25 ="]),
        ("12.5% of 80", &["12,5 % of 80"]),
        ("3/4 of 20", &["¾ of 20"]),
        ("13^2", &["13²", "13 ^ 2", "13**2"]),
        ("(-3)^2", &["(−3)²"]),
        ("sqrt(169)", &["sqrt 169", "√169", "SQRT(169) = ?"]),
        ("7 * [8]", &["7 * ? = 56", "7x?=56", "7 × [ ] = 56", "7 * [8]"]),
        ("56 = 7 * ?", &["56=7x□"]),
        ("3, 7, 11, 15, [19]", &["3,7,11,15", "3, 7, 11, 15, ?", "3, 7, 11, 15, ..."]),
        ("3, 1, -1, -3, [-5]", &["3,1,-1,-3"]),
    ];
    for (stored, ways) in cases {
        for typed in ways {
            let read = Question::typed(typed);
            assert_eq!(read.as_ref().map(Question::to_string).as_deref(), Ok(stored), "{typed:?}");
            assert_eq!(stored.parse(), read);
        }
    }
}

#[test]
fn what_could_mean_two_things_is_refused_with_both() {
    for (text, first, second) in [
        ("3/4/3/8", "(3/4) / (3/8)", "3 / 4 / 3 / 8"),
        ("6 ÷ 2(1 + 2)", "(6 / 2) * (1 + 2)", "6 / (2 * (1 + 2))"),
        ("12 ÷ 1/2 of 4", "(12 / (1/2)) of 4", "12 / (1/2 of 4)"),
        ("-3^2", "-(3^2)", "(-3)^2"),
        ("2^3^2", "(2^3)^2", "2^(3^2)"),
        ("2/3^2", "(2/3)^2", "2 / 3^2"),
        ("√9/16", "sqrt(9/16)", "sqrt(9) / 16"),
        ("50 + 10%", "50 + 0.1", "50 + 10% of 50"),
        ("1234,567 + 1", "1234567 + 1", "1234.567 + 1"),
        ("1 200/300 + 1", "1 200/300 + 1", "1200 / 300 + 1"),
    ] {
        assert_eq!(Question::typed(text), Err(Unreadable::Ambiguous(first.into(), second.into())));
    }
}

#[test]
fn a_files_decimal_mark_settles_three_digits_after_a_comma() {
    let read = |text, mark| read_answer(text, mark).map(|numeral| numeral.to_string()).ok();
    for (shown, comma, point) in [
        ("7", Some("1250"), Some("1.25")),
        ("3,5", Some("1.25"), Some("1250")),
        ("0,125", Some("1.25"), Some("1250")),
        ("1234,567", Some("1250"), Some("1.25")),
        ("3,5 + 2.5", None, None),
    ] {
        let mark = DecimalMark::shown_by([shown].into_iter()).unwrap_or_default();
        assert_eq!(
            [read("1,250", mark), read("1.250", mark)],
            [comma, point].map(|it| it.map(String::from))
        );
    }
}

#[test]
fn an_answer_that_comes_with_a_question_is_handed_back_unchecked() {
    for (text, given) in [
        ("7 * 9 = 49", Some("49")),
        ("49 = 7 * 9", Some("49")),
        ("3/4 = 0.7", Some("0.7")),
        ("1/4 + 1/4 = 2/8", Some("2/8")),
        ("7 * ? = 56, ? = 9", Some("9")),
        ("3/4 as a percentage = 34%", Some("34")),
        ("7 * ? = 56", None),
    ] {
        let (_, read) = Question::typed_with_answer(text).unwrap();
        assert_eq!(read.map(|numeral| numeral.to_string()).as_deref(), given, "{text}");
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    use Unreadable as U;
    let (vast, long) = ("9".repeat(38) + " + 1", "1 + ".repeat(21) + "1");
    let deep = |open: &str, close: &str| {
        format!("{}1 + 1{}", open.repeat(MAX_NESTING + 1), close.repeat(MAX_NESTING + 1))
    };
    let cases: [(Unreadable, &[&str]); 19] = [
        (U::NoQuestion, &["", " = ?", "7", "1,5"]),
        (U::TooLong, &[&" ".repeat(MAX_CHARACTERS + 1)]),
        (U::TooManyOperators, &[&long]),
        (U::TooDeep, &[&deep("(", ")"), &deep("-", "")]),
        (U::MissingNumber, &["2 +", "* 3", "2 * / 3", "5% of", "sqrt"]),
        (
            U::MissingOperator,
            &[
                "2 + 3 4",
                "7 % 3",
                "7 x 8 ? 3",
                "(3 4)",
                "1 5/3 + 1",
                "1 1/2/3",
                "1234 567 + 1",
                "0 125 + 1",
            ],
        ),
        (U::NotANumber("six".into()), &["six", "2 * six"]),
        (U::NotANumber("x".into()), &["2x + 3 = 7", "2x - 3 = 7"]),
        (U::Brackets, &["(2 * 3", "2 * 3)", "(2 + 3] * 4"]),
        (NoValue::DivisionByZero.into(), &["1/0", "1 + 4 ÷ 0", "(1/0) + 1", "1/0+1", "0^-1"]),
        (NoValue::TooLarge.into(), &[&vast, "99999999999999999999^2", "9^99999999999"]),
        (
            NoValue::NoSolution.into(),
            &["0 * ? = 0", "0 * ? = 5", "5 / ? = 0", "? / 0 = 3", "?² = 49"],
        ),
        (NoValue::Inexact.into(), &["sqrt 170", "sqrt -4", "2^0.5", "0^0"]),
        (U::MisplacedBlank, &["7 * ?", "? * ? = 4"]),
        (U::SeveralEquals, &["1 + 1 = 2 = 2"]),
        (U::Conversion, &["1/3 as a decimal", "1 + 1 as a fraction"]),
        (U::SequenceLength, &["1, 2, 3"]),
        (U::NoPattern, &["1, 5, 2, 90"]),
        (U::SeveralPatterns("12".into(), "13".into()), &["2, 3, 5, 8"]),
    ];
    for (cause, texts) in cases {
        for text in texts {
            assert_eq!(Question::typed(text).as_ref(), Err(&cause), "{text:?}");
        }
    }
}

#[test]
fn a_given_answer_that_has_no_value_says_so() {
    assert_eq!(read_answer("1/0", DecimalMark::Point), Err(NoValue::DivisionByZero.into()));
}

#[test]
fn a_question_right_at_each_limit_is_read() {
    let padded = format!("{:MAX_CHARACTERS$}", "1 + 1");
    let deep = format!("{}1 + 1{}", "(".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
    for text in [
        padded,
        deep,
        "(1) + ".repeat(20) + "(1)",
        "(((1))) + ".repeat(15) + "1",
        "1 + ".repeat(20) + "1",
        "1".repeat(37) + " + 1",
    ] {
        assert_eq!(Question::typed(&text).err(), None, "{text}");
    }
}

#[test]
fn a_blank_does_not_hide_that_a_sum_has_two_readings() {
    assert!(matches!(Question::typed("? + 3/4/3/8 = 5"), Err(Unreadable::Ambiguous(..))));
}

#[test]
fn stored_choices_must_have_the_answer_among_them() {
    assert_eq!("2 + 1 | 1 | 2 | 4 | 5".parse::<Question>().err(), Some(Unreadable::Choices));
    assert_eq!("2 + 1 | 12/4 | 2 | 4 | 5".parse::<Question>().err(), None);
}

#[test]
fn an_unreduced_choice_is_stored_as_it_was_offered() {
    let stored = "1/2 + 1/4 | 6/8 | 2/3 | 1 | 2/6";
    let question: Question = stored.parse().unwrap();
    assert_eq!([question.write(number("3/4")), question.answer_text()], ["6/8", "3/4"]);
    assert_eq!(question.to_string(), stored);
}

/// Each way that `question` is printed gives its answer back, and the stored way gives all of it.
fn assert_read_back(question: &Question) {
    for notation in [Ascii, Typeset] {
        let choices = question.choice_line().map(|line| format!("    {line}")).unwrap_or_default();
        let on_sheet = format!(" 7. {}______{choices}", question.lead_in(notation));
        for text in [
            question.text(notation),
            question.lead_in(notation),
            question.answered(notation),
            on_sheet,
        ] {
            assert_eq!(
                Question::typed(&text).map(|read| read.answer()),
                Ok(question.answer()),
                "{text}"
            );
        }
    }
    assert_eq!(
        question.to_string().parse().map(|read: Question| read.answer()),
        Ok(question.answer())
    );
}

/// Sums with every kind of part, many of which can't be worked out.
fn any_sum() -> impl Strategy<Value = String> {
    let number = "-?[0-9]{1,2}(\\.[0-9]|/[1-9]|%| [1-3]/4|½)?|\\?";
    let sum = number.prop_recursive(3, 8, 2, |inner| {
        prop_oneof![
            4 => (inner.clone(), " ?([-+*/×÷:]|of) ?", inner.clone()).prop_map(|(a, sign, b)| a + &sign + &b),
            2 => inner.clone().prop_map(|inner| format!("({inner})")),
            1 => ("-|√|∛|", inner, "²|\\^3|\\^-1|").prop_map(|(a, inner, b)| a + &inner + &b),
        ]
    });
    (sum, "| = [0-9]").prop_map(|(sum, result)| sum + &result)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, ..seeded() })]

    #[test]
    fn whatever_a_round_prints_is_read(seed: u64) {
        let others = [
            "topics = 'fractions-of, conversions'\nmax = 200",
            "brackets = true\noperators = 4\noperations = '+-*/'\nmin = -9",
            "operators = 1\noperations = '+-*/'\nmin = -2000\nmax = 2000\nmissing_operands = 50\nnumbers = 'integers, decimals, fractions'",
        ];
        let presets = crate::config::presets::BUILT_IN.iter().map(|name| preset(name));
        for Rules { ask, .. } in presets.chain(others.map(rules)) {
            for question in Questions::new(&ask, Seed(seed), Source::Seeded).unwrap().take(20) {
                assert_read_back(&question);
                prop_assert_eq!(question.to_string().parse(), Ok(question));
            }
        }
    }

    #[test]
    fn whatever_is_read_is_printed_so_that_it_reads_the_same(sums in prop::collection::vec(any_sum(), 300)) {
        let questions = sums.iter().filter_map(|sum| Question::typed(sum).ok()).collect_vec();
        prop_assert!(questions.len() > 50);
        for item in questions.iter() { assert_read_back(item); }
    }
}
