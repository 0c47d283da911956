//! Finding the rule of a sequence in its last terms, and then using it.

use super::calculation::Calculation;
use super::explanation::Explanation;
use super::hard_sequences;
use super::phrase::phrase;
use crate::questions::Operator::{Add, Divide, Subtract};
use crate::questions::{Form, Number, Pattern, Sequence};

pub fn method(sequence: &Sequence) -> Option<Explanation> {
    let (terms, pattern, next) = (sequence.terms(), sequence.pattern(), sequence.equation());
    let &[.., before, previous, last] = terms else { return None };
    let gap = |a: Number, b: Number| Calculation::new(a.max(b), Subtract, a.min(b));
    let (name, idea, clues) = match pattern {
        Pattern::Hard(pattern) => return hard_sequences::method(sequence, pattern),
        Pattern::Add(_) => (
            "Equal gaps",
            "Find the gap between neighbours, and use it again.",
            vec![gap(previous, last)?],
        ),
        Pattern::Multiply(_) => {
            let (small, big) =
                if previous.abs() < last.abs() { (previous, last) } else { (last, previous) };
            let idea = "Each is the one before, multiplied or divided by the same number.";
            ("Equal ratios", idea, vec![Calculation::new(big, Divide, small)?])
        }
        Pattern::GrowingGaps(by) => {
            let (older, newer) = (gap(before, previous)?, gap(previous, last)?);
            let coming = gap(last, next.value())?.value;
            let grown = Calculation::new(
                newer.value,
                if coming < newer.value { Subtract } else { Add },
                by.abs(),
            )?;
            // Where the terms turn round, the sizes of the gaps follow no rule of their own.
            let clues = [older, newer].into_iter().chain((grown.value == coming).then_some(grown));
            ("Changing gaps", "Write down the gaps, and see how they change.", clues.collect())
        }
        Pattern::AlternatingGaps => {
            let clues = vec![gap(before, previous)?, gap(previous, last)?];
            ("Gaps that take turns", "Two different gaps come one after the other.", clues)
        }
        Pattern::SumOfLastTwo => {
            let idea = "Each is the two before it, added together.";
            ("Add the last two", idea, vec![Calculation::new(before, Add, previous)?])
        }
        Pattern::MultiplyThenAdd(..) => {
            let earlier = sequence.earlier_equation(1)?;
            let idea = "Multiply to get close, and see what is left over each time.";
            ("Multiply and adjust", idea, Calculation::all_of(&earlier, Form::Decimal))
        }
    };
    let mut how = Explanation::new(name, idea);
    for calculation in clues.into_iter().chain(Calculation::all_of(next, Form::Decimal)) {
        how.work(calculation);
    }
    // A plan serves as a hint, so it must not seem to name the answer.
    let named = match pattern {
        Pattern::GrowingGaps(by) => &[by.abs()],
        _ => next.operands(),
    };
    if named.contains(&next.value()) {
        return Some(how);
    }
    how.planned(phrase![pattern.to_string().as_str()])
}
