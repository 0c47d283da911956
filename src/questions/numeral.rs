//! A number together with the way that it is written.

use std::fmt;

use super::number::{Form, Number};

/// `0.5`, `2/4` and `1/2` are one [`Number`], and three numerals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numeral {
    value: Number,
    style: NumeralStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum NumeralStyle {
    /// `12` or `1.5`.
    Digits,
    /// `6/4`, with this bottom.
    Fraction(i128),
    /// `1 2/4`, with this bottom.
    Mixed(i128),
}

impl Numeral {
    /// `value` as [`Number::written`] writes it.
    pub fn new(value: Number, form: Form) -> Self {
        let in_digits = if form == Form::Fraction { 0..=0 } else { 0..=u32::MAX };
        let style = match value.places() {
            Some(places) if in_digits.contains(&places) => NumeralStyle::Digits,
            _ => NumeralStyle::Fraction(value.denominator()),
        };
        Self { value, style }
    }

    /// `top/bottom`, left unreduced.
    pub(super) fn fraction(top: i128, bottom: i128) -> Option<Self> {
        Some(Self { value: Number::ratio(top, bottom)?, style: NumeralStyle::Fraction(bottom) })
    }

    /// `whole top/bottom`, where the fraction is between 0 and 1.
    pub(super) fn mixed(whole: i128, top: i128, bottom: i128) -> Option<Self> {
        let Self { value, .. } =
            Self::fraction(whole.checked_mul(bottom)?.checked_add(top)?, bottom)?;
        Some(Self { value, style: NumeralStyle::Mixed(bottom) })
    }

    pub fn value(self) -> Number {
        self.value
    }

    pub(super) fn negated(self) -> Self {
        Self { value: self.value.negated(), ..self }
    }

    pub(super) fn is_fraction(self) -> bool {
        self.style != NumeralStyle::Digits
    }

    /// 1 for a number that is written in digits.
    pub(super) fn bottom(self) -> i128 {
        match self.style {
            NumeralStyle::Digits => 1,
            NumeralStyle::Fraction(bottom) | NumeralStyle::Mixed(bottom) => bottom,
        }
    }

    /// The top and bottom of a fraction that is not a mixed number.
    pub(super) fn top_and_bottom(self) -> Option<(i128, i128)> {
        let NumeralStyle::Fraction(bottom) = self.style else { return None };
        Some((self.top(bottom)?, bottom))
    }

    fn top(self, bottom: i128) -> Option<i128> {
        self.value.times(Number::whole(bottom)?)?.as_whole()
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.style {
            NumeralStyle::Fraction(bottom) if let Some(top) = self.top(bottom) => {
                write!(f, "{top}/{bottom}")
            }
            NumeralStyle::Mixed(bottom) if let Some(top) = self.top(bottom) => {
                let sign = if top < 0 { "-" } else { "" };
                write!(f, "{sign}{} {}/{bottom}", top.abs() / bottom, top.abs() % bottom)
            }
            _ => f.write_str(&self.value.written(Form::Decimal)),
        }
    }
}
