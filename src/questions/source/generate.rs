//! Drawing equations that meet the rules, in bounded time however tight the rules are.

use itertools::{Itertools, iproduct};

use super::equation_parts::{EquationParts, Reach};
use crate::engine::{Rng, Seed, Stream};
use crate::questions::equation::Equation;
use crate::questions::number::{Form, Number};
use crate::questions::rules::QuestionRules;
use crate::questions::span::Span;

pub const EQUATIONS: Stream = Stream(0);

/// Sets of operators tried for one question. Each is given many sets of operands before the next,
/// so that a limit on answers doesn't crowd out the operations that grow fastest.
const OUTLINES: usize = 6;
const TRIES_PER_REACH: usize = 12;

/// When all of those fail, an example is varied with this many changes of an operand.
const VARIATIONS: usize = 40;

/// How many questions' worth of draws go into looking for examples.
const EXAMPLE_SEARCHES: usize = 20;

#[derive(Clone, Debug)]
pub struct Generator {
    rules: QuestionRules,
    /// Equations known to meet the rules, with a second if one was found, to fall back on.
    example: (EquationParts, Equation),
    other_example: Option<Equation>,
}

impl Generator {
    /// `None` if no equation can be found that meets `rules`.
    pub fn new(rules: &QuestionRules) -> Option<Self> {
        let [mut rng, mut search] = [0, 1].map(|seed| Rng::new(Seed(seed), EQUATIONS));
        let simple = simple_parts(rules).filter_map(|parts| {
            parts.finish(rules, &mut rng, Reach::Raised).map(|equation| (parts, equation))
        });
        let drawn = (0..EXAMPLE_SEARCHES).filter_map(|_| attempt(rules, &mut search, None));
        let mut examples = simple.chain(drawn);
        let example = examples.next()?;
        let other_example = examples.map(|(_, other)| other).find(|other| *other != example.1);
        Some(Self { rules: rules.clone(), example, other_example })
    }

    /// An equation, which is not `previous` unless no other is known.
    pub fn draw(&self, rng: &mut Rng, previous: Option<&Equation>) -> Equation {
        if let Some((_, equation)) = attempt(&self.rules, rng, previous) {
            return equation;
        }
        let fallbacks = [self.vary_example(rng), self.example.1.clone()];
        let mut fallbacks = fallbacks.into_iter().chain(self.other_example.clone());
        fallbacks
            .find(|equation| Some(equation) != previous)
            .unwrap_or_else(|| self.example.1.clone())
    }

    /// Wanders from the example an operand at a time, never leaving the rules.
    fn vary_example(&self, rng: &mut Rng) -> Equation {
        let vary = |(parts, _): &(EquationParts, Equation), rng: &mut Rng| {
            let index = rng.index(parts.operands.len());
            let mut varied = parts.clone();
            varied.operands[index] = parts.filled(&self.rules, rng, Reach::Small)?.operands[index];
            varied.finish(&self.rules, rng, Reach::Small).map(|equation| (varied, equation))
        };
        (0..VARIATIONS).fold(self.example.clone(), |last, _| vary(&last, rng).unwrap_or(last)).1
    }
}

fn attempt(
    rules: &QuestionRules,
    rng: &mut Rng,
    previous: Option<&Equation>,
) -> Option<(EquationParts, Equation)> {
    (0..OUTLINES).find_map(|_| {
        let outline = EquationParts::outline(rules, rng);
        iproduct!([Reach::Whole, Reach::Raised, Reach::Small], 0..TRIES_PER_REACH).find_map(
            |(reach, _)| {
                let parts = outline.filled(rules, rng, reach)?;
                let equation = parts
                    .finish(rules, rng, reach)
                    .filter(|equation| Some(equation) != previous)?;
                Some((parts, equation))
            },
        )
    })
}

/// The whole-number equations likeliest to have small answers: two operations in turn, on operands
/// that are all alike after the first, and near zero or at an end of their range.
fn simple_parts(rules: &QuestionRules) -> impl Iterator<Item = EquationParts> {
    let landmarks = |span: Span| {
        let near = [0, 1, span.low.saturating_add(1), span.low, span.high];
        near.map(|target| Number::from(span.nearest(target)))
    };
    let has_integers = rules.numbers.contains(&Form::Integer);
    let pairs = iproduct!(&rules.operations, &rules.operations).filter(move |_| has_integers);
    pairs.flat_map(move |(&odd, &even)| {
        let operators = [odd, even].into_iter().cycle().take(rules.operators.into()).collect_vec();
        let outline = EquationParts { form: Form::Integer, operators, operands: Vec::new() };
        let [firsts, rests] = [0, 1].map(|index| landmarks(outline.span(rules, index)));
        iproduct!(rests, firsts).map(move |(rest, first)| {
            let mut operands = vec![rest; outline.operators.len() + 1];
            operands[0] = first;
            EquationParts { operands, ..outline.clone() }
        })
    })
}
