//! The rules that sequences follow.

use std::fmt;

use super::change::TermChange;
use super::equation::Equation;
use super::hard_pattern::HardPattern;
use super::number::{Form, Number};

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
    Hard(HardPattern),
}

impl Pattern {
    /// Every pattern that `terms` follow, simplest first.
    pub(super) fn fitting(terms: &[Number]) -> impl Iterator<Item = Self> {
        // The hard ones are slower to try, and are seldom needed.
        let hard = std::iter::once_with(|| HardPattern::guesses(terms)).flatten().flatten();
        let hard =
            hard.filter(|pattern| terms.len() >= pattern.terms_to_convince()).map(Self::Hard);
        Self::basic_fitting(terms).chain(hard.filter(|pattern| pattern.fits(terms)))
    }

    /// The same, without the hard ones.
    pub(super) fn basic_fitting(terms: &[Number]) -> impl Iterator<Item = Self> {
        Self::guesses(terms).into_iter().flatten().flatten().filter(|pattern| pattern.fits(terms))
    }

    /// As the course names it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Add(_) => "equal-steps",
            Self::Multiply(_) => "equal-ratios",
            Self::GrowingGaps(_) => "growing-gaps",
            Self::AlternatingGaps => "alternating-gaps",
            Self::SumOfLastTwo => "sum-of-last-two",
            Self::MultiplyThenAdd(..) => "multiply-then-add",
            Self::Hard(pattern) => pattern.id(),
        }
    }

    pub(super) fn is_hard(self) -> bool {
        matches!(self, Self::Hard(_))
    }

    fn fits(self, terms: &[Number]) -> bool {
        (self.terms_needed()..terms.len()).all(|known| {
            self.next(&terms[..known]).is_some_and(|next| next.value() == terms[known])
        })
    }

    /// Each basic pattern, with the numbers that the first three terms call for.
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
            Self::Hard(pattern) => pattern.terms_needed(),
        }
    }

    /// The sum that gives the term after `terms`.
    pub(super) fn next(self, terms: &[Number]) -> Option<Equation> {
        let back = |places| terms.iter().rev().nth(places).copied();
        let (adding, multiplying) = (TermChange::adding, TermChange::multiplying);
        let changes = match self {
            Self::Hard(pattern) => return pattern.next(terms),
            Self::Add(gap) => vec![adding(gap)],
            Self::Multiply(by) => vec![multiplying(by)],
            Self::GrowingGaps(by) => vec![adding(back(0)?.minus(back(1)?)?.plus(by)?)],
            Self::AlternatingGaps => vec![adding(back(1)?.minus(back(2)?)?)],
            Self::SumOfLastTwo => vec![adding(back(1)?)],
            Self::MultiplyThenAdd(by, more) => vec![multiplying(by), adding(more)],
        };
        TermChange::applied(back(0)?, &changes)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (adding, multiplying) = (TermChange::adding, TermChange::multiplying);
        match *self {
            Self::Hard(pattern) => pattern.fmt(f),
            Self::Add(gap) => write!(f, "{} each time", adding(gap)),
            Self::Multiply(by) => write!(f, "{} each time", multiplying(by)),
            Self::GrowingGaps(by) => {
                write!(f, "the gap changes by {} each time", by.abs().written(Form::Decimal))
            }
            Self::AlternatingGaps => f.write_str("two gaps take turns"),
            Self::SumOfLastTwo => f.write_str("add the last two terms"),
            Self::MultiplyThenAdd(by, more) => {
                write!(f, "{}, then {}", multiplying(by), adding(more))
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
