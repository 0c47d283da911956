//! Sequences like those of aptitude tests. Their numbers are their own, whatever `min` and `max` are.

use itertools::Itertools;

use super::bounds::Bounds;
use crate::engine::Rng;
use crate::questions::change::TermChange;
use crate::questions::hard_pattern::{HardPattern, is_prime};
use crate::questions::number::{Form, Number};
use crate::questions::pattern::Pattern;
use crate::questions::prompt::Prompt;
use crate::questions::sequence::{Sequence, continuations};

/// No term is larger, so that each can be worked out in the head.
const LARGEST_TERM: i64 = 50_000;

/// A pattern, its first terms, and how many terms are shown.
type Start = (HardPattern, Vec<i64>, usize);

pub fn hard_sequence(bounds: Bounds, rng: &mut Rng) -> Option<Prompt> {
    let (pattern, first_terms, shown) = rng.pick(&FAMILIES)(rng);
    if !bounds.allows_pattern(pattern.id()) {
        return None;
    }
    let mut terms = first_terms.into_iter().map(Number::from).collect_vec();
    while terms.len() <= shown {
        terms.push(pattern.next(&terms)?.value());
    }
    let (&answer, shown) = terms.split_last()?;
    let is_plain = |term: &Number| {
        term.as_whole().is_some() && (Number::ONE..=LARGEST_TERM.into()).contains(term)
    };
    if !terms.iter().all(is_plain) || !terms.iter().all_unique() {
        return None;
    }
    // A player must be able to find the rule from the terms shown, and find no easier one.
    let fitting = Pattern::fitting(shown).collect_vec();
    let is_fair = fitting.first().is_some_and(|easiest| easiest.is_hard())
        && continuations(shown, fitting.into_iter()) == [answer];
    if is_fair { Sequence::ending(&terms, Form::Integer).map(Prompt::Sequence) } else { None }
}

/// Each is as likely as the next, so those that tests ask most are listed twice.
const FAMILIES: [fn(&mut Rng) -> Start; 14] = [
    interleaved,
    interleaved,
    last_two,
    last_two,
    |rng| {
        let (root, offset) = (rng.within(1..=7), rng.pick(&[0, 0, 0, -3, -2, -1, 1, 2, 3, 5]));
        (HardPattern::Cubes(offset.into()), vec![root.pow(3) + offset], 5)
    },
    |rng| {
        let primes = (2..110).filter(|&number| is_prime(Number::from(number))).collect_vec();
        (HardPattern::Primes, vec![rng.pick(&primes)], 6)
    },
    |rng| {
        // The factorials, or as often a multiple of them.
        let times = rng.within(-3..=5).max(1);
        let start = rng.pick(&[[1, 2], [2, 6], [6, 24]]).map(|term| term * times);
        (HardPattern::Factorials, start.into(), 5)
    },
    |rng| {
        let (first, ratio) = (rng.within(1..=9), rng.within(2..=3));
        (HardPattern::GrowingRatios(rng.pick(&[1, 1, 2]).into()), vec![first, first * ratio], 5)
    },
    |rng| (HardPattern::ProductOfLastTwo, vec![rng.within(1..=7), rng.within(2..=7)], 5),
    |rng| (HardPattern::SumOfLastThree, (0..3).map(|_| rng.within(1..=9)).sorted().collect(), 6),
    |rng| {
        let ratio = TermChange::multiplying(rng.within(2..=3).into());
        let other = if rng.index(2) == 0 {
            small_gap(rng)
        } else {
            TermChange::multiplying(rng.within(2..=5).into())
        };
        (HardPattern::AlternatingChanges([ratio, other]), vec![rng.within(2..=9)], 6)
    },
    |rng| {
        let first = rng.within(1..=20);
        (HardPattern::PrimeGaps, vec![first, first + rng.pick(&[2, 3, 5])], 6)
    },
    |rng| {
        // Gaps that are squares: 1, 4, 9, 16 differ by 3, 5, 7, which grow by 2.
        let (first, root) = (rng.within(1..=20), rng.within(1..=4));
        let second = first + root.pow(2);
        (
            HardPattern::GrowingSecondGaps(2.into()),
            vec![first, second, second + (root + 1).pow(2)],
            6,
        )
    },
    |rng| {
        let (times, sign) = (rng.within(1..=2), rng.pick(&[1, 1, -1]));
        let (plus, plus_grows) = rng.pick(&[(sign, 0), (sign * times, sign)]);
        (HardPattern::GrowingSteps { times, plus, plus_grows }, vec![rng.within(1..=6)], 5)
    },
];

fn small_gap(rng: &mut Rng) -> TermChange {
    TermChange::adding((rng.within(1..=9) * rng.pick(&[1, -1])).into())
}

fn interleaved(rng: &mut Rng) -> Start {
    let mut strand = || match rng.index(3) {
        0 => (TermChange::multiplying(rng.within(2..=3).into()), rng.within(1..=6)),
        _ => (small_gap(rng), rng.within(1..=60)),
    };
    let ((odd, first), (even, second)) = (strand(), strand());
    (HardPattern::Interleaved([odd, even]), vec![first, second], rng.pick(&[6, 7]))
}

fn last_two(rng: &mut Rng) -> Start {
    let (lasts, befores) = rng.pick(&[(2, 1), (2, 1), (1, 2), (3, -1), (2, 2), (3, 1)]);
    let first = rng.within(1..=5);
    (HardPattern::LastTwo(lasts, befores), vec![first, first + rng.within(1..=5)], 6)
}
