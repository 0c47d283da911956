//! Drawing the parts of an equation, and putting them together so that it comes out well.

use crate::engine::Rng;
use crate::questions::equation::Equation;
use crate::questions::number::{Form, Number};
use crate::questions::operator::Operator;
use crate::questions::rules::QuestionRules;
use crate::questions::span::Span;

const DENOMINATORS: [i64; 8] = [2, 3, 4, 5, 6, 8, 10, 12];

/// The decimal places that the two operands may be given. Products keep to two in all.
const SUM_PLACES: [[u32; 2]; 4] = [[1, 1], [2, 2], [1, 2], [2, 1]];
const PRODUCT_PLACES: [[u32; 2]; 4] = [[0, 1], [1, 0], [1, 1], [0, 2]];

/// How operands are drawn. Each way is less even than the last, and meets tighter rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Whole,
    /// As `Whole`, but the first operand may be raised to keep every step from going below zero.
    Raised,
    /// As `Raised`, with small sizes as likely as large ones, to meet a tight `max_answer`.
    Small,
}

/// An equation's parts as drawn, before divisions are made whole.
#[derive(Clone, Debug)]
pub struct EquationParts {
    pub form: Form,
    pub operators: Vec<Operator>,
    pub operands: Vec<Number>,
}

impl EquationParts {
    /// A kind of number and some operators, with no operands yet.
    pub fn outline(rules: &QuestionRules, rng: &mut Rng) -> Self {
        let form = if let [only] = rules.numbers[..] { only } else { rng.pick(&rules.numbers) };
        let operators = (0..rules.operators).map(|_| rng.pick(&rules.operations)).collect();
        Self { form, operators, operands: Vec::new() }
    }

    /// What the operand at `index` is drawn from.
    pub fn span(&self, rules: &QuestionRules, index: usize) -> Span {
        let operator = self.operators.get(index.saturating_sub(1));
        rules.spans(operator.copied().unwrap_or(Operator::Add))[index.min(1)]
    }

    /// This outline with new operands.
    pub fn filled(&self, rules: &QuestionRules, rng: &mut Rng, reach: Reach) -> Option<Self> {
        let places = match (self.form, self.operators.first()) {
            (Form::Decimal, Some(first)) if first.binds_tightly() => rng.pick(&PRODUCT_PLACES),
            (Form::Decimal, _) => rng.pick(&SUM_PLACES),
            _ => [0; 2],
        };
        let operand = |index: usize| {
            if self.form == Form::Fraction {
                let denominator = rng.pick(&DENOMINATORS);
                return Number::ratio(rng.within(1..=denominator - 1).into(), denominator.into());
            }
            let digits = draw(self.span(rules, index), self.is_divisor(rules, index), reach, rng);
            Number::decimal(digits.into(), places[index.min(1)])
        };
        let operands = (0..=self.operators.len()).map(operand).collect::<Option<_>>()?;
        Some(Self { operands, ..self.clone() })
    }

    fn is_divisor(&self, rules: &QuestionRules, index: usize) -> bool {
        let after =
            if rules.reverses(Operator::Divide) { Some(index) } else { index.checked_sub(1) };
        after.and_then(|index| self.operators.get(index)) == Some(&Operator::Divide)
    }

    /// The equation that these parts make, if the rules admit it.
    pub fn finish(&self, rules: &QuestionRules, rng: &mut Rng, reach: Reach) -> Option<Equation> {
        let equation = match (&self.operands[..], &self.operators[..]) {
            (&[part, _], &[operator]) if let Some(whole) = rules.bonds => {
                bond(whole.into(), operator, part, self.form)?
            }
            // A fraction divided by a fraction is already a fair question.
            _ if self.form == Form::Fraction => self.of_fractions(rules)?,
            (&[left, right], &[operator]) if rules.reverses(operator) => {
                reversed(left, operator, right, self.form)?
            }
            _ if rules.negative_answers || reach == Reach::Whole => {
                self.with_whole_divisions(self.operands[0])?
            }
            _ => self.raised(rules, rng)?,
        };
        (equation.form() == self.form && rules.admits(&equation)).then_some(equation)
    }

