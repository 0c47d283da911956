//! Fractions of amounts, and turning fractions, decimals and percentages into one another.

use super::calculation::Calculation;
use super::explanation::Explanation;
use super::phrase::{Phrase, Piece, phrase};
use crate::questions::Operator::{Divide, Multiply};
use crate::questions::{Conversion, Equation, Form, Number, Representation};

/// `working` is `20 / 4 * 3`, for 3/4 of 20.
pub fn fraction_of(working: &Equation) -> Option<Explanation> {
    let mut how =
        Explanation::new("Find one part", "Divide by the bottom, and multiply by the top.");
    for calculation in Calculation::all_of(working, Form::Decimal) {
        how.work_as_subquestion(calculation);
    }
    let signs = working.operators().iter().zip(working.operands().get(1..)?);
    let rest = signs.flat_map(|(&operator, &operand)| [operator.into(), operand.into()]);
    how.planned(Phrase(std::iter::once(working.operands()[0].into()).chain(rest).collect()))
}

pub fn method(conversion: &Conversion) -> Option<Explanation> {
    use Representation::{Decimal, Fraction, Percentage};
    let value = conversion.value();
    let (mut how, number, operator) = match (conversion.from(), conversion.to()) {
        (_, Fraction) => return to_fraction(value),
        (Fraction, Decimal) => return from_fraction(value, 1),
        (Fraction, Percentage) => return from_fraction(value, 100),
        (Decimal, Percentage) => (per_hundred(), value, Multiply),
        (Percentage, Decimal) => (per_hundred(), value.times(100.into())?, Divide),
        (Decimal, Decimal) | (Percentage, Percentage) => return None,
    };
    how.scale(number, operator, 100)?;
    how.planned(phrase![number, operator, 100])
}

fn per_hundred() -> Explanation {
    Explanation::new("Out of a hundred", "Per cent means hundredths, so move the point two places.")
}

/// `whole` is 1 for a decimal and 100 for a percentage: 3/8 is 100 ÷ 8 = 12.5, and 12.5 × 3 = 37.5.
fn from_fraction(fraction: Number, whole: i64) -> Option<Explanation> {
    let mut how =
        Explanation::new("Find one part", "Share out the whole, and take that many parts.");
    let (top, bottom) =
        (Number::whole(fraction.numerator())?, Number::whole(fraction.denominator())?);
    let part = how.work(Calculation::new(whole, Divide, bottom)?);
    if top == Number::ONE {
        return Some(how);
    }
    how.work(Calculation::new(part, Multiply, top)?);
    how.planned(phrase![whole, Divide, bottom, Multiply, top])
}

/// 0.75 is 75/100, which is 3/4.
fn to_fraction(value: Number) -> Option<Explanation> {
    let mut how = Explanation::new(
        "Write it over a power of ten",
        "Read it as tenths or hundredths, and cancel.",
    );
    let places = value.places()?;
    let (top, bottom) = (value.digits(places)?.try_into().ok()?, 10_i64.pow(places));
    how.rewrite(phrase![value], Piece::Fraction(top, bottom));
    if value.denominator() != bottom.into() {
        how.rewrite(phrase![Piece::Fraction(top, bottom)], Piece::Number(value, Form::Fraction));
    }
    Some(how)
}
