//! A question worked a step at a time.

use itertools::Itertools;

use crate::questions::{Equation, Form, Notation, Number, Operator, Prompt, Question};

/// From the question to its answer: `10 - 9 × 7`, `10 - 63`, `-53`.
pub fn worked(question: &Question, notation: Notation) -> Vec<String> {
    let between = match question.prompt() {
        Prompt::Root(square) => {
            let (times, value) =
                (Operator::Multiply.symbol(notation), question.write(square.value()));
            let product = square.equation().written(notation);
            vec![format!("? {times} ? = {value}"), format!("{product} = {value}")]
        }
        Prompt::Sequence(sequence) => {
            vec![sequence.pattern().to_string(), sequence.equation().written(notation)]
        }
        // Splitting would only hide that a tenth or a half is one step.
        Prompt::Percentage(_) => stages(&question.working(), Equation::reduced, notation),
        _ => stages(&question.working(), |sum| split(sum).or_else(|| sum.reduced()), notation),
    };
    itertools::chain!([question.text(notation)], between, [question.answer_text()])
        .dedup()
        .collect()
}

/// The first step, if there is one short of the answer.
pub fn hint(question: &Question, notation: Notation) -> Option<String> {
    let [_asked, step, _next] = worked(question, notation).into_iter().next_array()?;
    Some(step)
}

/// `working` and each easier sum that it becomes, starting with what `ease` makes of it.
fn stages(
    working: &Equation,
    ease: fn(&Equation) -> Option<Equation>,
    notation: Notation,
) -> Vec<String> {
    let easier = std::iter::successors(ease(working), Equation::reduced);
    let stages = std::iter::once(working.clone()).chain(easier);
    let stages = stages.filter(|stage| !stage.operators().is_empty());
    stages.map(|stage| stage.written(notation)).chain(fraction_method(working, notation)).collect()
}

/// One operation as easier ones that come to the same: `6 × 47` as `6 × 40 + 6 × 7`.
fn split(equation: &Equation) -> Option<Equation> {
    let (&[left, right], &[operator]) = (equation.operands(), equation.operators()) else {
        return None;
    };
    let form = equation.form();
    if form == Form::Fraction || left.is_negative() || right.is_negative() {
        return None;
    }
    let sum_of = |operands: [Number; 4]| {
        Equation::new(&operands, &[operator, Operator::Add, operator], form)
    };
    match operator {
        Operator::Add | Operator::Subtract => {
            let [head, tail] = parts(right)?;
            Equation::new(&[left, head, tail], &[operator; 2], form)
        }
        Operator::Multiply => {
            let (small, large) = (left.min(right), left.max(right));
            let by = |whole, [head, tail]: [Number; 2]| sum_of([whole, head, whole, tail]);
            // The hard corner of the tables is reached from the five times table.
            let five = Number::from(5);
            let from_five = || large.minus(five).filter(|_| small > five && large < 10.into());
            (parts(large).and_then(|parts| by(small, parts)))
                .or_else(|| by(large, parts(small)?))
                .or_else(|| by(small, [five, from_five()?]))
        }
        Operator::Divide => {
            let [head, tail] = parts(equation.value())?;
            sum_of([head.times(right)?, right, tail.times(right)?, right])
        }
    }
}

/// A number as its leading digit and the rest, if there is a rest: 470.5 as 400 and 70.5.
fn parts(number: Number) -> Option<[Number; 2]> {
    let places = number.places()?;
    let digits = number.digits(places)?;
    let tail = Number::decimal(digits % 10_i128.pow(digits.checked_ilog10()?), places)?;
    (tail != Number::ZERO).then_some([number.minus(tail)?, tail])
}