    fn of_fractions(&self, rules: &QuestionRules) -> Option<Equation> {
        let mut operands = self.operands.clone();
        if self.operators == [Operator::Subtract] && (rules.reverse || !rules.negative_answers) {
            operands.sort_by(|a, b| b.cmp(a));
        }
        // Taking a fraction from itself, or dividing it by itself, tests nothing.
        if operands.first() == operands.last() {
            return None;
        }
        Equation::new(&operands, &self.operators, self.form)
    }

    /// Starts with `first`, and multiplies each term's first operand by that term's divisors.
    fn with_whole_divisions(&self, first: Number) -> Option<Equation> {
        let mut operands = self.operands.clone();
        operands[0] = first;
        let mut term_start = 0;
        for (index, operator) in (1..).zip(&self.operators) {
            match operator {
                Operator::Divide => {
                    operands[term_start] = operands[term_start].times(operands[index])?
                }
                Operator::Multiply => {}
                Operator::Add | Operator::Subtract => term_start = index,
            }
        }
        Equation::new(&operands, &self.operators, self.form)
    }

    /// The equation with its first operand raised, if need be, so that no step goes below zero.
    fn raised(&self, rules: &QuestionRules, rng: &mut Rng) -> Option<Equation> {
        let first = self.operands[0];
        let drawn = self.with_whole_divisions(first)?;
        let lowest = drawn.steps().iter().map(|step| step.result).min();
        let Some(shortfall) = lowest.filter(|lowest| lowest.is_negative()).map(Number::abs) else {
            return Some(drawn);
        };
        let one_more = self.with_whole_divisions(first.plus(Number::ONE)?)?;
        let needed = shortfall.over(one_more.value().minus(drawn.value())?)?.ceil();
        let least = first.plus(Number::whole(needed)?)?;
        // Going past the least keeps the answer from always being 0. It stays in range if it can.
        let span = self.span(rules, 0);
        let room =
            i64::try_from(i128::from(span.high) - least.ceil()).ok().filter(|&room| room >= 0);
        let room =
            if self.form == Form::Integer { room.unwrap_or(span.high - span.low) } else { 1 };
        self.with_whole_divisions(least.plus(rng.within(0..=room).into())?)
    }
}

/// `left + right` or `left * right`, undone by `operator`: 7 and 8 give `56 / 7`.
pub fn reversed(left: Number, operator: Operator, right: Number, form: Form) -> Option<Equation> {
    Equation::single(operator.inverse().apply(left, right)?, operator, left, form)
}

/// `part` and what makes it up to `whole`, or `part` taken from `whole`: `3 + 7`, or `10 - 3`.
fn bond(whole: Number, operator: Operator, part: Number, form: Form) -> Option<Equation> {
    let rest = whole.minus(part).filter(|rest| !rest.is_negative())?;
    let make = if operator.is_reverse() { reversed } else { Equation::single };
    make(part, operator, rest, form)
}

fn draw(span: Span, is_divisor: bool, reach: Reach, rng: &mut Rng) -> i64 {
    let Span { low, high } = if reach == Reach::Small { narrowed(span, rng) } else { span };
    if is_divisor && low != high && (low..=high).contains(&0) {
        let drawn = rng.within(low..=high - 1);
        return if drawn < 0 { drawn } else { drawn + 1 };
    }
    rng.within(low..=high)
}

/// The part of `span` nearest zero, of a width whose number of bits is drawn evenly.
fn narrowed(span: Span, rng: &mut Rng) -> Span {
    let width = span.high.abs_diff(span.low);
    let halvings = rng.within(0..=(u64::BITS - width.leading_zeros()).into());
    let (middle, width) = (span.nearest(0), width.unbounded_shr(halvings as u32));
    Span {
        low: span.nearest(middle.saturating_sub_unsigned(width)),
        high: span.nearest(middle.saturating_add_unsigned(width)),
    }
}
