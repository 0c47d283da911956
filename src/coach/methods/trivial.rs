//! Sums in which a zero or a one leaves nothing to work out, whatever the other number.

use super::calculation::Calculation;
use super::explanation::Explanation;
use crate::questions::Number;
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};

pub fn method(calculation: Calculation) -> Option<Explanation> {
    let has = |number| {
        calculation.right == number
            || (calculation.left == number && !calculation.operator.is_reverse())
    };
    let (name, idea) = match calculation.operator {
        Add | Subtract if has(Number::ZERO) => {
            ("Zero changes nothing", "Add nothing or take nothing, and it stays the same.")
        }
        Multiply | Divide if calculation.value == Number::ZERO => {
            ("Nothing stays nothing", "Lots of nothing, or a share of nothing, is nothing.")
        }
        Multiply | Divide if has(Number::ONE) => {
            ("One changes nothing", "Times one, or shared by one, it stays the same.")
        }
        Subtract if calculation.value == Number::ZERO => {
            ("Take it all", "Take away all that there is, and none is left.")
        }
        _ => return None,
    };
    Some(Explanation::at_once(name, idea, calculation))
}
