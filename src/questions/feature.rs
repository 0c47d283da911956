//! What makes an equation hard, so that rules can insist on it or keep it out.

use std::iter::successors;

use itertools::{Itertools, iproduct};

use super::equation::{Equation, Step};
use super::number::{Form, Number};
use super::operator::Operator;
use crate::settings::{Kind, Value, named};

const TEN: i128 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// Some column carries or borrows.
    Regrouping,
    /// Working from left to right gives another answer.
    Precedence,
    /// An operand or a step is below zero.
    Negatives,
    UnlikeFractions,
}

impl Feature {
    pub fn is_in(self, equation: &Equation) -> bool {
        let operands = || equation.operands().iter().copied();
        match self {
            Self::Regrouping => {
                equation.form() != Form::Fraction
                    && equation.steps().into_iter().any(|step| regroups(step) == Some(true))
            }
            Self::Precedence => equation.left_to_right() != Some(equation.value()),
            Self::Negatives => {
                let results = equation.steps().into_iter().map(|step| step.result);
                operands().chain(results).any(Number::is_negative)
            }
            Self::UnlikeFractions => {
                equation.form() == Form::Fraction
                    && !operands().map(Number::denominator).all_equal()
            }
        }
    }
}

/// Whether any column carries or borrows when `step` is written out, with its signs set aside:
/// `23 - 61` is worked as `61 - 23`, and `0.7 + 0.55` as `70 + 55`.
fn regroups(step: Step) -> Option<bool> {
    let (left, right) = (step.left.abs(), step.right.abs());
    let places = left.places()?.max(right.places()?);
    let [larger, smaller] = [left.max(right), left.min(right)].map(|size| columns(size, places));
    let (larger, smaller) = (larger?, smaller?);
    let mut pairs = larger.iter().zip(&smaller);
    let have_one_sign = step.left.is_negative() == step.right.is_negative();
    Some(match (step.operator, have_one_sign) {
        (Operator::Add, true) | (Operator::Subtract, false) => pairs.any(|(a, b)| a + b >= TEN),
        (Operator::Add, false) | (Operator::Subtract, true) => pairs.any(|(a, b)| a < b),
        // The product of the digits in columns i and j lands in column i + j.
        (Operator::Multiply, _) => {
            let products = iproduct!(larger.iter().enumerate(), smaller.iter().enumerate());
            let totals = products.map(|((i, a), (j, b))| (i + j, a * b)).into_grouping_map().sum();
            totals.values().any(|&total| total >= TEN)
        }
        (Operator::Divide, _) => false,
    })
}

/// The digits of `size` when it is written with `places` decimals, from right to left.
fn columns(size: Number, places: u32) -> Option<Vec<i128>> {
    let shifted =
        successors(Some(size.digits(places)?), |&rest| (rest >= TEN).then_some(rest / TEN));
    Some(shifted.map(|rest| rest % TEN).collect())
}

pub struct FeatureKind;

const FEATURES: [(&str, Feature); 4] = [
    ("regrouping", Feature::Regrouping),
    ("precedence", Feature::Precedence),
    ("negatives", Feature::Negatives),
    ("unlike-fractions", Feature::UnlikeFractions),
];

impl Kind for FeatureKind {
    type Item = Feature;

    fn allowed(&self) -> String {
        r#""regrouping", "precedence", "negatives" or "unlike-fractions""#.into()
    }

    fn read(&self, value: &Value) -> Option<Feature> {
        named(value, &FEATURES)
    }

    fn write(&self, feature: &Feature) -> Value {
        FEATURES[*feature as usize].0.into()
    }

