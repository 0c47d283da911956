//! The rules that sequences follow.

use std::fmt;

use super::equation::Equation;
use super::number::{Form, Number};
use super::operator::Operator;

/// Displays as it would be explained: `add 4 each time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Add(Number),
    Multiply(Number),
    /// Each gap is this much more than the one before.
    GrowingGaps(Number),
    /// Two gaps take turns.
    AlternatingGaps,
    SumOfLastTwo,
    MultiplyThenAdd(Number, Number),
}

impl Pattern {
    /// Every pattern that `terms` follow, simplest first.
    pub(super) fn fitting(terms: &[Number]) -> impl Iterator<Item = Self> {
        let guesses = Self::guesses(terms).into_iter().flatten().flatten();
        guesses.filter(|pattern| {
            (pattern.terms_needed()..terms.len()).all(|known| {
                pattern.next(&terms[..known]).is_some_and(|next| next.value() == terms[known])
            })
        })
    }

    /// Each pattern, with the numbers that the first three terms call for.
    fn guesses(terms: &[Number]) -> Option<[Option<Self>; 6]> {
        let &[first, second, third] = terms.first_chunk()?;
        let (gap, next_gap) = (second.minus(first)?, third.minus(second)?);
        let then_add = |by| Some(Self::MultiplyThenAdd(by, second.minus(first.times(by)?)?));
        Some([
            Some(Self::Add(gap)),
            second.over(first).map(Self::Multiply),
            next_gap.minus(gap).map(Self::GrowingGaps),
            Some(Self::AlternatingGaps),
            Some(Self::SumOfLastTwo),
            next_gap.over(gap).and_then(then_add),
        ])
    }

    /// How many terms must be given before the pattern can go on from them.
    fn terms_needed(self) -> usize {
        match self {
            Self::Add(_) | Self::Multiply(_) | Self::MultiplyThenAdd(..) => 1,
            Self::GrowingGaps(_) | Self::SumOfLastTwo => 2,
            Self::AlternatingGaps => 3,
        }
    }

    /// The sum that gives the term after `terms`.
    pub(super) fn next(self, terms: &[Number]) -> Option<Equation> {
        let back = |places| terms.iter().rev().nth(places).copied();
        let steps = match self {
            Self::Add(gap) => vec![adding(gap)],
            Self::Multiply(by) => vec![multiplying(by)],
            Self::GrowingGaps(by) => vec![adding(back(0)?.minus(back(1)?)?.plus(by)?)],
            Self::AlternatingGaps => vec![adding(back(1)?.minus(back(2)?)?)],
            Self::SumOfLastTwo => vec![adding(back(1)?)],
            Self::MultiplyThenAdd(by, more) => vec![multiplying(by), adding(more)],
        };
        let (operators, mut operands): (Vec<_>, Vec<_>) = steps.into_iter().unzip();
        operands.insert(0, back(0)?);
        Equation::new(&operands, &operators, Form::Decimal)
    }
}

/// Adding -3 is subtracting 3.
fn adding(gap: Number) -> (Operator, Number) {
    (if gap.is_negative() { Operator::Subtract } else { Operator::Add }, gap.abs())
}

/// Multiplying by a half is dividing by 2.
fn multiplying(by: Number) -> (Operator, Number) {
    let divisor = Number::ONE.over(by).filter(|divisor| divisor.as_whole().is_some());
    divisor.map_or((Operator::Multiply, by), |divisor| (Operator::Divide, divisor))
}

fn in_words((operator, number): (Operator, Number)) -> String {
    let verb = match operator {
        Operator::Add => "add",
        Operator::Subtract => "subtract",
        Operator::Multiply => "multiply by",
        Operator::Divide => "divide by",
    };
    format!("{verb} {}", number.written(Form::Decimal))
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Add(gap) => write!(f, "{} each time", in_words(adding(gap))),
            Self::Multiply(by) => write!(f, "{} each time", in_words(multiplying(by))),
            Self::GrowingGaps(by) => {
                write!(f, "the gap changes by {} each time", by.abs().written(Form::Decimal))
            }
            Self::AlternatingGaps => f.write_str("two gaps take turns"),
            Self::SumOfLastTwo => f.write_str("add the last two terms"),
            Self::MultiplyThenAdd(by, more) => {
                write!(f, "{}, then {}", in_words(multiplying(by)), in_words(adding(more)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_told_as_it_would_be_worked() {
        let pattern = Pattern::MultiplyThenAdd(2.into(), (-3).into());
        assert_eq!(pattern.to_string(), "multiply by 2, then subtract 3");
    }
}
