//! Exact numbers.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, Signed};

/// Numerators and denominators stay within this, so that negating or subtracting is always safe.
const LARGEST_PART: u128 = 10_u128.pow(37);

/// The most decimal places written. A number that needs more is written as a fraction.
const MOST_PLACES: u32 = 12;

/// A kind of number, which is also the way that it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Form {
    Integer,
    Decimal,
    Fraction,
}

/// A ratio of integers. Arithmetic is exact, and gives `None` where it can't be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(Ratio<i128>);

impl Number {
    pub const ZERO: Self = Self(Ratio::new_raw(0, 1));
    pub const ONE: Self = Self(Ratio::new_raw(1, 1));

    pub fn whole(value: i128) -> Option<Self> {
        Self::bounded(Ratio::from_integer(value))
    }

    pub fn ratio(numerator: i128, denominator: i128) -> Option<Self> {
        Self::whole(numerator)?.over(Self::whole(denominator)?)
    }

    /// `digits` with the decimal point moved `places` to the left.
    pub fn decimal(digits: i128, places: u32) -> Option<Self> {
        Self::ratio(digits, 10_i128.checked_pow(places)?)
    }

    fn bounded(ratio: Ratio<i128>) -> Option<Self> {
        let largest = ratio.numer().unsigned_abs().max(ratio.denom().unsigned_abs());
        (largest <= LARGEST_PART).then_some(Self(ratio))
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        // Whole numbers are the usual case, and need no common divisor found.
        match self.as_whole().zip(other.as_whole()) {
            Some((left, right)) => Self::whole(left + right),
            None => Self::bounded(self.0.checked_add(&other.0)?),
        }
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.negated())
    }

    pub fn times(self, other: Self) -> Option<Self> {
        match self.as_whole().zip(other.as_whole()) {
            Some((left, right)) => Self::whole(left.checked_mul(right)?),
            None => Self::bounded(self.0.checked_mul(&other.0)?),
        }
    }

    pub fn over(self, other: Self) -> Option<Self> {
        Self::bounded(self.0.checked_div(&other.0)?)
    }

    pub fn negated(self) -> Self {
        Self(-self.0)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn ceil(self) -> i128 {
        self.0.ceil().to_integer()
    }

    pub fn is_negative(self) -> bool {
        self.0.is_negative()
    }

    pub fn as_whole(self) -> Option<i128> {
        self.0.is_integer().then(|| *self.0.numer())
    }

    /// The square root for a `degree` of 2, and so on, if it is exact.
    pub fn root(self, degree: u32) -> Option<Self> {
        if degree == 0 || (self.is_negative() && degree.is_multiple_of(2)) {
            return None;
        }
        let whole_root = |whole: i128| {
            // From the highest bit down, each is kept unless it makes the power too large.
            let root = (0..i128::BITS - 1).rev().fold(0_i128, |root, bit| {
                let fits =
                    (root | 1 << bit).checked_pow(degree).is_some_and(|it| it <= whole.abs());
                if fits { root | 1 << bit } else { root }
            });
            (root.checked_pow(degree) == Some(whole.abs())).then_some(root * whole.signum())
        };
        Self::ratio(whole_root(self.numerator())?, whole_root(self.denominator())?)
    }

    pub fn numerator(self) -> i128 {
        *self.0.numer()
    }

    pub fn denominator(self) -> i128 {
        *self.0.denom()
    }

    /// How many decimal places write this number exactly.
    pub fn places(self) -> Option<u32> {
        (0..=MOST_PLACES).find(|&places| 10_i128.pow(places) % self.denominator() == 0)
    }

    /// The digits of this number when written with `places` decimals: 1.5 to two places is 150.
    pub fn digits(self, places: u32) -> Option<i128> {
        self.times(Self::whole(10_i128.checked_pow(places)?)?)?.as_whole()
    }

    /// `12`, `1.25` or `5/4`.
    pub fn written(self, form: Form) -> String {
        let decimal = self.places().filter(|&places| places > 0 && form != Form::Fraction);
        match decimal.and_then(|places| Some((self.abs().digits(places)?, places as usize))) {
            Some((digits, places)) => {
                let sign = if self.is_negative() { "-" } else { "" };
                let digits = format!("{digits:0>width$}", width = places + 1);
                let (whole, fraction) = digits.split_at(digits.len() - places);
                format!("{sign}{whole}.{fraction}")
            }
            None => self.0.to_string(),
        }
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self(Ratio::from_integer(value.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::number;

    #[test]
    fn arithmetic_is_exact() {
        assert_eq!(number("0.1").plus(number("0.2")), Some(number("0.3")));
        assert_eq!(number("1/2").minus(number("1/3")), Some(number("1/6")));
        assert_eq!(number("66").times(number("2.1")), Some(number("138.6")));
        assert_eq!(number("3/4").over(number("-1/8")), Some(number("-6")));
    }

    #[test]
    fn what_cannot_be_held_is_none() {
        let largest = Number::whole(10_i128.pow(37)).unwrap();
        assert_eq!(largest.plus(Number::ONE), None);
        assert_eq!(largest.times(largest), None);
        assert_eq!(number("1/2").over(largest), None);
        assert_eq!(Number::ONE.over(Number::ZERO), None);
        assert_eq!(Number::whole(i128::MIN), None);
    }

    #[test]
    fn numbers_are_written_in_the_form_asked_where_that_is_exact() {
        assert_eq!(number("-1/20").written(Form::Decimal), "-0.05");
        assert_eq!(number("138.6").written(Form::Decimal), "138.6");
        assert_eq!(number("1.25").written(Form::Fraction), "5/4");
        assert_eq!(number("1/3").written(Form::Decimal), "1/3");
        assert_eq!(number("-4/2").written(Form::Decimal), "-2");
    }
}
