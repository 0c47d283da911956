//! Adding and taking away as jumps along a line.

use std::fmt;

use itertools::Itertools;

use super::subject::Subject;
use crate::questions::{Form, Number, Operator};

/// Longer labels would not fit side by side.
const MOST_LABEL_CHARS: usize = 5;
const MOST_JUMPS: usize = 5;

/// Displays as `52 --(-20)--> 32 --(-7)--> ?`.
#[derive(Clone, Debug, PartialEq)]
pub struct NumberLine {
    /// The start, and then where each jump lands. Those of later steps are here too, with no
    /// label, so that the line keeps its scale from step to step.
    pub stops: Vec<LineStop>,
    pub jumps: Vec<Jump>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineStop {
    pub at: Number,
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    /// Places among the stops.
    pub from: usize,
    pub to: usize,
    /// Such as `+20`.
    pub label: String,
    pub is_dim: bool,
}

impl NumberLine {
    pub(super) fn of(subject: Subject) -> Option<Self> {
        let fact = subject.fact;
        let numbers = [fact.left, fact.right, fact.value];
        if fact.operator.binds_tightly()
            || numbers.iter().any(|&it| text(it).len() > MOST_LABEL_CHARS)
        {
            return None;
        }
        let answer = numbers[subject.asked];
        let (path, steps_taken) =
            path(subject).unwrap_or_else(|| (direct_path(subject), Vec::new()));
        let last = path.len() - 1;
        if !path.iter().all_unique() {
            return None;
        }
        // Counting up from 8 to 15 ends on a number that is given, and the jumps are the answer.
        let ends_on_answer = path[last] == answer;
        let taken = steps_taken.iter().filter(|&&step| step < subject.shown).count();
        let pairs = match taken {
            0 => vec![(0, last)],
            _ => (0..=taken).tuple_windows().collect(),
        };
        let jump = |(from, to): (usize, usize)| {
            let length = path[to].minus(path[from])?;
            let sign = if length.is_negative() { '-' } else { '+' };
            let size = match !ends_on_answer && (from, to) == (0, last) {
                true => subject.answer_label(text(length.abs())),
                false => text(length.abs()),
            };
            let is_dim = to < taken && !subject.is_at_last_step();
            Some(Jump { from, to, label: format!("{sign}{size}"), is_dim })
        };
        let stop = |(index, &at): (usize, &Number)| LineStop {
            at,
            label: match index {
                _ if index == last && ends_on_answer => {
                    (taken == 0 || taken == last).then(|| subject.answer_label(text(at)))
                }
                _ => (index <= taken || index == last).then(|| text(at)),
            },
        };
        Some(Self {
            stops: path.iter().enumerate().map(stop).collect(),
            jumps: pairs.into_iter().map(jump).collect::<Option<_>>()?,
        })
    }

    /// Whether the working counts up from one given number to another, or jumps past its answer
    /// and comes back. Counters can't show either.
    pub(super) fn is_needed(subject: Subject) -> bool {
        path(subject).is_some_and(|(path, steps)| {
            let counts_up = steps.last().is_some_and(|&step| step + 1 < subject.steps.len());
            counts_up || !(path.is_sorted() || path.iter().rev().is_sorted())
        })
    }
}

fn text(number: Number) -> String {
    number.written(Form::Decimal)
}

/// The numbers that the working visits on its way from one of the question's numbers to another,
/// and which step makes each jump.
fn path(subject: Subject) -> Option<(Vec<Number>, Vec<usize>)> {
    let fact = subject.fact;
    let numbers = [fact.left, fact.right, fact.value];
    let mut path: Vec<Number> = Vec::new();
    let mut steps_taken = Vec::new();
    for (index, step) in subject.steps.iter().enumerate() {
        let Some(step) = step.calculation.filter(|step| !step.operator.binds_tightly()) else {
            continue;
        };
        if path.is_empty() {
            path.push(step.left);
        }
        if path.last() == Some(&step.left) {
            path.push(step.value);
            steps_taken.push(index);
        }
    }
    // -5 + 11 goes to 0, and then its last step is `11 - 5`, which doesn't start from there.
    if subject.asked == 2 && path.first() == Some(&fact.left) && !numbers.contains(path.last()?) {
        path.push(fact.value);
        steps_taken.push(subject.steps.len() - 1);
    }
    let (start, end) = (*path.first()?, *path.last()?);
    let length = end.minus(start)?.abs();
    let visited = [start.abs(), end.abs(), length].into_iter().sorted();
    let is_the_fact = visited.eq(numbers.map(Number::abs).into_iter().sorted());
    let starts_on_given = (0..3).any(|index| index != subject.asked && numbers[index] == start);
    (is_the_fact && starts_on_given && numbers.contains(&end) && path.len() <= MOST_JUMPS + 1)
        .then_some((path, steps_taken))
}

/// The question as a single jump from a number that is given.
fn direct_path(subject: Subject) -> Vec<Number> {
    let fact = subject.fact;
    match (subject.asked, fact.operator) {
        (0, Operator::Add) => vec![fact.right, fact.value],
        (0, _) => vec![fact.value, fact.left],
        _ => vec![fact.left, fact.value],
    }
}

impl fmt::Display for NumberLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |stop: usize| self.stops[stop].label.as_deref().unwrap_or_default();
        f.write_str(label(0))?;
        for jump in &self.jumps {
            write!(f, " --({})--> {}", jump.label, label(jump.to))?;
        }
        Ok(())
    }
}
