//! One operation on two numbers, which is what most methods work on.

use super::digits::natural;
use crate::questions::{Equation, Form, Number, Operator};

/// `left operator right = value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calculation {
    pub left: Number,
    pub operator: Operator,
    pub right: Number,
    pub value: Number,
    pub form: Form,
}

impl Calculation {
    /// Written in decimals, where they are exact.
    pub fn new(
        left: impl Into<Number>,
        operator: Operator,
        right: impl Into<Number>,
    ) -> Option<Self> {
        let (left, right) = (left.into(), right.into());
        let value = operator.apply(left, right)?;
        Some(Self { left, operator, right, value, form: Form::Decimal })
    }

    /// Another calculation, written in the same form as this one.
    pub fn like(self, left: Number, operator: Operator, right: Number) -> Option<Self> {
        Some(Self { form: self.form, ..Self::new(left, operator, right)? })
    }

    /// The operations of `equation`, in the order that they are worked.
    pub fn all_of(equation: &Equation, form: Form) -> Vec<Self> {
        (equation.steps().into_iter())
            .map(|step| Self {
                left: step.left,
                operator: step.operator,
                right: step.right,
                value: step.result,
                form,
            })
            .collect()
    }

    pub fn numbers(self) -> [Number; 3] {
        [self.left, self.right, self.value]
    }

    pub fn is_whole(self) -> bool {
        self.numbers().iter().all(|number| number.as_whole().is_some())
    }

    pub fn has_negative(self) -> bool {
        self.numbers().iter().any(|number| number.is_negative())
    }

    /// The two operands, if they and the value are whole and not negative.
    pub(super) fn naturals(self) -> Option<(i64, i64)> {
        if !self.is_whole() || self.has_negative() {
            return None;
        }
        natural(self.left).zip(natural(self.right))
    }
}
