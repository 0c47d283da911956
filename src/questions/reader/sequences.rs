//! Reading the terms of a sequence.

use itertools::Itertools;

use super::error::{Read, Unreadable};
use crate::questions::number::Form;
use crate::questions::numeral::Numeral;
use crate::questions::pattern::Pattern;
use crate::questions::sequence::{SHOWN, Sequence, continuations};

/// The text of each term, if `text` is a list of terms and not a sum.
pub fn split_terms(text: &str) -> Option<Vec<&str>> {
    let shown = text.trim_end_matches([',', ';', ' ', '?', '_', '.', '…']);
    let is_number = |term: &str| term.strip_prefix('-').unwrap_or(term).parse::<f64>().is_ok();
    if let Some(separator) = [";", ", "].into_iter().find(|separator| shown.contains(separator)) {
        return Some(shown.split(separator).collect());
    }
    // Without a space after each comma, or without commas, it takes more to tell terms from a sum.
    let is_spaced_run = !shown.contains(['-', '+', '*', '/']);
    let terms = match shown.contains(',') {
        true => shown.split(',').collect_vec(),
        false => is_spaced_run.then(|| shown.split_whitespace().collect_vec())?,
    };
    (terms.len() >= *SHOWN.start() && terms.iter().copied().all(is_number)).then_some(terms)
}

/// The sequence that shows `terms`. With no `next` term, they must allow only one.
pub fn sequence(terms: &[Numeral], next: Option<Numeral>) -> Read<Sequence> {
    if !SHOWN.contains(&terms.len()) {
        return Err(Unreadable::SequenceLength);
    }
    let form =
        if terms.iter().any(|term| term.is_fraction()) { Form::Fraction } else { Form::Integer };
    let mut terms = terms.iter().chain(&next).map(|term| term.value()).collect_vec();
    if next.is_none() {
        match continuations(&terms, Pattern::fitting(&terms))[..] {
            [] => return Err(Unreadable::NoPattern),
            [only] => terms.push(only),
            [first, second, ..] => {
                return Err(Unreadable::SeveralPatterns(first.written(form), second.written(form)));
            }
        }
    }
    Sequence::ending(&terms, form).ok_or(Unreadable::NoPattern)
}
