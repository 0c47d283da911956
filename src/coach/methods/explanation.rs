//! A method applied to a question, and the calls with which a method writes its steps.

use super::calculation::Calculation;
use super::digits::natural;
use super::effort::{Effort, GLANCE};
use super::phrase::{Phrase, Piece};
use super::step::{Role, WorkedStep};
use crate::questions::{Notation, Number, Operator};

/// A method for two whole numbers, neither of them negative. It gives `None` if it doesn't suit them.
pub type WholeNumberMethod = fn(i64, i64) -> Option<Explanation>;

/// `require(b < 10)?` leaves a method that doesn't suit its numbers.
pub fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

#[derive(Clone, Debug)]
pub struct Explanation {
    /// `Round and adjust`.
    pub name: &'static str,
    /// One sentence that a child can follow.
    pub idea: &'static str,
    pub(super) plan: Option<Phrase>,
    /// There is at least one, and the last finds the answer.
    pub steps: Vec<WorkedStep>,
}

impl Explanation {
    /// The question put an easier way, if the method has one: `47 + 40 - 2`.
    pub fn plan(&self, notation: Notation) -> Option<String> {
        self.plan.as_ref().map(|plan| plan.written(notation))
    }

    /// Each step as `expression = value`.
    pub fn steps(&self, notation: Notation) -> Vec<String> {
        self.steps.iter().map(|step| step.solved(notation)).collect()
    }

    pub(super) fn new(name: &'static str, idea: &'static str) -> Self {
        Self { name, idea, plan: None, steps: Vec::new() }
    }

    /// One that has `calculation` for its only step.
    pub(super) fn at_once(
        name: &'static str,
        idea: &'static str,
        calculation: Calculation,
    ) -> Self {
        let mut how = Self::new(name, idea);
        how.conclude(calculation);
        how
    }

    pub(super) fn planned(self, plan: Phrase) -> Option<Self> {
        Some(Self { plan: Some(plan), ..self })
    }

    pub(super) fn effort(&self) -> Effort {
        self.steps.iter().map(|step| step.effort).sum()
    }

    pub(super) fn calculations(&self) -> impl Iterator<Item = Calculation> {
        self.steps.iter().filter_map(|step| step.calculation)
    }

    pub(super) fn work(&mut self, calculation: Calculation) -> Number {
        self.steps.push(WorkedStep::new(calculation, Role::Plain));
        calculation.value
    }

    /// A step that is a question in itself. If it is hard, the best method for it takes its place.
    pub(super) fn work_as_subquestion(&mut self, calculation: Calculation) -> Number {
        self.steps.push(WorkedStep::new(calculation, Role::Subquestion));
        calculation.value
    }

    /// A step that looks for its second operand, as `6 + ? = 9` does.
    pub(super) fn find_operand(
        &mut self,
        left: i64,
        operator: Operator,
        right: i64,
    ) -> Option<i64> {
        self.steps.push(WorkedStep::new(Calculation::new(left, operator, right)?, Role::FindRight));
        Some(right)
    }

    /// A step that takes no more work, after those before it.
    pub(super) fn conclude(&mut self, calculation: Calculation) {
        self.steps.push(WorkedStep { effort: GLANCE, ..WorkedStep::new(calculation, Role::Plain) });
    }

    /// A step that only writes a number another way, or that fractions are left uncancelled in.
    pub(super) fn rewrite(&mut self, expression: Phrase, value: Piece) {
        let step =
            WorkedStep { expression, value, calculation: None, role: Role::Plain, effort: GLANCE };
        self.steps.push(step);
    }

    pub(super) fn apply(&mut self, left: i64, operator: Operator, right: i64) -> Option<i64> {
        natural(self.work(Calculation::new(left, operator, right)?))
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
        Some(if by == 1 { number } else { self.work(Calculation::new(number, operator, by)?) })
    }

    /// With every number divided by `divisor`, which keeps adding and subtracting true: by 10,
    /// `47 + 40 = 87` becomes `4.7 + 4 = 8.7`.
    pub(super) fn divided_by(mut self, divisor: i64) -> Option<Self> {
        let divided = |number: Number| number.over(divisor.into());
        for piece in self.plan.iter_mut().flat_map(|plan| &mut plan.0) {
            if let Piece::Number(number, _) = piece {
                *number = divided(*number)?;
            }
        }
        for step in &mut self.steps {
            let Calculation { left, operator, right, .. } = step.calculation?;
            let smaller = Calculation::new(divided(left)?, operator, divided(right)?)?;
            *step = WorkedStep { effort: step.effort, ..WorkedStep::new(smaller, step.role) };
        }
        Some(self)
    }
}
