//! An equation as a value: working it out and writing it.

use std::fmt::Write;

use super::number::{Form, Number};
use super::operator::{Notation, Operator};

pub const MAX_OPERATORS: u8 = 20;

/// Operands with an operator between each two. Only one that can be worked out can be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    operands: Box<[Number]>,
    operators: Box<[Operator]>,
    form: Form,
    value: Number,
}

/// One operation in the working of an equation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Which of the operators still left was worked.
    pub position: usize,
    pub left: Number,
    pub operator: Operator,
    pub right: Number,
    pub result: Number,
}

impl Equation {
    pub fn new(operands: &[Number], operators: &[Operator], form: Form) -> Option<Self> {
        let value = work(operands, operators, |step| step.result)?;
        // Whole operands are written alike in every form, and so are read back as integers.
        let all_whole = operands.iter().all(|operand| operand.as_whole().is_some());
        let form = if all_whole { Form::Integer } else { form };
        Some(Self { operands: operands.into(), operators: operators.into(), form, value })
    }

    pub fn single(left: Number, operator: Operator, right: Number, form: Form) -> Option<Self> {
        Self::new(&[left, right], &[operator], form)
    }

    pub fn value(&self) -> Number {
        self.value
    }

    pub fn form(&self) -> Form {
        self.form
    }

    pub fn operands(&self) -> &[Number] {
        &self.operands
    }

    pub fn operators(&self) -> &[Operator] {
        &self.operators
    }

    /// Whether the two are one fact, as `7 * 8`, `8 * 7` and `56 / 8` are.
    pub fn is_same_fact(&self, other: &Self) -> bool {
        let fact = |equation: &Self| {
            let (&[left, right], &[operator]) = (equation.operands(), equation.operators()) else {
                return None;
            };
            let (a, b) =
                if operator.is_reverse() { (equation.value, right) } else { (left, right) };
            Some((operator.binds_tightly(), a, b))
        };
        let is_match = |((tight, a, b), other)| [(tight, a, b), (tight, b, a)].contains(&other);
        fact(self).zip(fact(other)).map_or_else(|| self == other, is_match)
    }

    /// The operations in the order that they are worked.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::with_capacity(self.operators.len());
        self.worked_with(|step| {
            steps.push(step);
            step.result
        });
        steps
    }

    /// The value reached when `result_of` says what each step comes to.
    pub fn worked_with(&self, result_of: impl FnMut(Step) -> Number) -> Option<Number> {
        work(&self.operands, &self.operators, result_of)
    }

    /// What it comes to if precedence is ignored: 15 for `2 + 3 * 3`.
    pub fn left_to_right(&self) -> Option<Number> {
        let (&first, rest) = self.operands.split_first()?;
        let mut steps = self.operators.iter().zip(rest);
        steps.try_fold(first, |so_far, (operator, &operand)| operator.apply(so_far, operand))
    }

    /// The equation with its first step done, if it has a step.
    pub fn reduced(&self) -> Option<Self> {
        let (mut operands, mut operators) = (self.operands.to_vec(), self.operators.to_vec());
        work_one(&mut operands, &mut operators, |step| step.result)?;
        Self::new(&operands, &operators, self.form)
    }

    pub fn written(&self, notation: Notation) -> String {
        self.written_with(notation, |_, operand| operand)
    }

    pub(super) fn operand_text(&self, index: usize, notation: Notation) -> String {
        // `1/2 / 3/4` would be worked left to right.
        let slashes_clash =
            notation == Notation::Ascii && self.operators.contains(&Operator::Divide);
        let operand = self.operands[index];
        let written = operand.written(self.form);
        if operand.is_negative() || (slashes_clash && written.contains('/')) {
            format!("({written})")
        } else {
            written
        }
    }

    /// The equation, with each operand's text passed through `rewrite` along with its index.
    pub fn written_with(
        &self,
        notation: Notation,
        rewrite: impl Fn(usize, String) -> String,
    ) -> String {
        let mut text = String::new();
        for index in 0..self.operands.len() {
            text += &rewrite(index, self.operand_text(index, notation));
            if let Some(operator) = self.operators.get(index) {
                let _ = write!(text, " {} ", operator.symbol(notation));
            }
        }
        text
    }
}

fn work(
    operands: &[Number],
    operators: &[Operator],
    mut result_of: impl FnMut(Step) -> Number,
) -> Option<Number> {
    let (mut operands, mut operators) = (operands.to_vec(), operators.to_vec());
    while !operators.is_empty() {
        work_one(&mut operands, &mut operators, &mut result_of)?;
    }
    if let [value] = operands[..] { Some(value) } else { None }
}

/// Works the leftmost operator among those that bind tightest.
fn work_one(
    operands: &mut Vec<Number>,
    operators: &mut Vec<Operator>,
    result_of: impl FnOnce(Step) -> Number,
) -> Option<()> {
    let position = operators.iter().position(|operator| operator.binds_tightly()).unwrap_or(0);
    let (left, right) = (*operands.get(position)?, *operands.get(position + 1)?);
    let operator = operators.remove(position);
    let result = operator.apply(left, right)?;
    operands.remove(position);
    operands[position] = result_of(Step { position, left, operator, right, result });
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{number, seeded};

    fn equation(text: &str) -> Equation {
        text.parse().unwrap()
    }

    #[test]
    fn precedence_is_the_usual_one() {
        for (text, value) in [
            ("10 - 9 * 7", "-53"),
            ("3 + 8 * 2", "19"),
            ("7 * 5 - 2 - 4 * 8", "1"),
            ("48 / 4 / 2 x 3", "18"),
            ("(-3) - (-4)", "1"),
            ("(1/2) / (3/4)", "2/3"),
            ("7", "7"),
        ] {
            assert_eq!(equation(text).value(), number(value), "{text}");
        }
    }

    #[test]
    fn each_notation_is_unambiguous() {
        let both = |text| [Notation::Ascii, Notation::Typeset].map(|n| equation(text).written(n));
        assert_eq!(both("-3 x 4 ÷ 2"), ["(-3) * 4 / 2", "(-3) × 4 ÷ 2"]);
        assert_eq!(both("1/2 / 3/4"), ["(1/2) / (3/4)", "1/2 ÷ 3/4"]);
        assert_eq!(both("1/2 − 3/4"), ["1/2 - 3/4", "1/2 - 3/4"]);
        assert_eq!(both("0.50 + 3"), ["0.5 + 3", "0.5 + 3"]);
    }

    #[test]
    fn other_text_is_no_equation() {
        let longest = format!("1{}", " + 1".repeat(20));
        assert_eq!(equation(&longest).value(), number("21"));
        let vast = format!("{0} * {0}", "9".repeat(30));
        for text in
            ["", "1 +", "1 2", "1 ^ 2", "1 / 0", "(1", &vast, &"9".repeat(60), &(longest + " + 1")]
        {
            assert!(text.parse::<Equation>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn an_equation_is_read_back_as_written(
            text in "-?[0-9]{1,20}([./][0-9]{1,3})?( [-+*/] -?[0-9]{1,9}([./][0-9]{1,3})?){0,4}|\\PC{0,9}",
        ) {
            if let Ok(read) = text.parse::<Equation>() {
                prop_assert_eq!(equation(&read.written(Notation::Ascii)).value(), read.value());
            }
        }
    }
}
