//! Slips in working an equation: its order, its signs, its columns and its table facts.

use super::kind::{Slip, WrongAnswer};
use super::{decimals, digits, fractions};
use crate::coach::columns::{Exchange, exchanges, smaller_from_larger};
use crate::coach::course::LARGEST_TABLE;
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Equation, Form, Number, Prompt, Step};

/// Children count on their fingers up to here.
const LARGEST_COUNTED: i128 = 20;

pub fn wrong_answers(prompt: &Prompt) -> Vec<WrongAnswer> {
    let (equation, form) = (&prompt.working(), prompt.equation().form());
    let (answer, steps) = (equation.value(), equation.steps());
    let mut found = vec![
        (Slip::SignFlipped, Some(answer.negated())),
        (Slip::LeftToRight, equation.left_to_right()),
    ];
    for (index, &step) in steps.iter().enumerate() {
        for (slip, wrong) in in_any_step(step, form) {
            found.push((slip, wrong.and_then(|wrong| with_wrong_step(equation, index, wrong))));
        }
    }
    // In a longer equation there are so many places for these that one would fit by chance.
    if let [only] = steps[..] {
        found.extend(in_a_lone_step(only, form));
        found.extend(other_operations(only, matches!(prompt, Prompt::Blank(..))));
    }
    if form != Form::Fraction {
        let is_whole = form == Form::Integer && answer.as_whole().is_some();
        let shift = if is_whole { Slip::WrongPowerOfTen } else { Slip::PointMoved };
        found.extend(digits::swapped(answer).chain(digits::shifted(shift, answer)));
    }
    found
}

/// What `equation` comes to if its step at `index` is taken to be `wrong`.
fn with_wrong_step(equation: &Equation, index: usize, wrong: Number) -> Option<Number> {
    let mut indices = 0..;
    equation.worked_with(|step| if indices.next() == Some(index) { wrong } else { step.result })
}

fn in_any_step(step: Step, form: Form) -> Vec<WrongAnswer> {
    let Step { left, operator, right, result, .. } = step;
    let mut found: Vec<_> = (exchanges(step, form).into_iter())
        .map(|(exchange, wrong)| match exchange {
            Exchange::Carry => (Slip::CarryMissed, Some(wrong)),
            Exchange::Borrow => (Slip::BorrowMissed, Some(wrong)),
        })
        .collect();
    if [left, right, result].into_iter().any(Number::is_negative) {
        found.push((Slip::SignFlipped, Some(result.negated())));
    }
    // A row up or down changes a product by the other factor, and a quotient by one.
    let rows = match operator {
        Multiply => vec![(left, right), (right, left)],
        Divide if is_in_tables(right) => vec![(result, Number::ONE)],
        _ => Vec::new(),
    };
    for (_, change) in rows.into_iter().filter(|&(row, _)| is_in_tables(row)) {
        found.extend([(Slip::NextRow, result.plus(change)), (Slip::NextRow, result.minus(change))]);
    }
    found
}

fn in_a_lone_step(step: Step, form: Form) -> Vec<WrongAnswer> {
    let mut found = match form {
        Form::Fraction => fractions::wrong_answers(step).unwrap_or_default(),
        _ if is_whole(step) => in_a_fact(step),
        _ => decimals::wrong_answers(step).unwrap_or_default(),
    };
    if form != Form::Fraction {
        found.push((Slip::SmallerFromLarger, smaller_from_larger(step)));
    }
    found
}

fn is_whole(step: Step) -> bool {
    [step.left, step.right, step.result].iter().all(|number| number.as_whole().is_some())
}

fn other_operations(step: Step, finds_a_gap: bool) -> impl Iterator<Item = WrongAnswer> {
    // With whole numbers, only signs that look alike or undo each other are mixed up.
    let mistakable: &[_] = match step.operator {
        _ if !is_whole(step) => &[Add, Subtract, Multiply, Divide],
        Add => &[Subtract, Multiply],
        Subtract | Multiply => &[Add],
        Divide => &[Subtract, Multiply],
    };
    mistakable.iter().map(move |&operator| {
        let slip = match operator {
            _ if finds_a_gap => Slip::WrongOperationForGap,
            Add => Slip::AddedInstead,
            Subtract => Slip::SubtractedInstead,
            Multiply => Slip::MultipliedInstead,
            Divide => Slip::DividedInstead,
        };
        (slip, operator.apply(step.left, step.right))
    })
}

/// Slips in a table fact, or in a sum that is small enough to count.
fn in_a_fact(Step { left, operator, right, result, .. }: Step) -> Vec<WrongAnswer> {
    let is_countable = |number: Number| number.abs().ceil() <= LARGEST_COUNTED;
    match operator {
        Multiply if is_in_tables(left) && is_in_tables(right) => {
            let moved = |row: Number, by: i64, other: Number| {
                let row = row.abs().plus(by.into()).filter(|&row| row > Number::ZERO)?;
                let size = row.times(other.abs())?;
                Some(if result.is_negative() { size.negated() } else { size })
            };
            let rows =
                [-2, 2].into_iter().flat_map(|by| [moved(left, by, right), moved(right, by, left)]);
            rows.map(|wrong| (Slip::TwoRowsAway, wrong)).collect()
        }
        Add | Subtract if [left, right, result].into_iter().all(is_countable) => {
            [-1, 1].map(|by| (Slip::Miscounted, result.plus(by.into()))).into()
        }
        _ => Vec::new(),
    }
}

/// Whether `factor` is a row of the times tables, whatever its sign.
fn is_in_tables(factor: Number) -> bool {
    factor.abs().as_whole().is_some_and(|row| (1..=LARGEST_TABLE.into()).contains(&row))
}
