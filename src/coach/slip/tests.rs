use itertools::{Itertools, iproduct};

use super::*;
use crate::engine::Seed;
use crate::games::sprint::Rules;
use crate::questions::{Question, Questions, Source};
use crate::testing::{preset, question};

fn assert_named(cases: &[(&str, &str, Slip)]) {
    for &(text, typed, expected) in cases {
        assert_eq!(Slip::of_typed(&question(text), typed), Some(expected), "{text} = {typed}");
    }
}

#[test]
fn slips_in_the_tables() {
    assert_named(&[
        ("7 * 9", "56", Slip::NextRow),
        ("7 * 9", "72", Slip::NextRow),
        ("1 + 56 / 7", "10", Slip::NextRow),
        ("7 * 9", "49", Slip::TwoRowsAway),
        ("7 * 9", "81", Slip::TwoRowsAway),
        ("(-7) * 9", "-49", Slip::TwoRowsAway),
        ("4 * 5", "2", Slip::DigitDropped),
        ("7 * 8", "6", Slip::DigitDropped),
        ("6 * 7", "442", Slip::DigitTooMany),
        ("4 * 5", "200", Slip::DigitTooMany),
        ("2 * 3", "66", Slip::DigitTooMany),
        ("7 * 8", "65", Slip::DigitsSwapped),
        ("6 * 7", "13", Slip::AddedInstead),
        ("7 * [8]", "49", Slip::WrongOperationForGap),
        ("40 * 30", "12", Slip::WrongPowerOfTen),
    ]);
}

#[test]
fn slips_in_order_signs_and_columns() {
    assert_named(&[
        ("10 - 9 * 7", "7", Slip::LeftToRight),
        ("10 - 9 * 7", "53", Slip::SignFlipped),
        ("3 - 8 + 1", "6", Slip::SignFlipped),
        ("47 + 38", "75", Slip::CarryMissed),
        ("6 * 47 + 1", "243", Slip::CarryMissed),
        ("52 - 17", "45", Slip::BorrowMissed),
        ("17 + [35]", "45", Slip::BorrowMissed),
        ("52 - 19", "47", Slip::SmallerFromLarger),
        ("8 + 5", "12", Slip::Miscounted),
        ("9 - 4", "13", Slip::AddedInstead),
        ("13 - 5", "18", Slip::AddedInstead),
        ("[8] + 5", "18", Slip::WrongOperationForGap),
        ("7 + [3]", "17", Slip::WrongOperationForGap),
        ("9 + 4", "5", Slip::SubtractedInstead),
        ("3 + 4", "12", Slip::MultipliedInstead),
    ]);
}

#[test]
fn slips_with_fractions() {
    assert_named(&[
        ("1/2 + 1/3", "2/5", Slip::TopsAndBottomsAdded),
        ("3/5 + 1/5", "4/10", Slip::TopsAndBottomsAdded),
        ("4/6 + 1/6", "5/12", Slip::TopsAndBottomsAdded),
        ("3/5 - 1/4", "2/1", Slip::TopsAndBottomsAdded),
        ("2/3 - 3/5", "1/2", Slip::TopsAndBottomsAdded),
        ("2/7 * 3/7", "6/7", Slip::BottomKept),
        ("3/5 * 1/4", "60/20", Slip::BottomKept),
        ("4/5 / 2/5", "2/5", Slip::BottomKept),
        ("5/7 - 1/7", "6/7", Slip::AddedInstead),
        ("3/5 + 1/4", "3/20", Slip::MultipliedInstead),
        ("3/5 * 1/4", "12/5", Slip::DividedInstead),
        ("1/2 / 3/4", "3/8", Slip::FractionNotTurned),
        ("1/2 / 3/4", "6/4", Slip::WrongFractionTurned),
        ("1/2 / 3/4", "8/3", Slip::WrongFractionTurned),
        ("1/2 + 1/3", "2/6", Slip::TopsNotChanged),
        ("3/5 - 1/4", "2/20", Slip::TopsNotChanged),
        ("3/5 + 1/4", "4/5", Slip::TopsNotChanged),
        ("2 * 3/7", "6/14", Slip::TopAndBottomMultiplied),
    ]);
}

#[test]
fn slips_with_decimals() {
    assert_named(&[
        ("0.3 * 0.2", "0.6", Slip::PointMoved),
        ("0.41 * 0.31", "12.71", Slip::PointMoved),
        ("12.3 + 5.6", "1.79", Slip::PointMoved),
        ("66 * [2.1]", "210", Slip::PointMoved),
        ("0.41 * 0.31", "1271", Slip::PointLeftOut),
        ("4.25 + 13", "4.38", Slip::PointsNotLinedUp),
        ("2.46 + 4.1", "28.7", Slip::PointsNotLinedUp),
        ("5.61 - 2", "5.59", Slip::PointsNotLinedUp),
        ("3.4 * 2.2", "6.8", Slip::SidesOfPointApart),
        ("0.7 + 0.5", "0.12", Slip::SidesOfPointApart),
        ("2.46 + 4.1", "6.47", Slip::SidesOfPointApart),
        ("31 * 3.2", "93.2", Slip::SidesOfPointApart),
        ("2.4 * 1.2", "3.6", Slip::AddedInstead),
        ("1 - 13.34", "-13.24", Slip::DigitsSwapped),
    ]);
}

