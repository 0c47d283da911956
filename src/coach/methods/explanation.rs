//! A method applied to a question, and how a method writes one.

use super::digits::natural;
use super::effort::{Effort, GLANCE, effort};
use super::phrase::{Phrase, Piece};
use super::sum::Sum;
use crate::questions::{Notation, Number, Operator};

/// A method for two whole numbers, neither of them negative.
pub type Method = fn(i64, i64) -> Option<Explanation>;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// `Round and adjust`.
    pub name: &'static str,
    /// One sentence that a child can follow.
    pub idea: &'static str,
    pub(super) plan: Option<Phrase>,
    pub(super) lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub expression: Phrase,
    pub value: Piece,
    effort: Effort,
    /// The same sum, if it may want a method of its own.
    pub handed_on: Option<Sum>,
}

impl Line {
    pub fn of(sum: Sum) -> Self {
        let [left, right, value] = sum.numbers().map(|number| Piece::Number(number, sum.form));
        let expression = Phrase(vec![left, sum.operator.into(), right]);
        Self { expression, value, effort: effort(sum), handed_on: None }
    }
}

impl Explanation {
    /// The question put an easier way, if the method has one: `47 + 40 - 2`.
    pub fn plan(&self, notation: Notation) -> Option<String> {
        self.plan.as_ref().map(|plan| plan.written(notation))
    }

    /// Each is `expression = value`. There is at least one, and the last value is the answer.
    pub fn steps(&self, notation: Notation) -> Vec<String> {
        let written = |Line { expression, value, .. }: &Line| {
            format!("{} = {}", expression.written(notation), value.written(notation))
        };
        self.lines.iter().map(written).collect()
    }

    pub(super) fn new(name: &'static str, idea: &'static str) -> Self {
        Self { name, idea, plan: None, lines: Vec::new() }
    }

    /// One that has `sum` for its only step.
    pub(super) fn at_once(name: &'static str, idea: &'static str, sum: Sum) -> Self {
        let mut how = Self::new(name, idea);
        how.conclude(sum);
        how
    }

    pub(super) fn planned(self, plan: Phrase) -> Option<Self> {
        Some(Self { plan: Some(plan), ..self })
    }

    pub(super) fn effort(&self) -> Effort {
        self.lines.iter().map(|line| line.effort).sum()
    }

    pub(super) fn work(&mut self, sum: Sum) -> Number {
        self.lines.push(Line::of(sum));
        sum.value
    }

    /// A step that is a question in itself. If it is hard, the best method for it takes its place.
    pub(super) fn hand_on(&mut self, sum: Sum) -> Number {
        self.lines.push(Line { handed_on: Some(sum), ..Line::of(sum) });
        sum.value
    }

    /// A step that takes no more work, after those before it.
    pub(super) fn conclude(&mut self, sum: Sum) {
        self.lines.push(Line { effort: GLANCE, ..Line::of(sum) });
    }

    /// A step that only writes a number another way, or that fractions are left uncancelled in.
    pub(super) fn rewrite(&mut self, expression: Phrase, value: Piece) {
        self.lines.push(Line { expression, value, effort: GLANCE, handed_on: None });
    }

    pub(super) fn apply(&mut self, left: i64, operator: Operator, right: i64) -> Option<i64> {
        natural(self.work(Sum::new(left, operator, right)?))
    }

    pub(super) fn add(&mut self, left: i64, right: i64) -> Option<i64> {
        self.apply(left, Operator::Add, right)
    }

    pub(super) fn subtract(&mut self, left: i64, right: i64) -> Option<i64> {
        self.apply(left, Operator::Subtract, right)
    }

    /// Multiplying by one takes no step.
    pub(super) fn multiply(&mut self, left: i64, right: i64) -> Option<i64> {
        match (left, right) {
            (1, other) | (other, 1) => Some(other),
            _ => self.apply(left, Operator::Multiply, right),
        }
    }

    pub(super) fn divide(&mut self, left: i64, right: i64) -> Option<i64> {
        self.apply(left, Operator::Divide, right)
    }

    /// Multiplies or divides any number, with no step if that is by one.
    pub(super) fn scale(&mut self, number: Number, operator: Operator, by: i64) -> Option<Number> {
        Some(if by == 1 { number } else { self.work(Sum::new(number, operator, by)?) })
    }

    /// With every number over `divisor`, which keeps adding and subtracting true.
    pub(super) fn shrunk(mut self, divisor: i64) -> Option<Self> {
        let in_lines = self
            .lines
            .iter_mut()
            .flat_map(|line| line.expression.0.iter_mut().chain([&mut line.value]));
        for piece in self.plan.iter_mut().flat_map(|plan| &mut plan.0).chain(in_lines) {
            if let Piece::Number(number, _) = piece {
                *number = number.over(divisor.into())?;
            }
        }
        Some(self)
    }
}
