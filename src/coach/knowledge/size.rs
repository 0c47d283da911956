//! How big a question is, whoever answers it.

use crate::questions::{Form, Number, Operator, Question, Step};

/// Three measures, since players differ in which one slows them. Each is at least 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub steps: f64,
    /// The digits to read and to type.
    pub digits: f64,
    /// Roughly, the sums of single digits that it takes on paper.
    pub work: f64,
}

impl Size {
    pub fn of(question: &Question) -> Self {
        let working = question.working();
        let (steps, form) = (working.steps(), working.form());
        let numbers = working.operands().iter().copied().chain([working.value()]);
        let parts = numbers.flat_map(|number| parts(number, form));
        Self {
            steps: steps.len().max(1) as f64,
            digits: parts.map(|part| f64::from(part.max(1).ilog10() + 1)).sum(),
            work: 1.0 + steps.iter().map(|&step| work(step, form)).sum::<f64>(),
        }
    }
}

/// The whole numbers that `number` is written with: its digits, or the two halves of a fraction.
fn parts(number: Number, form: Form) -> impl Iterator<Item = i128> {
    let (size, bottom) = (number.abs(), number.denominator());
    let digits = size.places().filter(|&places| places == 0 || form != Form::Fraction);
    let top = || size.times(Number::whole(bottom)?)?.as_whole();
    let parts = match digits {
        Some(places) => [size.digits(places), None],
        None => [top(), Some(bottom)],
    };
    parts.into_iter().flatten()
}

fn work(step: Step, form: Form) -> f64 {
    // Smooth, so that 8 × 9 is more work than 2 × 3.
    let length = |number| parts(number, form).map(|part| libm::log10(1.0 + part as f64)).sum();
    let [left, right, result]: [f64; 3] = [step.left, step.right, step.result].map(length);
    match (step.operator, form) {
        (Operator::Add | Operator::Subtract, Form::Fraction) => left * right + result,
        (Operator::Multiply, _) | (_, Form::Fraction) => left * right,
        (Operator::Divide, _) => right * result,
        (Operator::Add | Operator::Subtract, _) => (left + right) / 2.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::knowledge::tests::assert_near;
    use crate::testing::question;

    #[test]
    fn size_grows_with_steps_digits_and_work() {
        let size = |text| Size::of(&question(text));
        let counts = ["0", "7 * [8]", "1 - 9 * 7", "0.25 + 1.5", "3/4 * 1/12"]
            .map(|text| (size(text).steps, size(text).digits));
        assert_eq!(counts, [(1., 2.), (1., 4.), (2., 5.), (1., 7.), (1., 8.)]);
        let work = ["2 * 3", "8 * 9", "47 + 38", "47 * 38"].map(|text| size(text).work);
        assert!(work.is_sorted(), "{work:?}");
    }

    #[test]
    fn work_follows_the_lengths_of_the_numbers_as_each_method_does() {
        let work = |text| Size::of(&question(text)).work - 1.0;
        assert_near(work("99 + 999"), 2.5);
        assert_near(work("99 * 999"), 6.0);
        assert_near(work("98901 / 99"), 6.0);
        // The sum is 4/33, and a fraction is as long as its two halves.
        let [left, right, sum] = [2.0 * 10.0, 2.0 * 100.0, 5.0 * 34.0].map(libm::log10);
        assert_near(work("1/9 + 1/99"), left * right + sum);
    }

    #[test]
    fn a_fraction_is_not_measured_as_its_decimal() {
        assert_near(Size::of(&question("1/8 * 1/3")).digits, 7.0);
    }
}
