use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::games::sprint::Rules;
use crate::questions::number::{Form, Number};
use crate::questions::operator::{Notation, Operator};
use crate::testing::{PRESETS, TOPIC_PRESETS, number, preset, question, rules, seeded, try_rules};

fn from(rules: &Rules, seed: u64, count: usize) -> Vec<Question> {
    Questions::new(&rules.ask, Seed(seed), Source::Seeded).unwrap().take(count).collect()
}

fn asked(changes: &str, count: usize) -> Vec<Question> {
    from(&rules(&changes.replace(';', "\n")), 42, count)
}

fn whole_operands(question: &Question) -> Vec<i128> {
    question.equation().operands().iter().map(|operand| operand.as_whole().unwrap()).collect()
}

/// Works out the written text in one pass, sharing no code with `Equation`. Gives every
/// intermediate result, the answer last, and insists that each division is whole.
fn independent_steps(text: &str) -> Vec<i128> {
    let operand = |token: &str| token.trim_matches(['(', ')']).parse::<i128>().unwrap();
    let mut tokens = text.split(' ');
    let (mut total, mut sign, mut term) = (0, 1, operand(tokens.next().unwrap()));
    let mut steps = vec![term];
    for (operator, token) in tokens.tuples() {
        match (operator, operand(token)) {
            ("*", next) => term *= next,
            ("/", next) => {
                assert_eq!(term % next, 0, "{text}");
                term /= next;
            }
            (_, next) => {
                total += sign * term;
                steps.push(total);
                (sign, term) = (if operator == "+" { 1 } else { -1 }, next);
            }
        }
        steps.push(term);
    }
    steps.push(total + sign * term);
    steps
}

