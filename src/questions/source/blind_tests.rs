//! Ways of picking a choice without reading the question. None may do much better than chance.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Questions, Source};
use crate::engine::Seed;
use crate::games::sprint::Rules;
use crate::questions::number::Number;
use crate::questions::question::Question;
use crate::questions::rules::QuestionRules;
use crate::testing::{preset, rules};

const MOST_RIGHT: f64 = 0.32;
const ROUND: usize = 400;
const ROUNDS_PER_FORM: u64 = 6;

/// A choice as it looks on the screen.
struct Shown {
    number: Number,
    text: String,
    place: usize,
    /// Its share of right answers in other rounds, for a player who has studied them.
    reputation: f64,
    /// How often this round has offered it already.
    offered: usize,
}

impl Shown {
    fn numerator(&self) -> i128 {
        self.number.times(Number::whole(self.number.denominator()).unwrap()).unwrap().ceil()
    }

    fn small_factors(&self) -> f64 {
        (2..=12).filter(|factor| self.numerator() % factor == 0).count() as f64
    }

    fn value(&self) -> f64 {
        self.numerator() as f64 / self.number.denominator() as f64
    }
}

/// Each gives four strategies: pick the choice that measures least, second, third or most.
type Measure = fn(&Shown, &[Shown]) -> f64;

fn alike<T: PartialEq>(one: &Shown, all: &[Shown], look: fn(&Shown) -> T) -> f64 {
    all.iter().filter(|other| look(other) == look(one)).count() as f64
}

fn distances(one: &Shown, all: &[Shown]) -> impl Iterator<Item = f64> {
    let others = all.iter().filter(|other| other.place != one.place);
    others.map(|other| other.value() - one.value())
}

const MEASURES: [(&str, Measure); 21] = [
    ("position", |one, _| one.place as f64),
    ("value", |one, _| one.value()),
    ("size", |one, _| one.value().abs()),
    ("distance from the mean", |one, all| distances(one, all).sum::<f64>().abs()),
    ("distance from the median", |one, all| distances(one, all).map(f64::abs).sum()),
    ("distance from the nearest", |one, all| {
        distances(one, all).map(f64::abs).fold(f64::MAX, f64::min)
    }),
    ("numerator", |one, _| one.numerator() as f64),
    ("denominator", |one, _| one.number.denominator() as f64),
    ("length", |one, _| one.text.len() as f64),
    ("decimal places", |one, _| one.text.split_once('.').map_or(0, |(_, end)| end.len()) as f64),
    ("last digit", |one, _| one.text.bytes().last().unwrap().into()),
    ("evenness", |one, _| (one.numerator() % 2).abs() as f64),
    ("small factors", |one, _| one.small_factors()),
    ("shared digits", |one, all| {
        let shared = |other: &Shown| one.text.chars().filter(|&c| other.text.contains(c)).count();
        all.iter().map(shared).sum::<usize>() as f64 / one.text.len() as f64
    }),
    ("shared first digit", |one, all| alike(one, all, |shown| shown.text.chars().next())),
    ("shared last digit", |one, all| alike(one, all, |shown| shown.text.chars().last())),
    ("shared denominator", |one, all| alike(one, all, |shown| shown.number.denominator())),
    ("shared length", |one, all| alike(one, all, |shown| shown.text.len())),
    ("reputation", |one, _| one.reputation),
    ("reputation and small factors", |one, _| one.reputation + one.small_factors() / 30.0),
    ("times offered", |one, _| one.offered as f64),
];

/// For each number, how often it was right and how often it was offered.
fn study(rounds: &[Vec<Question>]) -> HashMap<Number, (f64, f64)> {
    let mut record = HashMap::<_, (f64, f64)>::new();
    for question in rounds.iter().flatten() {
        record.entry(question.answer()).or_default().0 += 1.0;
        for (_, choice) in question.choices() {
            record.entry(choice).or_default().1 += 1.0;
        }
    }
    record
}

