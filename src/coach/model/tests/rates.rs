//! How often a planted weakness is found, and how often one is made up.

use super::players::{Flaw, FlawedPlayer, model_of};
use crate::coach::Skill;
use crate::questions::QuestionRules;
use crate::testing::{preset, skill};

/// One long round, and several short ones.
const LENGTHS: [usize; 2] = [usize::MAX, 20];
const FLAWS: [Flaw; 2] = [Flaw::Slow(2.0), Flaw::Wrong(0.5)];
const PRESETS: [&str; 4] = ["default", "tables", "zetamac", "80in8"];
const PLANTED: [(&str, &str); 8] = [
    ("default", "7 times table"),
    ("default", "borrowing"),
    ("default", "precedence"),
    ("tables", "7 times table"),
    ("zetamac", "7 times table"),
    ("zetamac", "borrowing"),
    ("80in8", "subtracting hundreds"),
    ("80in8", "dividing fractions"),
];

/// The share of `players` for whom the first skill named is the planted one, or none if none is.
fn rate(name: &str, planted: Option<(Skill, Flaw)>, length: usize, players: u64) -> f64 {
    let ask = if name == "default" { QuestionRules::default() } else { preset(name).ask };
    let skill = planted.map(|(skill, _)| skill);
    let is_right = |&seed: &u64| {
        let rounds = FlawedPlayer::new(seed, planted.as_slice()).history(&ask, length, skill);
        model_of(&rounds).weak().first().copied() == skill
    };
    let first = length as u64 % 1000 * 1000;
    (first..first + players).filter(is_right).count() as f64 / players as f64
}

fn assert_three_in_four(rates: impl Iterator<Item = f64>) {
    let rates: Vec<_> = rates.collect();
    assert!(rates.iter().sum::<f64>() >= 0.75 * rates.len() as f64, "{rates:?}");
}

fn assert_found((name, id): (&str, &str)) {
    let skill = skill(id);
    let cases = itertools::iproduct!(FLAWS, LENGTHS);
    assert_three_in_four(cases.map(|(flaw, length)| rate(name, Some((skill, flaw)), length, 10)));
}

macro_rules! found {
    ($($test:ident: $case:literal,)*) => {
        $(#[test]
        fn $test() {
            assert_found(PLANTED[$case]);
        })*
    };
}

found! {
    a_table_is_found_under_the_default_rules: 0,
    borrowing_is_found_under_the_default_rules: 1,
    precedence_is_found_under_the_default_rules: 2,
    a_table_is_found_among_the_tables: 3,
    a_table_is_found_in_zetamac: 4,
    borrowing_is_found_in_zetamac: 5,
    taking_away_hundreds_is_found_in_80in8: 6,
    dividing_fractions_is_found_in_80in8: 7,
}

#[test]
fn nothing_is_named_for_an_even_player() {
    let cases = itertools::iproduct!(PRESETS, LENGTHS);
    assert_three_in_four(cases.map(|(name, length)| rate(name, None, length, 12)));
}
