//! One operation on two numbers, which is what most methods work on.

use crate::questions::{Equation, Form, Number, Operator};

#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub left: Number,
    pub operator: Operator,
    pub right: Number,
    pub value: Number,
    pub form: Form,
}

impl Sum {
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

    /// Another sum, written as this one is.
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
}
