//! Slips with fractions. Most are the rule for one operation, used for another.

use super::digits;
use super::kind::{Slip, WrongAnswer};
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Conversion, Equation, Number, Representation, Step};

/// For `a/b` and `c/d`.
pub fn wrong_answers(Step { left, operator, right, .. }: Step) -> Option<Vec<WrongAnswer>> {
    let (b, d) = (Number::whole(left.denominator())?, Number::whole(right.denominator())?);
    let (a, c) = (left.times(b)?, right.times(d)?);
    let lowest_common = b.times(Number::whole(b.over(d)?.denominator())?)?;
    let commons = [lowest_common, b.times(d)?];
    // What the tops come to once both fractions are written over `common`.
    let tops_over = |common: Number| operator.apply(left.times(common)?, right.times(common)?);
    let mut found = Vec::new();
    match operator {
        Add | Subtract => {
            let tops = operator.apply(a, c)?;
            // A pupil takes the smaller from the larger, whichever comes first.
            let bottoms = operator.apply(b, d)?.abs();
            found.extend(
                [tops, tops.abs()].map(|top| (Slip::TopsAndBottomsAdded, top.over(bottoms))),
            );
            let doubled = operator.apply(lowest_common, lowest_common)?;
            found.push((Slip::TopsAndBottomsAdded, tops_over(lowest_common)?.over(doubled)));
            if b != d {
                for bottom in commons.into_iter().chain([b.max(d)]) {
                    found.push((Slip::TopsNotChanged, tops.over(bottom)));
                }
            }
        }
        Multiply | Divide => {
            let kept = |common| tops_over(common)?.over(common);
            let commons = if b == d { &commons[..1] } else { &commons };
            found.extend(commons.iter().map(|&common| (Slip::BottomKept, kept(common))));
        }
    }
    match operator {
        Divide => found.extend([
            (Slip::FractionNotTurned, left.times(right)),
            (Slip::WrongFractionTurned, right.over(left)),
            (Slip::WrongFractionTurned, Number::ONE.over(left.times(right)?)),
        ]),
        // 2 × 3/4 becomes 6/8, which is 3/4 again.
        Multiply if b == Number::ONE => found.push((Slip::TopAndBottomMultiplied, Some(right))),
        Multiply if d == Number::ONE => found.push((Slip::TopAndBottomMultiplied, Some(left))),
        _ => {}
    }
    Some(found)
}

/// `product` is `3/4 * 20`, for 3/4 of 20.
pub fn of_an_amount(product: &Equation) -> Option<Vec<WrongAnswer>> {
    let &[fraction, amount] = product.operands() else { return None };
    let one_part = amount.over(Number::whole(fraction.denominator())?);
    Some(vec![(Slip::OnlyOnePart, one_part), (Slip::DividedByTheTop, amount.over(fraction))])
}

pub fn in_a_conversion(conversion: &Conversion, answer: Number) -> Option<Vec<WrongAnswer>> {
    let mut found: Vec<_> = digits::shifted(Slip::PointMoved, answer).collect();
    if conversion.from() == Representation::Fraction {
        // 3/4 is written as 3.4, 0.34 or 34%, and 1/4 as 0.4 or 4%.
        let (top, bottom) = (conversion.value().numerator(), conversion.value().denominator());
        let places = bottom.ilog10() + 1;
        let joined = top.checked_mul(10_i128.checked_pow(places)?)?.checked_add(bottom)?;
        let copies = [Some(joined), (top == 1).then_some(bottom)].into_iter().flatten();
        for copied in copies {
            let with_point = |places| (Slip::FractionReadAsDigits, Number::decimal(copied, places));
            found.extend([0, places, places + 1].map(with_point));
        }
    }
    Some(found)
}
