//! One step of an explanation, which can be shown solved or put as a question.

use super::calculation::Calculation;
use super::effort::{Effort, effort};
use super::phrase::{Phrase, Piece};
use crate::questions::{Form, Notation};

#[derive(Clone, Debug)]
pub struct WorkedStep {
    pub(super) expression: Phrase,
    pub(super) value: Piece,
    /// `None` where a number is only written another way, or fractions are left uncancelled.
    pub calculation: Option<Calculation>,
    pub(super) role: Role,
    pub(super) effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// May be replaced by the steps of a method of its own.
    Subquestion,
    /// The unknown is the first operand: `? + 3 = 9`.
    FindLeft,
    /// The unknown is the second operand: `6 + ? = 9`.
    FindRight,
    /// The unknown is both operands: `? × ? = 49`.
    FindRoot,
}

impl WorkedStep {
    pub(super) fn new(calculation: Calculation, role: Role) -> Self {
        let [left, right, value] =
            calculation.numbers().map(|number| Piece::Number(number, calculation.form));
        Self {
            expression: Phrase(vec![left, calculation.operator.into(), right]),
            value,
            calculation: Some(calculation),
            role,
            effort: effort(calculation),
        }
    }

    /// `8 + 2 = 10`.
    pub fn solved(&self, notation: Notation) -> String {
        format!("{} = {}", self.expression.written(notation), self.value.written(notation))
    }

    /// `8 + 2 = ?`, `6 + ? = 9` or `1/2 = ?/6`.
    pub fn asked(&self, notation: Notation) -> String {
        let mut step = self.clone();
        match (self.role, &mut step.expression.0[..], &mut step.value) {
            (Role::FindLeft, [unknown, ..], _) | (Role::FindRight, [.., unknown], _) => {
                *unknown = "?".into();
            }
            (Role::FindRoot, [left, .., right], _) => (*left, *right) = ("?".into(), "?".into()),
            (_, [_], &mut Piece::Fraction(_, bottom @ 2..)) => {
                step.value = Piece::Words(format!("?/{bottom}"));
            }
            (.., unknown) => *unknown = "?".into(),
        }
        step.solved(notation)
    }

    /// The top and bottom of each number from left to right, uncancelled, if one is a fraction.
    pub fn fractions(&self) -> Vec<(i64, i64)> {
        let pieces = || self.expression.0.iter().chain([&self.value]);
        let is_fraction = |piece: &Piece| match *piece {
            Piece::Number(number, form) => form == Form::Fraction && number.as_whole().is_none(),
            Piece::Fraction(..) => true,
            _ => false,
        };
        if !pieces().any(is_fraction) {
            return Vec::new();
        }
        pieces().filter_map(Piece::top_and_bottom).collect()
    }
}
