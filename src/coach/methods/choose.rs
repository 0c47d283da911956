//! Choosing the best method for the numbers in hand.

use itertools::{Itertools, chain};

use super::digits::natural;
use super::effort::{AT_ONCE, effort};
use super::explanation::{Explanation, Line, Method};
use super::phrase::{Piece, phrase};
use super::sum::Sum;
use super::{
    adding, chains, decimals, dividing, fractions, multiplying, percentages, sequences, signs,
    squares, subtracting, trivial,
};
use crate::questions::{Form, Number, Operator, Prompt, Question};

pub fn explain(question: &Question) -> Explanation {
    easiest(candidates(question)).unwrap_or_else(|| on_paper(question))
}

/// Every method that suits `question`.
pub(super) fn candidates(question: &Question) -> Vec<Explanation> {
    let (working, form) = (question.working(), question.equation().form());
    match (question.prompt(), &Sum::all_of(&working, form)[..]) {
        (Prompt::Root(square), _) => squares::for_root(square.root()).collect(),
        (Prompt::Percentage(share), _) => {
            each(percentages::METHODS, natural(share.rate()).zip(natural(share.amount())))
        }
        (Prompt::Sequence(run), _) => {
            Vec::from_iter(sequences::method(run.terms(), run.pattern(), run.equation()))
        }
        (Prompt::Blank(..), &[sum]) => Vec::from_iter(undo(sum)),
        (_, []) => {
            let mut how = Explanation::new("Read it off", "The number is its own answer.");
            let number = Piece::Number(working.value(), form);
            how.rewrite(phrase![number.clone()], number);
            vec![how]
        }
        (_, &[sum]) => for_sum(sum),
        _ => chains::methods(&working).collect(),
    }
}

/// The one of least effort, or the first of those.
fn easiest(candidates: Vec<Explanation>) -> Option<Explanation> {
    candidates.into_iter().map(in_full).min_by_key(Explanation::effort)
}

/// With each hard step that was handed on explained in its turn.
fn in_full(how: Explanation) -> Explanation {
    let explained = |line: Line| {
        let hard = line.handed_on.filter(|&sum| effort(sum) > AT_ONCE);
        hard.and_then(|sum| easiest(for_sum(sum))).map_or(vec![line], |inner| inner.lines)
    };
    let lines = how.lines.into_iter().flat_map(explained);
    // A conclusion may repeat the step before it.
    let lines = lines.dedup_by(|line, next| line.expression == next.expression).collect();
    Explanation { lines, ..how }
}

fn for_sum(sum: Sum) -> Vec<Explanation> {
    if let Some(how) = trivial::method(sum) {
        return vec![how];
    }
    let numbers = sum.numbers();
    if numbers.iter().any(|number| number.is_negative()) {
        return Vec::from_iter(signs::method(sum));
    }
    if numbers.iter().all(|number| number.as_whole().is_some()) {
        let wholes = natural(sum.left).zip(natural(sum.right));
        return wholes.map_or_else(Vec::new, |(a, b)| for_wholes(a, sum.operator, b));
    }
    let in_decimals = if sum.form == Form::Fraction { Vec::new() } else { for_decimals(sum) };
    let is_recurring = numbers.iter().any(|number| number.places().is_none());
    if in_decimals.is_empty() && (sum.form == Form::Fraction || is_recurring) {
        return Vec::from_iter(fractions::method(sum));
    }
    in_decimals
}

fn for_wholes(a: i64, operator: Operator, b: i64) -> Vec<Explanation> {
    let fact = match operator {
        Operator::Multiply => multiplying::fact(a, b),
        Operator::Divide => dividing::fact(a, b),
        Operator::Add | Operator::Subtract => None,
    };
    let methods = match operator {
        _ if fact.is_some() => return Vec::from_iter(fact),
        Operator::Add => [adding::METHODS, adding::FOR_DECIMALS_TOO],
        Operator::Subtract => [subtracting::METHODS, subtracting::FOR_DECIMALS_TOO],
        Operator::Multiply => [squares::METHODS, multiplying::METHODS],
        Operator::Divide => [dividing::METHODS, &[]],
    };
    each(&methods.concat(), orders(a, operator, b))
}

fn for_decimals(sum: Sum) -> Vec<Explanation> {
    let in_place = || {
        let methods = match sum.operator {
            Operator::Add => adding::FOR_DECIMALS_TOO,
            Operator::Subtract => subtracting::FOR_DECIMALS_TOO,
            Operator::Multiply | Operator::Divide => return None,
        };
        let scale = decimals::scale_of(sum.left)?.max(decimals::scale_of(sum.right)?);
        let whole = |number: Number| natural(number.times(scale.into())?);
        let found = each(methods, orders(whole(sum.left)?, sum.operator, whole(sum.right)?));
        Some(found.into_iter().filter_map(move |how| how.shrunk(scale)))
    };
    let others = decimals::METHODS.iter().filter_map(|method| method(sum));
    chain(in_place().into_iter().flatten(), others).collect()
}

/// The operands as given, and swapped if that comes to the same.
fn orders(a: i64, operator: Operator, b: i64) -> impl Iterator<Item = (i64, i64)> + Clone {
    chain([(a, b)], (!operator.is_reverse()).then_some((b, a)))
}

fn each(
    methods: &[Method],
    pairs: impl IntoIterator<Item = (i64, i64), IntoIter: Clone>,
) -> Vec<Explanation> {
    methods.iter().cartesian_product(pairs).filter_map(|(method, (a, b))| method(a, b)).collect()
}

/// `sum` finds the blank.
fn undo(sum: Sum) -> Option<Explanation> {
    let mut how = Explanation::new("Undo it", "Work backwards from the result to find the gap.");
    how.hand_on(sum);
    how.conclude(sum);
    how.planned(Line::of(sum).expression)
}

/// For numbers too long for any method.
fn on_paper(question: &Question) -> Explanation {
    let mut how = Explanation::new("On paper", "This one is too long for the head: write it down.");
    for sum in Sum::all_of(&question.working(), question.equation().form()) {
        how.work(sum);
    }
    how
}