    fn steps(&self) -> Vec<Value> {
        FEATURES.iter().map(|&(name, _)| name.into()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Feature::*;
    use super::*;
    use crate::engine::Seed;
    use crate::games::sprint::Rules;
    use crate::questions::{Notation, Questions, Source};
    use crate::testing::{question, rules, try_rules};

    fn asked(settings: &str, count: usize) -> Vec<String> {
        let questions = Questions::new(&rules::<Rules>(settings).ask, Seed(3), Source::Seeded);
        questions.unwrap().take(count).map(|it| it.solved(Notation::Ascii)).sorted().collect()
    }

    #[test]
    fn an_equation_has_just_its_own_features() {
        for (text, expected) in [
            ("8 + 5", &[Regrouping][..]),
            ("47 + 33", &[Regrouping]),
            ("47 + 32", &[]),
            ("52 - 7", &[Regrouping]),
            ("57 - 7", &[]),
            ("68 + 50", &[Regrouping]),
            ("512 + 603", &[Regrouping]),
            ("315 - 124", &[Regrouping]),
            ("23 - 61", &[Regrouping, Negatives]),
            ("(-8) - 5", &[Regrouping, Negatives]),
            ("0.7 + 0.55", &[Regrouping]),
            ("2 - 0.5", &[Regrouping]),
            ("51 * 3", &[Regrouping]),
            ("33 * 22", &[Regrouping]),
            ("12 * 13", &[]),
            ("23 * 3", &[]),
            ("24 * 3", &[Regrouping]),
            ("2 + 2 * 3", &[Precedence]),
            ("2 + 3 * 1", &[]),
            ("2 * 3 + 1", &[]),
            ("3 - 8", &[Negatives]),
            ("(-3) + 8", &[Negatives]),
            ("1/2 + 1/3", &[UnlikeFractions]),
            ("1/5 + 2/5", &[]),
            ("0.5 + 0.25", &[]),
        ] {
            let found = FEATURES.map(|(_, feature)| feature).into_iter();
            let found = found.filter(|feature| feature.is_in(question(text).equation()));
            assert_eq!(found.collect_vec(), expected, "{text}");
        }
    }

    #[test]
    fn requires_and_avoids_sift_a_deck() {
        let twos = "operators = 1\noperations = '*'\ntables = [2]\nmin = 3\nmax = 6";
        let sifted = |key| asked(&format!("{twos}\n{key} = 'Regrouping'"), 2);
        assert_eq!(sifted("requires"), ["2 * 5 = 10", "2 * 6 = 12"]);
        assert_eq!(sifted("avoids"), ["2 * 3 = 6", "2 * 4 = 8"]);
    }

    #[test]
    fn bonds_make_their_number_or_take_from_it() {
        let bonds = "operators = 1\noperations = '+-'\nbonds = 3\nno_repeats = true";
        let all = ["1 + 2 = 3", "2 + 1 = 3", "3 + 0 = 3", "3 - 1 = 2", "3 - 2 = 1", "3 - 3 = 0"];
        assert_eq!(asked(bonds, 6), all);
        let halves = asked("operators = 1\noperations = '+'\nbonds = 1\nnumbers = 'fractions'", 20);
        assert!(halves.iter().all(|sum| sum.contains('/') && sum.ends_with(" = 1")), "{halves:?}");
    }

    #[test]
    fn what_cannot_be_asked_is_refused_by_name() {
        for (settings, blamed) in [
            ("bonds = 10", "operators"),
            ("bonds = 10\noperators = 1", "operations"),
            ("bonds = 10\noperators = 1\noperations = '+'\ntables = [2]", "operations"),
            ("bonds = 10\noperators = 1\noperations = '+'\nmin = 11\nmax = 20", "bonds"),
            ("requires = 'precedence'\noperators = 1", "requires"),
            ("requires = 'negatives'\navoids = 'negatives'", "requires"),
            ("requires = 'luck'", "requires"),
            ("avoids = 'negatives'\nmin = -9\nmax = -1", "avoids"),
        ] {
            assert_eq!(try_rules::<Rules>(settings).unwrap_err().names[0], blamed, "{settings}");
        }
    }

    #[test]
    fn an_unknown_feature_is_refused_with_every_name() {
        let message = try_rules::<Rules>("requires = 'luck'").unwrap_err().message;
        assert!(FEATURES.iter().all(|(name, _)| message.contains(name)), "{message}");
    }
}