#[test]
fn a_slip_is_offered_only_where_it_could_be_made() {
    for (text, typed, slip, fits) in [
        ("2.46 + 4.1", "0.287", Slip::PointsNotLinedUp, true),
        ("8.8 / 2.2", "4.4", Slip::SidesOfPointApart, false),
        ("(-3.4) * 2.2", "6.8", Slip::SidesOfPointApart, false),
        ("3.4 * (-2.2)", "6.8", Slip::SidesOfPointApart, false),
        ("1/2 * 1/4", "1", Slip::BottomKept, true),
        ("3/7 * 2", "6/14", Slip::TopAndBottomMultiplied, true),
        ("2/3 * 3/7", "3/7", Slip::TopAndBottomMultiplied, false),
        ("2/3 * 3/7", "2/3", Slip::TopAndBottomMultiplied, false),
        ("3/4 as a decimal", "0.34", Slip::FractionReadAsDigits, true),
        ("0.5 * 4", "20", Slip::WrongPowerOfTen, false),
        ("6 * 7", "-1", Slip::SubtractedInstead, false),
        ("47 * 6", "270", Slip::TwoRowsAway, false),
        ("2 * 7", "0", Slip::TwoRowsAway, false),
        ("47 + 38", "86", Slip::Miscounted, false),
    ] {
        let given = Question::typed(&format!("({typed}) + 0")).unwrap().answer();
        assert_eq!(Slip::all(&question(text), given).contains(&slip), fits, "{text} = {typed}");
    }
}

#[test]
fn a_slip_has_a_name_and_advice() {
    assert_eq!(Slip::DigitDropped.to_string(), "a digit dropped");
    assert!(Slip::DigitDropped.advice().starts_with("Read the answer back"));
}

#[test]
fn slips_in_other_topics() {
    assert_named(&[
        ("13^2", "26", Slip::Doubled),
        ("13^2", "196", Slip::NeighbouringSquare),
        ("17^2", "298", Slip::DigitsSwapped),
        ("3/4 of 20", "5", Slip::OnlyOnePart),
        ("3/4 of 24", "32", Slip::DividedByTheTop),
        ("3/4 as a decimal", "3.4", Slip::FractionReadAsDigits),
        ("1/4 as a decimal", "0.4", Slip::FractionReadAsDigits),
        ("5% as a decimal", "0.5", Slip::PointMoved),
        ("sqrt(64)", "32", Slip::Halved),
        ("15% of 60", "90", Slip::PointMoved),
        ("15% of 60", "51", Slip::PercentageTakenOff),
        ("3, 6, 12, 24, [48]", "36", Slip::GapRepeated),
    ]);
}

#[test]
fn other_answers_get_no_name() {
    for (text, typed) in [
        ("7 * 8", "56"),
        ("7 * 8", "57"),
        ("7 * 8", "fifty"),
        ("2 * 2", "4"),
        ("2 * 3", "61"),
        ("2 + 3 + 1", "-4"),
        ("7 * 40", "287"),
        ("91 / 13", "8"),
        ("150 + 150", "31"),
        ("12 * 12 | 14 | 144 | 99 | 150", "14"),
        ("1/2 + 1/4", "7.5"),
        ("sqrt(64)", "9"),
        ("75% of 80", "40"),
        ("3, 10, 17, 24, [31]", "21"),
    ] {
        assert_eq!(Slip::of_typed(&question(text), typed), None, "{text} = {typed}");
    }
}

#[test]
fn at_most_15_in_100_arbitrary_answers_to_a_table_fact_get_a_name() {
    for tables in [2..=9, 1..=12] {
        let (mut wrong, mut named) = (0, 0);
        for (a, b) in iproduct!(tables.clone(), tables) {
            let fact = question(&format!("{a} * {b}"));
            for given in (1..=99).filter(|&given| given != a * b) {
                wrong += 1;
                named += usize::from(Slip::find(&fact, given.into()).is_some());
            }
        }
        assert!(named * 100 <= wrong * 15, "{named} of {wrong}");
    }
}

#[test]
fn fewer_than_one_stray_answer_in_twenty_gets_a_name() {
    const QUESTIONS: usize = 40;
    for rules in [Rules::default(), preset("zetamac"), preset("80in8"), preset("starter")] {
        let questions = Questions::new(&rules.ask, Seed(1), Source::Seeded).unwrap();
        let mut named = 0;
        for question in questions.take(QUESTIONS) {
            let strays = (-100..=100).map(|error| question.answer().plus(error.into()).unwrap());
            named += strays.filter(|&stray| Slip::find(&question, stray).is_some()).count();
        }
        assert!((1..QUESTIONS * 200 / 20).contains(&named), "{named} under {rules:?}");
    }
}