/// A failure here means that seeds which players have shared would ask other questions.
#[test]
fn seeds_keep_their_questions() {
    let custom = [
        "",
        "operations = '+-*/'; min = -12; max = 12; operators = 3",
        "operations = '-*/'; negative_answers = false",
        "operators = 9; operations = '*'; max_answer = 50",
        "operators = 1; operations = '+-*/'; tables = [7, 8]; missing_operands = 50; choices = true",
        "operators = 1; operations = '-/'; numbers = 'decimals fractions'; negative_answers = false",
        "operators = 1; min = -1000; max = 1000; max_answer = 10; choices = true",
    ];
    let custom = custom.map(|changes| (changes, rules(&changes.replace(';', "\n"))));
    let mut text = String::new();
    for (name, rules) in custom.into_iter().chain(PRESETS.map(|name| (name, preset(name)))) {
        for seed in [0, 42, u64::MAX] {
            let questions = from(&rules, seed, 200);
            let shown = questions[..6].iter().chain(&questions[196..]).join("\n");
            text += &format!("# seed {seed}: {name}\n{shown}\n");
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn seeds_keep_their_questions_in_every_topic() {
    let mut text = String::new();
    for name in TOPIC_PRESETS.into_iter().chain(["tables-check"]) {
        text += &format!("# {name}\n{}\n", from(&preset(name), 42, 28).iter().join("\n"));
    }
    insta::assert_snapshot!(text);
}

#[test]
fn round_rules_and_choices_leave_the_sequence_alone() {
    let equations = |changes| asked(changes, 50).iter().map(|q| q.equation().clone()).collect_vec();
    assert_eq!(
        equations("seconds = 5; questions = 3; retry = false; choices = true"),
        equations("")
    );
}

#[test]
fn operands_and_operators_are_drawn_evenly() {
    let questions = asked("", 3000);
    let operands = questions.iter().flat_map(whole_operands).counts();
    assert_eq!(operands.keys().copied().sorted().collect_vec(), (1..=10).collect_vec());
    assert!(operands.values().all(|count| (800..1000).contains(count)), "{operands:?}");
    let operators = questions.iter().flat_map(|question| question.equation().operators()).counts();
    assert!(operators.values().all(|count| (1850..2150).contains(count)), "{operators:?}");
}

#[test]
fn divisors_are_drawn_evenly_without_zero() {
    let questions = asked("operators = 1; operations = '/'; min = -2; max = 2", 2000);
    let divisors = questions.iter().map(|question| whole_operands(question)[1]).counts();
    assert_eq!(divisors.keys().copied().sorted().collect_vec(), [-2, -1, 1, 2]);
    assert!(divisors.values().all(|count| (430..570).contains(count)), "{divisors:?}");
}

#[test]
fn an_equation_repeats_only_where_no_other_is_possible() {
    for changes in [
        "operators = 0; max = 2",
        "operators = 1; min = 5; max = 5; operations = '+-'",
        "operators = 1; operations = '*'; tables = [7]; max = 2",
        "operators = 20; operations = '+'; max = 1000; max_answer = 22",
    ] {
        assert!(asked(changes, 150).iter().tuple_windows().all(|(a, b)| a != b), "{changes}");
    }
    for changes in
        ["operators = 0; max = 1", "operators = 1; operations = '*'; tables = [7]; max = 1"]
    {
        assert!(asked(changes, 3).iter().all_equal(), "{changes}");
    }
}

#[test]
fn tight_limits_still_give_varied_questions() {
    let questions = asked("operators = 20; operations = '*'; max_answer = 24", 30);
    assert!(questions.iter().map(Question::equation).unique().count() > 20);
}

#[test]
fn zetamac_reverses_its_sums_and_products() {
    let questions = from(&preset("zetamac"), 1, 4000);
    for (operator, group) in questions.iter().into_group_map_by(|q| q.equation().operators()[0]) {
        assert!((900..1100).contains(&group.len()), "{operator:?}");
        let (small, large): (Vec<_>, Vec<_>) = (group.iter())
            .map(|question| match (operator.is_reverse(), &whole_operands(question)[..]) {
                (true, &[_, right]) => (right, question.answer().as_whole().unwrap()),
                (_, operands) => (operands[0], operands[1]),
            })
            .unzip();
        let ends = |numbers: Vec<i128>| numbers.into_iter().minmax().into_option().unwrap();
        assert_eq!(ends(small), (2, if operator.binds_tightly() { 12 } else { 100 }));
        assert_eq!(ends(large), (2, 100));
    }
}

#[test]
fn tables_come_all_before_any_repeats() {
    for deal in from(&preset("tables"), 1, 288).chunks(144) {
        let facts = deal.iter().map(whole_operands).sorted().collect_vec();
        assert_eq!(
            facts,
            itertools::iproduct!(1..=12, 1..=12).map(|(a, b)| vec![a, b]).collect_vec()
        );
    }
}

#[test]
fn starter_stays_within_twenty() {
    let questions = from(&preset("starter"), 1, 2000);
    for question in &questions {
        let steps = independent_steps(&question.text(Notation::Ascii));
        assert!(steps.iter().all(|step| (0..=20).contains(step)), "{question}");
    }
    let sums =
        questions.iter().filter(|question| question.equation().operators() == [Operator::Add]);
    assert!((900..1100).contains(&sums.count()));
}

#[test]
fn eighty_in_eight_mixes_its_kinds_and_hides_the_answer_among_four() {
    let questions = from(&preset("80in8"), 1, 3000);
    let forms = questions.iter().counts_by(|question| question.equation().form());
    assert!([Form::Integer, Form::Decimal, Form::Fraction].iter().all(|form| forms[form] > 900));
    assert!((600..900).contains(&questions.iter().filter(|question| question.has_blank()).count()));
    let mut places = [0; 4];
    let mut ranks = [0; 4];
    for question in &questions {
        let choices = question.choices().map(|(_, choice)| choice).collect_vec();
        assert_eq!(
            choices.iter().filter(|choice| **choice > Number::ZERO).unique().count(),
            4,
            "{question}"
        );
        places[choices.iter().position(|&choice| choice == question.answer()).unwrap()] += 1;
        ranks[choices.iter().filter(|&&choice| choice < question.answer()).count()] += 1;
        assert_eq!(question.to_string().parse().as_ref(), Ok(question));
    }
    assert!(places.iter().all(|count| (650..850).contains(count)), "{places:?}");
    assert!(ranks.iter().all(|count| (450..1100).contains(count)), "{ranks:?}");
}

#[test]
fn a_blank_never_asks_for_more_than_the_largest_answer() {
    let changes =
        "operators = 1; operations = '-'; max = 50; max_answer = 9; missing_operands = 100";
    assert!(asked(changes, 200).iter().all(|question| question.answer() <= number("9")));
}

#[test]
fn a_list_is_followed_by_the_rest_of_its_seed() {
    let rules = Rules::default();
    let seeded = from(&rules, 42, 6);
    let after = |listed| Questions::new(&rules.ask, Seed(42), Source::Listed(listed)).unwrap();
    assert_eq!(after(seeded[..3].to_vec()).take(6).collect_vec(), seeded);
    assert_eq!(
        after(vec![question("1")]).take(2).collect_vec(),
        [question("1"), seeded[1].clone()]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn accepted_settings_give_questions_that_meet_them(
        seed: u64,
        operators in prop_oneof![0..4_u8, 0..=20_u8],
        operations in "[-+*/]{1,4}",
        min in -30..30_i64,
        width in prop_oneof![0..3_i64, 0..100_i64, 0..i64::MAX / 2],
        negative_answers: bool,
        max_answer in prop::option::weighted(0.3, 0..500_i64),
    ) {
        let changes = format!(
            "operators = {operators}\noperations = '{operations}'\nmin = {min}\nmax = {}\n\
             negative_answers = {negative_answers}\nmax_answer = {}",
            min + width,
            max_answer.map_or("'off'".into(), |most| most.to_string()),
        );
        let accepted = try_rules(&changes).ok();
        for question in accepted.iter().flat_map(|rules| from(rules, seed, 3)) {
            let steps = independent_steps(&question.text(Notation::Ascii));
            let answer = steps[steps.len() - 1];
            prop_assert_eq!(question.answer().as_whole(), Some(answer));
            prop_assert_eq!(question.equation().operators().len(), usize::from(operators));
            prop_assert!(max_answer.is_none_or(|most| answer.abs() <= most.into()));
            prop_assert!(steps.iter().all(|step| step.abs() <= 10_i128.pow(30)));
            prop_assert!(negative_answers || steps.iter().all(|&step| step >= 0));
            prop_assert_eq!(question.to_string().parse(), Ok(question));
        }
    }
}
