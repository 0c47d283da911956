//! The rules that the sequences of aptitude tests follow, beyond the basic ones.

use std::fmt;

use itertools::{chain, iproduct};

use super::change::TermChange;
use super::equation::Equation;
use super::number::{Form, Number};

/// Primes are found by trial division, which is instant up to here.
const LARGEST_PRIME_TERM: i128 = 1_000_000;

/// Displays as it would be explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HardPattern {
    /// 1, 8, 27, 64, each with this added.
    Cubes(Number),
    /// 11, 13, 17, 19.
    Primes,
    /// 1, 2, 6, 24.
    Factorials,
    /// Each ratio is this much more than the one before: 3, 6, 24, 144.
    GrowingRatios(Number),
    /// So many of the last term and so many of the one before: 2 and 1 give 1, 3, 7, 17, 41.
    LastTwo(i64, i64),
    /// 2, 3, 6, 18, 108.
    ProductOfLastTwo,
    /// 1, 1, 2, 4, 7, 13.
    SumOfLastThree,
    /// Two changes take turns: 3, 6, 7, 14, 15.
    AlternatingChanges([TermChange; 2]),
    /// Two sequences take turns, each with its own change: 1, 50, 4, 45, 7, 40.
    Interleaved([TermChange; 2]),
    /// The gaps are primes: 1, 3, 6, 11, 18.
    PrimeGaps,
    /// The gaps' own gaps change by this each time: 1, 2, 6, 15, 31.
    GrowingSecondGaps(Number),
    /// The first step multiplies by `times` and adds `plus`. Then `times` grows by 1, and `plus` by
    /// `plus_grows`: 1, 2, 6, 21, 88 is × 1 + 1, × 2 + 2, × 3 + 3, × 4 + 4.
    GrowingSteps { times: i64, plus: i64, plus_grows: i64 },
}

impl HardPattern {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Cubes(_) => "cubes",
            Self::Primes => "primes",
            Self::Factorials => "factorials",
            Self::GrowingRatios(_) => "growing-ratios",
            Self::LastTwo(..) => "mix-of-last-two",
            Self::ProductOfLastTwo => "product-of-last-two",
            Self::SumOfLastThree => "sum-of-last-three",
            Self::AlternatingChanges(_) => "alternating-changes",
            Self::Interleaved(_) => "interleaved",
            Self::PrimeGaps => "prime-gaps",
            Self::GrowingSecondGaps(_) => "second-gaps",
            Self::GrowingSteps { .. } => "growing-steps",
        }
    }

    /// The patterns that `terms` could follow, going by how they start.
    pub(super) fn guesses(terms: &[Number]) -> Option<impl Iterator<Item = Self>> {
        let &[first, second, third, fourth] = terms.first_chunk()?;
        let gaps = [second.minus(first)?, third.minus(second)?, fourth.minus(third)?];
        let growth = gaps[2].minus(gaps[1])?.minus(gaps[1].minus(gaps[0])?)?;
        // (n + 1)³ - n³ = 3n² + 3n + 1, so n is the root of a third of the gap, rounded down.
        let cubes = gaps[0].as_whole().and_then(|gap| {
            let cube = (gap / 3).checked_isqrt()?.checked_pow(3)?;
            Some(Self::Cubes(first.minus(Number::whole(cube)?)?))
        });
        let ratio = second.over(first);
        let is_factorial = ratio.and_then(factorial) == Some(second);
        let ratios = ratio.and_then(|ratio| third.over(second)?.minus(ratio));
        let pairs = |a, b, c, d| iproduct!(TermChange::between(a, b), TermChange::between(c, d));
        let growing_steps =
            iproduct!(1..=4, -1..=1).filter_map(move |(times, plus_grows): (i64, _)| {
                let plus = second.minus(first.times(times.into())?)?.as_whole()?.try_into().ok()?;
                Some(Self::GrowingSteps { times, plus, plus_grows })
            });
        Some(chain!(
            cubes,
            is_prime(first).then_some(Self::Primes),
            is_factorial.then_some(Self::Factorials),
            ratios.filter(|by| by.denominator() <= 2).map(Self::GrowingRatios),
            iproduct!(1..=3, [1, 2, 3, -1, -2]).map(|(last, before)| Self::LastTwo(last, before)),
            [Self::ProductOfLastTwo, Self::SumOfLastThree],
            pairs(first, second, second, third).map(|pair| Self::AlternatingChanges(pair.into())),
            pairs(first, third, second, fourth).map(|pair| Self::Interleaved(pair.into())),
            [Self::PrimeGaps, Self::GrowingSecondGaps(growth)],
            growing_steps,
        ))
    }

    /// How many terms must be given before the pattern can go on from them.
    pub(super) fn terms_needed(self) -> usize {
        match self {
            Self::Cubes(_)
            | Self::Primes
            | Self::AlternatingChanges(_)
            | Self::GrowingSteps { .. } => 1,
            Self::SumOfLastThree | Self::GrowingSecondGaps(_) => 3,
            _ => 2,
        }
    }

    /// With fewer terms than this, too many sequences would fit by chance.
    pub(super) fn terms_to_convince(self) -> usize {
        match self {
            Self::Cubes(_)
            | Self::Primes
            | Self::Factorials
            | Self::GrowingRatios(_)
            | Self::ProductOfLastTwo => 4,
            Self::Interleaved(_) => 6,
            _ => 5,
        }
    }

    /// The sum that gives the term after `terms`.
    pub(super) fn next(self, terms: &[Number]) -> Option<Equation> {
        let (adding, multiplying) = (TermChange::adding, TermChange::multiplying);
        let back = |places| terms.iter().rev().nth(places).copied();
        let gap = |places| back(places)?.minus(back(places + 1)?);
        let (last, steps_taken) = (back(0)?, terms.len() - 1);
        let (from, mut changes) = match self {
            Self::Cubes(offset) => {
                let root = last.minus(offset)?.root(3)?.plus(Number::ONE)?;
                (root, vec![multiplying(root), multiplying(root), adding(offset)])
            }
            Self::Primes => (last, vec![adding(prime_after(last)?.minus(last)?)]),
            Self::Factorials => return Self::GrowingRatios(Number::ONE).next(terms),
            Self::GrowingRatios(by) => (last, vec![multiplying(last.over(back(1)?)?.plus(by)?)]),
            Self::LastTwo(lasts, befores) => {
                let before = back(1)?.times(befores.into())?;
                (last, vec![multiplying(lasts.into()), adding(before)])
            }
            Self::ProductOfLastTwo => (back(1)?, vec![multiplying(last)]),
            Self::SumOfLastThree => (back(2)?, vec![adding(back(1)?), adding(last)]),
            Self::AlternatingChanges(changes) => (last, vec![changes[steps_taken % 2]]),
            Self::Interleaved(changes) => (back(1)?, vec![changes[terms.len() % 2]]),
            Self::PrimeGaps => (last, vec![adding(prime_after(gap(0)?)?)]),
            Self::GrowingSecondGaps(by) => {
                let second_gap = gap(0)?.minus(gap(1)?)?.plus(by)?;
                (last, vec![adding(gap(0)?.plus(second_gap)?)])
            }
            Self::GrowingSteps { times, plus, plus_grows } => {
                let steps = i64::try_from(steps_taken).ok()?;
                let plus = plus.checked_add(plus_grows * steps)?;
                (last, vec![multiplying((times + steps).into()), adding(plus.into())])
            }
        };
        // Nobody works out `× 1` or `+ 0` as a step of its own.
        if changes.len() > 1 {
            changes.retain(|change| {
                ![multiplying(Number::ONE), adding(Number::ZERO)].contains(change)
            });
        }
        TermChange::applied(from, &changes)
    }
}

