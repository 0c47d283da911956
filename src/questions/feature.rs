//! What makes an equation hard, so that rules can insist on it or keep it out.

use itertools::Itertools;

use super::equation::{Equation, Step};
use super::number::{Form, Number};
use super::operator::Operator;
use crate::settings::{Kind, Value, named};

const TEN: i128 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// The ones of two whole numbers carry or borrow.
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
            Self::Regrouping => equation.steps().into_iter().any(regroups),
            Self::Precedence => left_to_right(equation) != Some(equation.value()),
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

fn regroups(step: Step) -> bool {
    let ones = |number: Number| number.as_whole().filter(|&whole| whole >= 0).map(|it| it % TEN);
    ones(step.left).zip(ones(step.right)).is_some_and(|(left, right)| match step.operator {
        Operator::Add => left + right >= TEN,
        Operator::Subtract => left < right && !step.result.is_negative(),
        Operator::Multiply => left * right >= TEN,
        Operator::Divide => false,
    })
}

fn left_to_right(equation: &Equation) -> Option<Number> {
    let (&first, rest) = equation.operands().split_first()?;
    let mut steps = equation.operators().iter().zip(rest);
    steps.try_fold(first, |so_far, (operator, &operand)| operator.apply(so_far, operand))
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