/// The line that makes a sum of fractions easy: a common denominator, the divisor turned over, or
/// the product before it is cancelled.
fn fraction_method(equation: &Equation, notation: Notation) -> Option<String> {
    let (&[left, right], &[operator], Form::Fraction) =
        (equation.operands(), equation.operators(), equation.form())
    else {
        return None;
    };
    match operator {
        Operator::Multiply => {
            let bottom = Number::whole(left.denominator().checked_mul(right.denominator())?)?;
            Some(format!("{}/{}", equation.value().times(bottom)?.as_whole()?, bottom.as_whole()?))
        }
        Operator::Divide => {
            let turned = Equation::single(
                left,
                Operator::Multiply,
                Number::ONE.over(right)?,
                Form::Fraction,
            );
            Some(turned?.written(notation))
        }
        Operator::Add | Operator::Subtract => {
            let lacking = Number::ratio(left.denominator(), right.denominator())?.denominator();
            let common = Number::whole(left.denominator().checked_mul(lacking)?)?;
            let over_common = |operand: Number| {
                Some(format!("{}/{}", operand.times(common)?.as_whole()?, common.as_whole()?))
            };
            Some(format!(
                "{} {} {}",
                over_common(left)?,
                operator.symbol(notation),
                over_common(right)?
            ))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    #[test]
    fn questions_are_worked_in_order_of_precedence() {
        for (text, expected) in [
            ("10 - 9 * 7", "10 - 9 × 7 → 10 - 63 → -53"),
            (
                "1 - 8 / 2 * 3 + 4",
                "1 - 8 ÷ 2 × 3 + 4 → 1 - 4 × 3 + 4 → 1 - 12 + 4 → (-11) + 4 → -7",
            ),
            (
                "66 * [2.1]",
                "66 × ? = 138.6 → 138.6 ÷ 66 → 132 ÷ 66 + 6.6 ÷ 66 → 2 + 6.6 ÷ 66 → 2 + 0.1 → 2.1",
            ),
            ("47 + 38", "47 + 38 → 47 + 30 + 8 → 77 + 8 → 85"),
            ("52 - 17", "52 - 17 → 52 - 10 - 7 → 42 - 7 → 35"),
            ("47 * 6", "47 × 6 → 6 × 40 + 6 × 7 → 240 + 6 × 7 → 240 + 42 → 282"),
            ("1.5 * 20", "1.5 × 20 → 20 × 1 + 20 × 0.5 → 20 + 20 × 0.5 → 20 + 10 → 30"),
            ("7 * 8", "7 × 8 → 7 × 5 + 7 × 3 → 35 + 7 × 3 → 35 + 21 → 56"),
            ("5 * 8", "5 × 8 → 40"),
            ("7 * 10", "7 × 10 → 70"),
            ("(-47) + 38", "(-47) + 38 → -9"),
            ("47 + (-38)", "47 + (-38) → 9"),
            ("4 + 0", "4 + 0 → 4"),
            ("1/4 + 1/6", "1/4 + 1/6 → 3/12 + 2/12 → 5/12"),
            ("1/4 + 1/4", "1/4 + 1/4 → 1/2"),
            ("3/4 / 3/8", "3/4 ÷ 3/8 → 3/4 × 8/3 → 2"),
            ("3/4 * 2/3", "3/4 × 2/3 → 6/12 → 1/2"),
            ("7", "7"),
            ("13^2", "13² → 13 × 13 → 13 × 10 + 13 × 3 → 130 + 13 × 3 → 130 + 39 → 169"),
            ("sqrt(169)", "√169 → ? × ? = 169 → 13 × 13 = 169 → 13"),
            ("75% of 80", "75% of 80 → 80 ÷ 4 × 3 → 20 × 3 → 60"),
            ("16% of 25", "16% of 25 → 25 ÷ 25 × 4 → 1 × 4 → 4"),
            ("10% of 137", "10% of 137 → 137 ÷ 10 → 13.7"),
            ("3, 7, 11, 15, [19]", "3, 7, 11, 15, ? → add 4 each time → 15 + 4 → 19"),
            ("48, 24, 12, 6, [3]", "48, 24, 12, 6, ? → divide by 2 each time → 6 ÷ 2 → 3"),
            ("25, 16, 9, 4, [1]", "25, 16, 9, 4, ? → the gap changes by 2 each time → 4 - 3 → 1"),
            ("2, 3, 5, 9, [17]", "2, 3, 5, 9, ? → multiply by 2, then subtract 1 → 9 × 2 - 1 → 17"),
        ] {
            assert_eq!(worked(&question(text), Notation::Typeset).join(" → "), expected);
        }
    }
}