pub(super) fn is_prime(number: Number) -> bool {
    let whole = number.as_whole().filter(|whole| (2..=LARGEST_PRIME_TERM).contains(whole));
    whole.is_some_and(|whole| (2..=whole.isqrt()).all(|divisor| whole % divisor != 0))
}

/// `None` unless `prime` is one.
fn prime_after(prime: Number) -> Option<Number> {
    if !is_prime(prime) {
        return None;
    }
    let start = prime.as_whole()?;
    (start + 1..=LARGEST_PRIME_TERM).filter_map(Number::whole).find(|&number| is_prime(number))
}

fn factorial(number: Number) -> Option<Number> {
    Number::whole((1..=number.as_whole()?).try_fold(1, i128::checked_mul)?)
}

impl fmt::Display for HardPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = |number: Number| number.abs().written(Form::Decimal);
        let lots =
            |count: i64| ["", "", "twice ", "three times "][count.unsigned_abs().min(3) as usize];
        match *self {
            Self::Cubes(offset) if offset == Number::ZERO => f.write_str("the cubes, in order"),
            Self::Cubes(offset) => {
                write!(f, "take the next cube, and {}", TermChange::adding(offset))
            }
            Self::Primes => f.write_str("the primes, in order"),
            Self::Factorials => f.write_str("multiply by one more each time"),
            Self::GrowingRatios(by) => write!(f, "the ratio changes by {} each time", size(by)),
            Self::LastTwo(lasts, befores) => {
                let sign = if befores < 0 { "minus" } else { "plus" };
                write!(f, "{}the last term, {sign} {}the one before", lots(lasts), lots(befores))
            }
            Self::ProductOfLastTwo => f.write_str("multiply the last two terms"),
            Self::SumOfLastThree => f.write_str("add the last three terms"),
            Self::AlternatingChanges([first, second]) => write!(f, "{first} and {second}, in turn"),
            Self::Interleaved(_) => f.write_str("look at every other term"),
            Self::PrimeGaps => f.write_str("the gaps are the primes"),
            Self::GrowingSecondGaps(_) => f.write_str("find the gaps between the gaps"),
            Self::GrowingSteps { .. } => f.write_str("multiply by one more each time, and adjust"),
        }
    }
}
