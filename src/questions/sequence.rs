//! Some terms, and the one that comes next.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::equation::Equation;
use super::number::{Form, Number};
use super::pattern::Pattern;

/// How many terms a stored sequence may show.
pub const SHOWN: RangeInclusive<usize> = 4..=12;

/// Displays as it is stored, `3, 7, 11, 15, [19]`, so that a new pattern can't change its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sequence {
    terms: Box<[Number]>,
    form: Form,
    pattern: Pattern,
    equation: Equation,
}

impl Sequence {
    /// The sequence whose answer is the last of `terms`, if they follow a pattern.
    pub fn ending(terms: &[Number], form: Form) -> Option<Self> {
        let (_, shown) = terms.split_last().filter(|(_, shown)| SHOWN.contains(&shown.len()))?;
        let pattern = Pattern::fitting(terms).next()?;
        Some(Self { terms: shown.into(), form, pattern, equation: pattern.next(shown)? })
    }

    /// The terms that are shown.
    pub fn terms(&self) -> &[Number] {
        &self.terms
    }

    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// The sum that gives the next term: `15 + 4`.
    pub fn equation(&self) -> &Equation {
        &self.equation
    }

    /// The sum that gave the term `places` before the answer.
    pub fn earlier_equation(&self, places: usize) -> Option<Equation> {
        self.pattern.next(&self.terms[..self.terms.len().checked_sub(places)?])
    }

    pub(super) fn form(&self) -> Form {
        self.form
    }

    /// Whether no basic pattern, nor a table of differences, leads from these terms to another
    /// answer. Seeds rest on this, so a new pattern must not count.
    pub(super) fn has_one_basic_answer(&self) -> bool {
        continuations(&self.terms, Pattern::basic_fitting(&self.terms)) == [self.equation.value()]
    }

    /// The terms shown, and then `next`.
    pub(super) fn followed_by(&self, next: &str) -> String {
        format!("{}, {next}", self.terms.iter().map(|term| term.written(self.form)).join(", "))
    }
}

/// Each number that could follow `terms`, by one of `patterns` or by a table of differences.
pub fn continuations(terms: &[Number], patterns: impl Iterator<Item = Pattern>) -> Vec<Number> {
    let by_pattern = patterns.filter_map(|pattern| Some(pattern.next(terms)?.value()));
    by_pattern.chain(by_differences(terms)).unique().collect()
}

/// The next term, if taking differences again and again comes to two or more that are all alike.
fn by_differences(terms: &[Number]) -> Option<Number> {
    let &[.., _, last] = terms else { return None };
    if terms.iter().all_equal() {
        return Some(last);
    }
    let gaps = terms.iter().tuple_windows().map(|(before, after)| after.minus(*before));
    last.plus(by_differences(&gaps.collect::<Option<Vec<_>>>()?)?)
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let next = self.equation.value().written(self.form);
        f.write_str(&self.followed_by(&format!("[{next}]")))
    }
}

#[cfg(test)]
mod tests {
    use crate::questions::Prompt;
    use crate::testing::question;

    #[test]
    fn terms_with_two_readings_are_found_out() {
        for (text, is_clear) in [
            ("3, 7, 11, 15, [19]", true),
            ("2, 4, 8, 16, 32, [64]", true),
            ("1, 2, 3, 5, 8, [13]", true),
            // The gaps 1, 2, 3 grow by one, but each term is also the sum of the last two.
            ("2, 3, 5, 8, [13]", false),
            ("2, 3, 5, 8, [12]", false),
            // The sum of the last two, but the third differences are 1 and 1.
            ("3, 5, 8, 13, 21, [34]", false),
        ] {
            let Prompt::Sequence(sequence) = question(text).prompt().clone() else { panic!() };
            assert_eq!(sequence.has_one_basic_answer(), is_clear, "{text}");
        }
    }
}
