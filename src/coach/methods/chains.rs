//! Equations with several operators.

use itertools::Itertools;

use super::explanation::Explanation;
use super::phrase::{Piece, phrase};
use super::sum::Sum;
use crate::questions::Equation;
use crate::questions::Operator::{Add, Multiply};

pub fn methods(equation: &Equation) -> impl Iterator<Item = Explanation> {
    std::iter::once(in_order(equation)).chain(reordered(equation))
}

fn worked(mut how: Explanation, equation: &Equation, like: &Equation) -> Explanation {
    for sum in Sum::all_of(equation, like.form()) {
        how.hand_on(sum);
    }
    how
}

fn in_order(equation: &Equation) -> Explanation {
    let how = if equation.operators().iter().map(|operator| operator.binds_tightly()).all_equal() {
        Explanation::new("Left to right", "Do one step at a time, and keep a running total.")
    } else {
        Explanation::new(
            "Multiply and divide first",
            "Times and divide come before plus and minus.",
        )
    };
    worked(how, equation, equation)
}

/// Three numbers, with the last brought in before the middle one, or the first left until last.
fn reordered(equation: &Equation) -> Vec<Explanation> {
    let (&[a, b, c], &[first, second]) = (equation.operands(), equation.operators()) else {
        return Vec::new();
    };
    let orders = [
        (first.binds_tightly() == second.binds_tightly()).then_some(([a, c, b], [second, first])),
        (first == second && matches!(first, Add | Multiply)).then_some(([b, c, a], [first; 2])),
    ];
    let explained = |(operands, operators): ([_; 3], [_; 2])| {
        let easier = Equation::new(&operands, &operators, equation.form())?;
        let how = Explanation::new("Change the order", "Start with the two that go well together.");
        let [a, b, c] = operands.map(|operand| Piece::Number(operand, equation.form()));
        worked(how, &easier, equation).planned(phrase![a, operators[0], b, operators[1], c])
    };
    orders.into_iter().flatten().filter_map(explained).collect()
}
