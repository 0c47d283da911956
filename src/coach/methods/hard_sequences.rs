//! Showing the rule of a hard sequence at work on its last terms, and then using it.

use itertools::Itertools;

use super::calculation::Calculation;
use super::explanation::Explanation;
use super::phrase::phrase;
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Form, HardPattern, Number, Operator, Sequence};

pub fn method(sequence: &Sequence, pattern: HardPattern) -> Option<Explanation> {
    let &[.., first, second, third, last] = sequence.terms() else { return None };
    let again =
        |places| Some(Calculation::all_of(&sequence.earlier_equation(places)?, Form::Decimal));
    let (name, idea, clues) = match pattern {
        HardPattern::Cubes(_) => ("Cubes", "Compare the terms with 1, 8, 27, 64, 125.", again(1)?),
        HardPattern::Primes => (
            "Primes",
            "Only 1 and itself divide each term. Step on to the next such number.",
            Vec::new(),
        ),
        HardPattern::Factorials => (
            "Factorials",
            "Multiply by 2, then by 3, then by 4.",
            between(Divide, &[second, third, last])?,
        ),
        HardPattern::GrowingRatios(_) => {
            let idea = "Divide each term by the one before, and see how that changes.";
            ("Changing ratios", idea, between(Divide, &[second, third, last])?)
        }
        HardPattern::LastTwo(_, befores) => {
            let idea =
                "Multiply a term to get close, and compare what is left with the term before it.";
            let lots = |term| {
                if befores.abs() > 1 {
                    Calculation::new(term, Multiply, befores.abs())
                } else {
                    None
                }
            };
            (
                "From the last two",
                idea,
                itertools::chain!(lots(second), again(1)?, lots(third)).collect(),
            )
        }
        HardPattern::ProductOfLastTwo => {
            ("Multiply the last two", "Each is the two before it, multiplied together.", again(1)?)
        }
        HardPattern::SumOfLastThree => {
            ("Add the last three", "Each is the three before it, added together.", again(1)?)
        }
        HardPattern::AlternatingChanges(_) => (
            "Steps that take turns",
            "Two different steps come one after the other.",
            [again(2)?, again(1)?].concat(),
        ),
        HardPattern::Interleaved(_) => (
            "Two sequences in one",
            "Cover every other term, and carry on with what is left.",
            again(2)?,
        ),
        HardPattern::PrimeGaps => (
            "Prime gaps",
            "Write down the gaps: they are primes.",
            between(Subtract, &[first, second, third, last])?,
        ),
        HardPattern::GrowingSecondGaps(by) => {
            let gaps = between(Subtract, &[first, second, third, last])?;
            let second_gaps = between(Subtract, &gaps.iter().map(|gap| gap.value).collect_vec())?;
            let second_gap = Calculation::new(second_gaps.last()?.value, Add, by)?;
            let gap = Calculation::new(gaps.last()?.value, Add, second_gap.value)?;
            let idea = "Write down the gaps, and then the gaps between those.";
            ("Gaps of gaps", idea, [gaps, second_gaps, vec![second_gap, gap]].concat())
        }
        HardPattern::GrowingSteps { .. } => {
            let idea = "Multiply by one more each time, and see what is left over.";
            ("Growing steps", idea, [again(2)?, again(1)?].concat())
        }
    };
    let mut how = Explanation::new(name, idea);
    for calculation in clues.into_iter().chain(again(0)?) {
        how.work(calculation);
    }
    how.planned(phrase![pattern.to_string().as_str()])
}

/// The gaps or the ratios between neighbours.
fn between(operator: Operator, terms: &[Number]) -> Option<Vec<Calculation>> {
    terms
        .iter()
        .tuple_windows()
        .map(|(&term, &next)| Calculation::new(next, operator, term))
        .collect()
}
