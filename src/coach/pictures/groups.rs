//! Multiplying and dividing as equal groups, which may be lined up as an array.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use super::counter::{Counter, Shade, counters, spotlight};
use super::subject::{Counts, Subject};
use crate::questions::Operator;

/// The most groups, and the most in a group.
const MOST: usize = 12;
/// Children count in these before they know any other table, the easiest first.
const COUNTED_IN: [usize; 3] = [10, 5, 2];

/// Displays as `(####) 4 (####) 8 (####) ?`.
#[derive(Clone, Debug, PartialEq)]
pub struct EqualGroups {
    /// How many are in each group.
    pub size: usize,
    pub groups: Vec<Counter>,
    /// What is written by each group, which may be nothing.
    pub labels: Vec<String>,
    /// Whether the working takes several groups at a time, which rows of an array show best.
    pub is_array: bool,
}

impl EqualGroups {
    pub(super) fn of(subject: Subject) -> Option<Self> {
        let fact = Counts::of(subject.fact)?;
        let steps = subject.counted_steps(subject.steps.len());
        let (size, count, asks_total) = match (fact.operator, subject.asked) {
            (Operator::Multiply, 0) => (fact.right, fact.left, false),
            (Operator::Multiply, 1) => (fact.left, fact.right, false),
            (Operator::Multiply, _) => {
                let size = group_size(fact, &steps);
                (size, fact.value.checked_div(size)?, true)
            }
            (Operator::Divide, 1) => (fact.value, fact.right, false),
            (Operator::Divide, asked) => (fact.right, fact.value, asked == 0),
            _ => return None,
        };
        if !(1..=MOST).contains(&size) || !(1..=MOST).contains(&count) {
            return None;
        }
        let parts = |steps: &[Counts]| parts(steps, size, count, asks_total);
        let all_parts = parts(&steps);
        let counts_on =
            COUNTED_IN.contains(&size) || all_parts.first().is_some_and(|it| it.len() <= 2);
        let is_array = all_parts.iter().skip(1).any(|part| part.len() > 1 || !counts_on);
        let shown = parts(&subject.counted_steps(subject.shown));
        let most = shown.iter().map(|part| part.end).fold(count, usize::max);
        let first = match shown.first() {
            Some(part) if is_array => part.end.min(count),
            _ => count,
        };
        let mut groups = counters(&[
            (Shade::Start, first),
            (Shade::Added, count - first),
            (if shown.len() > 1 { Shade::TakenAway } else { Shade::Added }, most - count),
        ]);
        if !subject.is_at_last_step()
            && let Some(part) = shown.last()
        {
            spotlight(&mut groups, &if is_array { part.clone() } else { 0..part.end });
        }
        let counted = match subject.is_at_last_step() {
            true => count,
            false => shown.last().map_or(0, |part| part.end),
        };
        let label = |number: usize| match number {
            _ if subject.is_solved && !asks_total => number.to_string(),
            _ if number == count && asks_total && counted == count => {
                subject.answer_label(count * size)
            }
            _ if number == count && asks_total => String::new(),
            _ if !is_array && number <= counted => (number * size).to_string(),
            _ if shown.iter().any(|part| part.end == number) => (number * size).to_string(),
            _ => String::new(),
        };
        Some(Self { size, groups, labels: (1..=most).map(label).collect(), is_array })
    }
}

/// Which factor the working treats as the size of a group: 8 in `5 × 8 = 40, 2 × 8 = 16, …`.
fn group_size(fact: Counts, steps: &[Counts]) -> usize {
    let suits = |&size: &usize| {
        size > 0
            && steps.first().is_some_and(|step| step.uses(size))
            && steps.iter().all(|step| step.value % size == 0)
    };
    let easy = COUNTED_IN.into_iter().filter(|&size| fact.uses(size) && steps.len() == 1);
    easy.chain([fact.right, fact.left]).find(suits).unwrap_or(fact.right)
}

/// The groups that each step deals with. For 7 × 8, `5 × 8 = 40` is groups 0..5, `2 × 8 = 16` is
/// 5..7, and `40 + 16 = 56` is all of them. For 9 × 8, `80 - 8 = 72` is the tenth group.
fn parts(steps: &[Counts], size: usize, count: usize, asks_total: bool) -> Vec<Range<usize>> {
    let mut reached = 0;
    let mut parts = Vec::new();
    for step in steps {
        let groups = step.value / size;
        let is_product = step.operator == Operator::Multiply && step.uses(size);
        // In a division, only the products count counters. Its other steps count groups.
        if step.value % size != 0 || groups > MOST || !(asks_total || is_product) {
            continue;
        }
        let is_new_part = is_product && reached + groups <= count;
        let to = if is_new_part { reached + groups } else { groups };
        parts.push(if to == reached { 0..to } else { reached.min(to)..reached.max(to) });
        reached = to;
    }
    parts
}

impl fmt::Display for EqualGroups {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |(group, label): (&Counter, &String)| {
            let dots = group.shade.letter().to_string().repeat(self.size);
            format!("({dots}) {label}").trim_end().to_string()
        };
        f.write_str(&self.groups.iter().zip(&self.labels).map(group).join(" "))
    }
}
