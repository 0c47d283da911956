//! Sequences that build up from a term between `min` and `max`, or come down to one.

use std::collections::HashMap;
use std::sync::Mutex;

use itertools::Itertools;

use super::bounds::Bounds;
use crate::engine::Rng;
use crate::questions::number::{Form, Number};
use crate::questions::pattern::Pattern;
use crate::questions::prompt::Prompt;
use crate::questions::sequence::Sequence;

/// How many terms are shown. Any pattern but equal steps needs the extra one to be plain.
const SHOWN_OF_EQUAL_STEPS: usize = 4;
const SHOWN: usize = 5;

const FALLING_ONE_IN: usize = 3;

/// At most this many sequences are kept once they have been built.
const MOST_KEPT: usize = 20_000;

/// Everything that is drawn at random for one sequence.
#[derive(PartialEq, Eq, Hash)]
struct Recipe {
    pattern: Pattern,
    first: i64,
    gaps: Vec<i64>,
    is_falling: bool,
}

/// A source of sequences that builds each only once. Checking that a sequence has one answer is
/// slow, and `no_repeats` draws the same ones many times over as it looks for the last few.
pub fn sequences() -> impl Fn(Bounds, &mut Rng) -> Option<Prompt> {
    let built = Mutex::new(HashMap::new());
    move |bounds, rng| {
        let recipe = Recipe::draw(bounds, rng)?;
        let mut built = built.lock().ok()?;
        if built.len() >= MOST_KEPT {
            built.clear();
        }
        built.entry(recipe).or_insert_with_key(Recipe::build).clone()
    }
}

impl Recipe {
    fn draw(bounds: Bounds, rng: &mut Rng) -> Option<Self> {
        let span = bounds.span.at_least(0)?;
        let (pattern, gaps) = draw_pattern(rng);
        if !bounds.allows_pattern(pattern.id()) {
            return None;
        }
        let first = rng.within(span.low..=span.high);
        let reads_backwards =
            has_equal_steps(pattern) || matches!(pattern, Pattern::GrowingGaps(_));
        let is_falling = reads_backwards && rng.index(FALLING_ONE_IN) == 0;
        Some(Self { pattern, first, gaps, is_falling })
    }

    /// `None` if the terms would repeat, go below zero or allow another answer.
    fn build(&self) -> Option<Prompt> {
        let mut terms = vec![Number::from(self.first)];
        for &gap in &self.gaps {
            terms.push(terms.last()?.plus(gap.into())?);
        }
        let shown = if has_equal_steps(self.pattern) { SHOWN_OF_EQUAL_STEPS } else { SHOWN };
        while terms.len() <= shown {
            terms.push(self.pattern.next(&terms)?.value());
        }
        if self.is_falling {
            terms.reverse();
        }
        let is_plain = terms.iter().all_unique() && !terms.iter().any(|term| term.is_negative());
        let sequence = Sequence::ending(&terms, Form::Integer)
            .filter(|it| is_plain && !it.pattern().is_hard() && it.has_one_basic_answer())?;
        Some(Prompt::Sequence(sequence))
    }
}

fn has_equal_steps(pattern: Pattern) -> bool {
    matches!(pattern, Pattern::Add(_) | Pattern::Multiply(_))
}

/// A pattern, and the gaps between the terms that it needs to start from.
fn draw_pattern(rng: &mut Rng) -> (Pattern, Vec<i64>) {
    let draws: [fn(&mut Rng) -> _; 6] = [
        |rng| (Pattern::Add(rng.within(2..=15).into()), vec![]),
        |rng| (Pattern::Multiply(rng.within(2..=4).into()), vec![]),
        |rng| (Pattern::GrowingGaps(rng.within(1..=4).into()), vec![rng.within(1..=6)]),
        |rng| {
            (Pattern::AlternatingGaps, vec![rng.within(4..=12), rng.pick(&[-3, -2, -1, 1, 2, 3])])
        },
        |rng| (Pattern::SumOfLastTwo, vec![rng.within(1..=9)]),
        |rng| (Pattern::MultiplyThenAdd(2.into(), rng.pick(&[-3, -2, -1, 1, 2, 3]).into()), vec![]),
    ];
    rng.pick(&draws)(rng)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Seed, Stream};

    #[test]
    fn a_doubling_adds_or_takes_up_to_three() {
        let mut rng = Rng::new(Seed(1), Stream(0));
        let added = (0..500).filter_map(|_| match draw_pattern(&mut rng).0 {
            Pattern::MultiplyThenAdd(_, more) => more.as_whole(),
            _ => None,
        });
        assert_eq!(added.sorted().dedup().collect_vec(), [-3, -2, -1, 1, 2, 3]);
    }
}
