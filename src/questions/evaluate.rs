//! Working out an [`Expression`] step by step, or finding the number that fits its blank.

use super::equation::Step;
use super::expression::{Expression, RootKind};
use super::number::Number;
use super::operator::Operator;
use super::reading::EXACT_DIGITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoValue {
    #[error("nothing can be divided by zero")]
    DivisionByZero,
    #[error("the numbers, and each result, must fit in {EXACT_DIGITS} digits")]
    TooLarge,
    #[error("a root or power must come out exactly, as the root of 169 does")]
    Inexact,
    #[error("no single number fits the ?")]
    NoSolution,
    #[error("the ? can't be an exponent")]
    BlankExponent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ExpressionStep {
    Operation(Step),
    /// A part that is known at sight, with its value: `√144`, `15%` or `5^0`.
    Known(Expression, Number),
}

/// The steps taken so far.
#[derive(Default)]
pub struct Evaluator {
    pub steps: Vec<ExpressionStep>,
    /// What a blank stands for, once that is known.
    pub blank: Option<Number>,
}

impl Evaluator {
    pub fn value(&mut self, expression: &Expression) -> Result<Number, NoValue> {
        match expression {
            Expression::Number(numeral) => Ok(numeral.value()),
            Expression::Blank => self.blank.ok_or(NoValue::NoSolution),
            Expression::Operation(left, operator, right) => self.operation(left, *operator, right),
            Expression::Of(left, right) => self.operation(left, Operator::Multiply, right),
            Expression::Brackets(inner) => self.value(inner),
            Expression::Negative(inner) => {
                let value = self.value(inner)?;
                Ok(self.known(Expression::Negative(Box::new(value.into())), value.negated()))
            }
            Expression::Percent(inner) => {
                let rate = self.value(inner)?;
                let share = rate.over(100.into()).ok_or(NoValue::TooLarge)?;
                Ok(self.known(Expression::Percent(Box::new(rate.into())), share))
            }
            Expression::Power(base, exponent) => {
                let (base, exponent) = (self.value(base)?, self.value(exponent)?);
                self.power(base, exponent)
            }
            Expression::Root(kind, inner) => {
                let value = self.value(inner)?;
                self.root(*kind, value)
            }
        }
    }

    /// The number that gives `expression`, which has one blank, the value `target`. Each operation
    /// is undone from the outside in: for `(? + 3) × 2` and 14, that is 14 ÷ 2 = 7, then 7 − 3 = 4.
    pub fn solve(&mut self, expression: &Expression, target: Number) -> Result<Number, NoValue> {
        let (inner, target) = match expression {
            Expression::Blank => return Ok(target),
            Expression::Number(_) => return Err(NoValue::NoSolution),
            Expression::Operation(left, operator, right) => {
                self.undo(left, *operator, right, target)?
            }
            Expression::Of(left, right) => self.undo(left, Operator::Multiply, right, target)?,
            Expression::Brackets(inner) => (&**inner, target),
            Expression::Negative(inner) => {
                (&**inner, self.apply(Number::ZERO, Operator::Subtract, target)?)
            }
            Expression::Percent(rate) => {
                (&**rate, self.apply(target, Operator::Multiply, 100.into())?)
            }
            Expression::Power(_, exponent) if exponent.blanks() > 0 => {
                return Err(NoValue::BlankExponent);
            }
            Expression::Power(base, exponent) => {
                let exponent = self.value(exponent)?;
                // An even power has two roots: both 7 and -7 fit `?² = 49`.
                exponent.as_whole().filter(|whole| whole % 2 != 0).ok_or(NoValue::NoSolution)?;
                (
                    &**base,
                    self.power(target, Number::ONE.over(exponent).ok_or(NoValue::NoSolution)?)?,
                )
            }
            Expression::Root(kind, inner) => (&**inner, self.power(target, (*kind as i64).into())?),
        };
        self.solve(inner, target)
    }

    /// The side of an operation that holds the blank, and the value that it must have.
    fn undo<'a>(
        &mut self,
        left: &'a Expression,
        operator: Operator,
        right: &'a Expression,
        target: Number,
    ) -> Result<(&'a Expression, Number), NoValue> {
        let is_left = left.blanks() > 0;
        let known = self.value(if is_left { right } else { left })?;
        let needed = match !is_left && operator.is_reverse() {
            true => self.apply(known, operator, target),
            false => self.apply(target, operator.inverse(), known),
        };
        let needed = needed.map_err(|why| match why {
            NoValue::DivisionByZero => NoValue::NoSolution,
            other => other,
        });
        Ok((if is_left { left } else { right }, needed?))
    }

    fn operation(
        &mut self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
    ) -> Result<Number, NoValue> {
        let (left, right) = (self.value(left)?, self.value(right)?);
        self.apply(left, operator, right)
    }

    fn apply(
        &mut self,
        left: Number,
        operator: Operator,
        right: Number,
    ) -> Result<Number, NoValue> {
        if operator == Operator::Divide && right == Number::ZERO {
            return Err(NoValue::DivisionByZero);
        }
        let result = operator.apply(left, right).ok_or(NoValue::TooLarge)?;
        self.steps.push(ExpressionStep::Operation(Step {
            position: 0,
            left,
            operator,
            right,
            result,
        }));
        Ok(result)
    }

    fn known(&mut self, part: Expression, value: Number) -> Number {
        self.steps.push(ExpressionStep::Known(part, value));
        value
    }

    fn root(&mut self, kind: RootKind, value: Number) -> Result<Number, NoValue> {
        let root = value.root(kind as u32).ok_or(NoValue::Inexact)?;
        Ok(self.known(Expression::Root(kind, Box::new(value.into())), root))
    }

    fn power(&mut self, base: Number, exponent: Number) -> Result<Number, NoValue> {
        if let Some(whole @ 2..) = exponent.as_whole() {
            return self.by_squaring(base, whole);
        }
        // x^(p/q) is the qth root of x, to the power p: 8^(2/3) = 2² = 4.
        let degree = u32::try_from(exponent.denominator()).map_err(|_| NoValue::Inexact)?;
        let root = base.root(degree).ok_or(NoValue::Inexact)?;
        let mut unshown = Self::default();
        let value = match exponent.numerator() {
            0 if base == Number::ZERO => return Err(NoValue::Inexact),
            0 => Number::ONE,
            top @ 1.. => unshown.by_squaring(root, top)?,
            top => {
                let divisor = unshown.by_squaring(root, -top)?;
                unshown.apply(Number::ONE, Operator::Divide, divisor)?
            }
        };
        Ok(self.known(Expression::Power(Box::new(base.into()), Box::new(exponent.into())), value))
    }

    /// `base` to a power of 1 or more. 2^5 is 2 × 2 = 4, 4 × 4 = 16 and 16 × 2 = 32.
    fn by_squaring(&mut self, base: Number, exponent: i128) -> Result<Number, NoValue> {
        if exponent <= 1 {
            return Ok(base);
        }
        let half = self.by_squaring(base, exponent / 2)?;
        let even = self.apply(half, Operator::Multiply, half)?;
        if exponent % 2 == 0 { Ok(even) } else { self.apply(even, Operator::Multiply, base) }
    }
}
