//! The topics beyond equations, the quotas, and `no_repeats`.

use std::mem::discriminant;
use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;

use super::{Questions, Source, Weighting};
use crate::engine::Seed;
use crate::games::sprint::Rules;
use crate::questions::{Notation, Number, Prompt, Question, QuestionRules, Topic};
use crate::settings::Settings;
use crate::testing::{TOPIC_PRESETS, changes, preset, rules, seeded, try_rules};

fn from(rules: &QuestionRules, seed: u64, count: usize) -> Vec<Question> {
    Questions::new(rules, Seed(seed), Source::Seeded).unwrap().take(count).collect()
}

/// The whole numbers in a question's plain text.
fn numbers(question: &Question) -> Vec<i64> {
    let text = question.text(Notation::Ascii);
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[derive(Debug)]
struct Favouring(fn(&Question) -> bool);

impl Weighting for Favouring {
    fn weight(&self, question: &Question) -> u32 {
        if self.0(question) { 1000 } else { 1 }
    }
}

fn drilled(rules: &QuestionRules, seed: u64, toward: fn(&Question) -> bool) -> Questions {
    Questions::new(rules, Seed(seed), Source::Weighted(Arc::new(Favouring(toward)))).unwrap()
}

#[test]
fn every_topic_is_stored_with_its_choices_and_read_back() {
    for name in TOPIC_PRESETS {
        for question in from(&QuestionRules { choices: true, ..preset(name).ask }, 1, 200) {
            assert_eq!(question.choices().map(|(_, choice)| choice).unique().count(), 4);
            assert_eq!(question.working().value(), question.answer());
            assert_eq!(question.to_string().parse(), Ok(question));
        }
    }
}

#[test]
fn squares_and_roots_all_come_before_any_repeats() {
    let asked = from(&preset("squares").ask, 1, 48);
    let asked = asked.iter().map(|question| question.solved(Notation::Ascii)).sorted();
    let both = |n: i32| [format!("{n}^2 = {}", n * n), format!("sqrt({}) = {n}", n * n)];
    assert_eq!(asked.collect_vec(), (2..=25).flat_map(both).sorted().collect_vec());
}

#[test]
fn percentages_are_right_and_come_out_whole_or_to_one_decimal() {
    let questions = from(&preset("percent").ask, 1, 600);
    for question in &questions {
        let [rate, amount] = numbers(question)[..] else { panic!("{question}") };
        assert_eq!(question.answer().times(100.into()), Some((rate * amount).into()));
        assert!(rate * amount % 10 == 0 && (10..=200).contains(&amount), "{question}");
    }
    assert!(questions.iter().any(|question| question.to_string() == "16% of 25"));
}

type Rule = dyn Fn(&[i64]) -> Option<i64>;

/// What each rule that a player might try gives next, worked out apart from `Pattern`.
fn readings(terms: &[i64]) -> Vec<i64> {
    let gaps = |row: &[i64]| row.windows(2).map(|pair| pair[1] - pair[0]).collect_vec();
    let mut rules: Vec<Box<Rule>> = vec![
        Box::new(|t| Some(t.last_chunk::<2>()?.iter().sum())),
        Box::new(|t| t.last_chunk().map(|[a, b, c]| c + b - a)),
    ];
    for (times, over) in [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (1, 3), (1, 4)] {
        let more = terms[1] * over - terms[0] * times;
        rules.push(Box::new(move |t| Some((t.last()? * times + more) / over)));
    }
    let fits = |rule: &Rule| {
        (1..terms.len()).all(|known| rule(&terms[..known]).is_none_or(|next| next == terms[known]))
    };
    let rows = std::iter::successors(Some(terms.to_vec()), |row| Some(gaps(row)));
    let rows = rows.take(terms.len() - 1).collect_vec();
    let settles = rows.last().unwrap().iter().all_equal();
    let by_differences = settles.then(|| rows.iter().map(|row| row.last().unwrap()).sum());
    let by_rule = rules.iter().filter(|rule| fits(rule.as_ref())).filter_map(|rule| rule(terms));
    by_rule.chain(by_differences).unique().collect()
}

#[test]
fn a_sequence_has_one_reading_and_every_pattern_comes() {
    let questions = from(&preset("sequences").ask, 1, 1200);
    for question in &questions {
        let readings = readings(&numbers(question)).into_iter().map(Number::from).collect_vec();
        assert_eq!(readings, [question.answer()], "{question}");
    }
    let patterns = questions[..200].iter().counts_by(|question| match question.prompt() {
        Prompt::Sequence(sequence) => discriminant(&sequence.pattern()),
        other => panic!("{other}"),
    });
    assert!(patterns.len() == 6 && patterns.values().all(|&count| count >= 15), "{patterns:?}");
}

#[test]
fn a_drill_leans_toward_a_topic() {
    let ask = rules("topics = 'equations roots percentages'\nmax = 99");
    let is_root = |question: &Question| question.prompt().topic() == Topic::Roots;
    assert!((70..130).contains(&from(&ask, 1, 300).into_iter().filter(is_root).count()));
    assert!(drilled(&ask, 1, is_root).take(100).filter(is_root).count() > 90);
}

#[test]
fn a_paper_keeps_its_quotas_even_as_a_drill() {
    let ask = preset("tables-check").ask;
    let has_seven = |question: &Question| numbers(question).contains(&7);
    let plain = (700..1000).map(|seed| from(&ask, seed, 66)).collect_vec();
    let drilled = (0..10).map(|seed| drilled(&ask, seed, has_seven).take(66).collect());
    for questions in plain.iter().cloned().chain(drilled) {
        let facts = questions.iter().map(numbers).collect_vec();
        assert!(facts.iter().flatten().all(|factor| (2..=12).contains(factor)));
        assert!(facts.iter().map(|fact| fact.iter().sorted().collect_vec()).all_unique());
        let count = |table| facts[..25].iter().filter(|fact| fact[0] == table).count();
        assert!([2, 10].map(count).iter().all(|count| (0..=2).contains(count)));
        assert!([3, 4, 5, 11].map(count).iter().all(|count| (1..=3).contains(count)));
        assert!([6, 7, 8, 9, 12].map(count).iter().all(|count| (2..=4).contains(count)));
        assert!((3..=7).contains(&[2, 5, 10].map(count).iter().sum::<usize>()));
        let seconds = |table| facts[..25].iter().filter(|fact| fact[1] == table).count();
        assert!([2, 10].map(seconds).iter().all(|count| (0..=3).contains(count)));
        assert!([3, 4, 5, 11].map(seconds).iter().all(|count| (0..=4).contains(count)));
        assert!([6, 7, 8, 9, 12].map(seconds).iter().all(|count| (1..=5).contains(count)));
    }
    assert_eq!(plain.iter().flat_map(|paper| &paper[..25]).map(numbers).unique().count(), 121);
    assert_eq!([ask.sheet_length(), preset("80in8").ask.sheet_length()], [25, 20]);
}

#[test]
fn the_zero_table_multiplies_by_zero_and_divides_it() {
    let zero = rules("operators = 1\noperations = '*/'\ntables = 0\nmin = 0\nmax = 2");
    let asked = from(&zero, 1, 5).iter().map(Question::to_string).sorted().collect_vec();
    assert_eq!(asked, ["0 * 0", "0 * 1", "0 * 2", "0 / 1", "0 / 2"]);
}

#[test]
fn settings_that_a_topic_cannot_meet_are_refused() {
    for (base, changed, cause) in [
        ("tables-check", "tables = 7", "`quotas` needs `tables`"),
        ("tables-check", "max = 10", "`quotas` needs `max` to be 12"),
        ("tables-check", "operations = '*/'", "`quotas` needs `operations`"),
        ("squares", "tables = 7", "add \"equations\" to `topics`"),
        ("squares", "max_answer = 3", "raise `max_answer`"),
        ("percent", "min = -9\nmax = 0", "no question fits"),
        ("sequences", "min = -9\nmax = -1", "no question fits"),
    ] {
        let message = preset(base).with(&changes(changed)).unwrap_err().message;
        assert!(message.contains(cause), "{changed}: {message}");
    }
}

#[test]
fn with_no_repeats_the_whole_supply_comes_and_then_comes_again() {
    // 190 sums up to 20, and 210 differences that aren't negative.
    let starter = QuestionRules { no_repeats: true, missing_operands: 30, ..preset("starter").ask };
    let mixed = rules(
        "operators = 1\noperations = '*'\ntables = '2-3'\ntopics = 'equations squares'\nno_repeats = true",
    );
    let lone = rules("operators = 0\nmax = 1\nno_repeats = true");
    for (ask, supply) in [(starter, 400), (mixed, 30), (lone, 1)] {
        for lap in from(&ask, 1, 2 * supply).chunks(supply) {
            assert!(lap.iter().map(|question| question.prompt().unblanked()).all_unique());
        }
    }
}

#[test]
fn a_drill_has_no_repeats_either() {
    let drill = drilled(&preset("squares").ask, 1, |question| question.answer() == 7.into());
    assert!(drill.take(48).map(|question| question.to_string()).all_unique());
}

#[test]
fn a_paper_leans_within_its_quotas() {
    let is_square = |question: &Question| numbers(question).iter().all_equal();
    let paper = drilled(&preset("tables-check").ask, 1, is_square).take(25);
    // Nine tables have a question on every paper.
    assert!(paper.filter(is_square).count() >= 9);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_range_gives_questions_that_meet_the_rules_or_a_refusal(
        topic in prop::sample::select(&["squares", "roots", "percentages", "sequences"][..]),
        ends in prop::array::uniform2(prop_oneof![-5..50_i64, any::<i64>(), Just(i64::MAX)]),
        most in prop_oneof![1 => 0..200_i64, 9 => Just(i64::MAX)],
    ) {
        let (min, max) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let changes = format!("topics = '{topic}'\nmin = {min}\nmax = {max}\nmax_answer = {most}");
        for question in try_rules::<Rules>(&changes).iter().flat_map(|it| from(&it.ask, 1, 2)) {
            prop_assert!((Number::ZERO..=most.into()).contains(&question.answer()));
            prop_assert_eq!(question.to_string().parse(), Ok(question));
        }
    }
}