/// The best strategy on the later half of `rounds`, and its share right. A tie is settled by lot.
fn best_strategy(rounds: &[Vec<Question>]) -> (String, f64) {
    let (studied, played) = rounds.split_at(rounds.len() / 2);
    let record = study(studied);
    let mut wins = [[0.0; 4]; MEASURES.len()];
    for round in played {
        let mut offers = HashMap::<Number, usize>::new();
        for question in round {
            let show = |(place, (_, number))| {
                let (right, of) = record.get(&number).copied().unwrap_or_default();
                let offered = *offers.entry(number).and_modify(|count| *count += 1).or_default();
                let reputation = (right + 1.0) / (of + 4.0);
                Shown { number, text: question.write(number), place, reputation, offered }
            };
            let all = question.choices().enumerate().map(show).collect_vec();
            let right = all.iter().position(|shown| shown.number == question.answer()).unwrap();
            for ((_, measure), wins) in MEASURES.iter().zip(&mut wins) {
                let sizes = all.iter().map(|shown| measure(shown, &all)).collect_vec();
                let below = sizes.iter().filter(|&&size| size < sizes[right]).count();
                let level = sizes.iter().filter(|&&size| size == sizes[right]).count();
                for won in wins[below..below + level].iter_mut() {
                    *won += 1.0 / level as f64;
                }
            }
        }
    }
    let asked = played.iter().map(Vec::len).sum::<usize>() as f64;
    let shares = MEASURES.iter().zip(wins).flat_map(|((name, _), wins)| {
        let ranks = ["least", "second least", "second most", "most"].into_iter().zip(wins);
        ranks.map(move |(rank, won)| (format!("{rank} {name}"), won / asked))
    });
    shares.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// Tries every strategy on each kind of number that `rules` ask.
#[expect(clippy::print_stdout, reason = "the manual quotes these figures")]
fn assert_fair(name: &str, rules: Rules) {
    let rounds = ROUNDS_PER_FORM * rules.ask.numbers.len() as u64;
    let ask = QuestionRules { choices: true, ..rules.ask };
    let round = |seed| Questions::new(&ask, Seed(seed), Source::Seeded).unwrap().take(ROUND);
    let rounds = (0..rounds).map(|seed| round(seed).collect_vec()).collect_vec();
    for &form in &ask.numbers {
        let is_of_form =
            |question: &&Question| ask.numbers.len() == 1 || question.equation().form() == form;
        let of_form = |round: &Vec<Question>| round.iter().filter(is_of_form).cloned().collect();
        let (strategy, share) = best_strategy(&rounds.iter().map(of_form).collect_vec());
        println!("{name}, {form:?}: {share:.3} for {strategy}");
        assert!(share <= MOST_RIGHT, "{name}, {form:?}: {share} for {strategy}");
    }
}

macro_rules! fair {
    ($($test:ident: $rules:expr,)*) => {$(
        #[test]
        fn $test() {
            assert_fair(stringify!($test), $rules);
        }
    )*};
}

fair! {
    eighty_in_eight: preset("80in8"),
    zetamac: preset("zetamac"),
    tables: preset("tables"),
    starter: preset("starter"),
    squares: preset("squares"),
    percent: preset("percent"),
    sequences: preset("sequences"),
    hard_sequences: preset("hard-sequences"),
    fractions: preset("fractions"),
    decimal_products: rules("operators = 1\noperations = '*/'\nnumbers = 'decimals'\nmultiply_range = [[3, 99], [3, 30]]\nreverse = true"),
    brackets: rules("brackets = true"),
    tables_check: preset("tables-check"),
    defaults: Rules::default(),
    one_table: rules("operators = 1\noperations = '*'\ntables = 7\nmax = 12"),
    long_products: rules("operators = 1\noperations = '*'\nmin = 11\nmax = 99"),
    wide_sums: rules("operators = 1\noperations = '+-'\nmin = -200\nmax = 200"),
    small_decimals: rules("operators = 1\noperations = '+-*/'\nnumbers = 'decimals'"),
    signed_fractions: rules("operators = 1\noperations = '+-*/'\nnumbers = 'fractions'"),
}
