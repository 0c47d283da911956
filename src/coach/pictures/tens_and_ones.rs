//! Adding and taking away within 100, as rods of ten and single blocks.

use std::fmt;

use itertools::Itertools;

use super::counter::{Counter, Shade, counters, letters, spotlight};
use super::subject::{Counts, Subject};
use crate::questions::Operator;

const MOST: usize = 100;

/// Displays as `[10][10] ### + [10] oo`.
#[derive(Clone, Debug, PartialEq)]
pub struct TensAndOnes {
    /// One number, or two that are still to be added.
    pub numbers: Vec<[Pile; 2]>,
}

/// A number's tens, or its ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub blocks: Vec<Counter>,
    /// Such as `40`, or `40 + 30` until a step has added those.
    pub label: String,
}

impl TensAndOnes {
    /// `None` for a subtraction that would have to break a rod.
    pub(super) fn of(subject: Subject) -> Option<Self> {
        if subject.has_blank() {
            return None;
        }
        let fact = Counts::of(subject.fact)?;
        let is_adding = fact.operator == Operator::Add;
        let breaks_a_rod = !is_adding && fact.right % 10 > fact.left % 10;
        if fact.operator.binds_tightly() || breaks_a_rod || fact.left.max(fact.value) > MOST {
            return None;
        }
        if is_adding && subject.shown == 0 {
            let numbers = [(fact.left, Shade::Start), (fact.right, Shade::Added)];
            return Some(Self {
                numbers: numbers.map(|(number, shade)| whole(number, shade)).into(),
            });
        }
        let steps = subject.counted_steps(subject.shown);
        // A step is about the tens or the ones by what it adds or takes: 43 + 20, then 63 + 5.
        let about_tens = |step: &Counts| step.right.is_multiple_of(10);
        let about_ones = |step: &Counts| step.right < 10;
        let pile = |unit: usize, is_about: &dyn Fn(&Counts) -> bool| {
            let digit = |number: usize| if unit == 1 { number % 10 } else { number / 10 };
            let (left, right) = (digit(fact.left), digit(fact.right));
            let (mut blocks, sign, left_over) = match is_adding {
                true => {
                    (counters(&[(Shade::Start, left), (Shade::Added, right)]), '+', left + right)
                }
                false => {
                    let runs = [(Shade::Start, left - right), (Shade::TakenAway, right)];
                    (counters(&runs), '-', left - right)
                }
            };
            if steps.last().is_some_and(|step| !is_about(step)) && !subject.is_at_last_step() {
                spotlight(&mut blocks, &(0..0));
            }
            let is_worked = subject.is_solved || right == 0 || steps.iter().any(is_about);
            let label = match is_worked {
                _ if blocks.is_empty() => String::new(),
                true if left_over * unit == fact.value => subject.answer_label(fact.value),
                true => (left_over * unit).to_string(),
                false => format!("{} {sign} {}", left * unit, right * unit),
            };
            Pile { blocks, label }
        };
        let [mut tens, mut ones] = [pile(10, &about_tens), pile(1, &about_ones)];
        if subject.is_solved && ones.blocks.len() >= 10 {
            // Ten of the ones become a rod.
            ones.blocks.drain(..10);
            tens.blocks.extend(counters(&[(Shade::Added, 1)]));
            [tens.label, ones.label] = whole(fact.value, Shade::Start).map(|pile| pile.label);
        }
        Some(Self { numbers: vec![[tens, ones]] })
    }
}

fn whole(number: usize, shade: Shade) -> [Pile; 2] {
    [(number / 10, 10), (number % 10, 1)].map(|(count, unit)| Pile {
        blocks: counters(&[(shade, count)]),
        label: if count == 0 { String::new() } else { (count * unit).to_string() },
    })
}

impl fmt::Display for TensAndOnes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rod = |rod: &Counter| if rod.shade == Shade::TakenAway { "[xx]" } else { "[10]" };
        let number = |[tens, ones]: &[Pile; 2]| {
            let rods = tens.blocks.iter().map(rod).join("");
            let ones = ones.blocks.chunks(5).map(letters).join(" ");
            format!("{rods} {ones}").trim().to_string()
        };
        f.write_str(&self.numbers.iter().map(number).join(" + "))
    }
}
