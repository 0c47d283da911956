//! Naming the mistake behind a wrong answer. A slip is named only when making it once, and
//! nothing else wrong, gives exactly what was typed.

use std::fmt;

use super::columns::{Exchange, exchanges};
use super::skill::table_row;
use crate::questions::{Equation, Form, Number, Operator, Prompt, Question, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    LeftToRight,
    SignFlipped,
    CarryMissed,
    BorrowMissed,
    NeighbouringRow,
    Doubled,
    Halved,
    NeighbouringSquare,
    PercentageTakenOff,
    GapRepeated,
    DigitsSwapped,
    PointMoved,
}

impl Slip {
    /// The likeliest slip that turns the answer to `question` into `typed`.
    pub fn find(question: &Question, typed: Number) -> Option<Self> {
        let mut slips = slips_in(question.prompt());
        slips.retain(|&(_, result)| result == typed && typed != question.answer());
        slips.into_iter().map(|(slip, _)| slip).min_by_key(|&slip| slip as u8)
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LeftToRight => "worked left to right; multiply and divide first",
            Self::SignFlipped => "sign flipped",
            Self::CarryMissed => "a carry missed",
            Self::BorrowMissed => "a borrow missed",
            Self::NeighbouringRow => "a neighbouring table row",
            Self::Doubled => "doubled, not squared",
            Self::Halved => "halved; a root times itself gives the number",
            Self::NeighbouringSquare => "a neighbouring square",
            Self::PercentageTakenOff => "that is what is left once the percentage is taken off",
            Self::GapRepeated => "the last gap used again",
            Self::DigitsSwapped => "digits swapped",
            Self::PointMoved => "decimal point moved",
        })
    }
}

/// Every slip that can be made in `prompt`, with the answer that it leads to. The steps of a sum are
/// blamed only where the prompt sets that sum.
fn slips_in(prompt: &Prompt) -> Vec<(Slip, Number)> {
    let (answer, two) = (prompt.answer(), Number::from(2));
    let beside = |root: Number| [root.minus(Number::ONE), root.plus(Number::ONE)].into_iter();
    let own: Vec<(Slip, Option<Number>)> = match prompt {
        Prompt::Equation(_) | Prompt::Blank(..) => {
            return slips(&prompt.working(), prompt.equation().form());
        }
        Prompt::Square(square) => beside(square.root())
            .map(|root| (Slip::NeighbouringSquare, root.and_then(|root| root.times(root))))
            .chain([(Slip::Doubled, square.root().times(two))])
            .collect(),
        Prompt::Root(square) => vec![(Slip::Halved, square.value().over(two))],
        Prompt::Percentage(percentage) => points_moved(answer)
            .map(|moved| (Slip::PointMoved, Some(moved)))
            .chain([(Slip::PercentageTakenOff, percentage.amount().minus(answer))])
            .collect(),
        Prompt::Sequence(sequence) => vec![(Slip::GapRepeated, gap_repeated(sequence.terms()))],
    };
    let own = own.into_iter().filter_map(|(slip, result)| Some((slip, result?)));
    own.chain(swaps(answer).map(|result| (Slip::DigitsSwapped, result))).collect()
}

fn gap_repeated(terms: &[Number]) -> Option<Number> {
    let &[before, last] = terms.last_chunk()?;
    last.plus(last.minus(before)?)
}

fn points_moved(answer: Number) -> impl Iterator<Item = Number> {
    let shifts = [10, 100].map(Number::from).into_iter();
    shifts.flat_map(move |shift| [answer.times(shift), answer.over(shift)]).flatten()
}

/// Every slip that can be made in `equation`, with the answer that it leads to.
fn slips(equation: &Equation, form: Form) -> Vec<(Slip, Number)> {
    let answer = equation.value();
    let mut found = vec![(Slip::SignFlipped, answer.negated())];
    found.extend(left_to_right(equation).map(|result| (Slip::LeftToRight, result)));
    for (index, step) in equation.steps().into_iter().enumerate() {
        for (slip, wrong) in slips_in_step(step, form) {
            let mut indices = 0..;
            let result_of =
                |step: Step| if indices.next() == Some(index) { wrong } else { step.result };
            found.extend(equation.worked_with(result_of).map(|result| (slip, result)));
        }
    }
    if form != Form::Fraction {
        found.extend(swaps(answer).map(|result| (Slip::DigitsSwapped, result)));
        found.extend(points_moved(answer).map(|result| (Slip::PointMoved, result)));
    }
    found
}

fn left_to_right(equation: &Equation) -> Option<Number> {
    let (&first, rest) = equation.operands().split_first()?;
    let mut steps = equation.operators().iter().zip(rest);
    steps.try_fold(first, |so_far, (operator, &operand)| operator.apply(so_far, operand))
}

/// The wrong results that one step can be given.
fn slips_in_step(step: Step, form: Form) -> Vec<(Slip, Number)> {
    let Step { left, operator, right, result, .. } = step;
    let mut found: Vec<_> = (exchanges(step, form).into_iter())
        .map(|(exchange, wrong)| match exchange {
            Exchange::Carry => (Slip::CarryMissed, wrong),
            Exchange::Borrow => (Slip::BorrowMissed, wrong),
        })
        .collect();
    if [left, right, result].into_iter().any(Number::is_negative) {
        found.push((Slip::SignFlipped, result.negated()));
    }
    // A row up or down changes a product by the other factor, and a quotient by one.
    let rows = match operator {
        Operator::Multiply => vec![(left, right), (right, left)],
        Operator::Divide if table_row(right).is_some() => vec![(result, Number::ONE)],
        _ => Vec::new(),
    };
    for (_, change) in rows.into_iter().filter(|&(row, _)| table_row(row).is_some()) {
        let neighbours = [result.plus(change), result.minus(change)];
        found.extend(neighbours.into_iter().flatten().map(|wrong| (Slip::NeighbouringRow, wrong)));
    }
    found
}

/// `answer` with each pair of neighbouring digits swapped.
fn swaps(answer: Number) -> impl Iterator<Item = Number> {
    let places = answer.places().unwrap_or(0);
    let digits = answer.digits(places).map(|digits| digits.to_string()).unwrap_or_default();
    (1..digits.len()).filter_map(move |right| {
        let mut swapped: Vec<char> = digits.chars().collect();
        swapped.swap(right - 1, right);
        let swapped: String = swapped.into_iter().collect();
        // Nobody writes 30 as 03.
        let whole = swapped.parse::<i128>().ok().filter(|whole| whole.to_string() == swapped)?;
        Number::decimal(whole, places)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seed;
    use crate::games::sprint::Rules;
    use crate::questions::{Questions, Source};
    use crate::testing::{number, preset, question};

    fn slip(text: &str, typed: &str) -> Option<Slip> {
        Slip::find(&question(text), number(typed))
    }

    #[test]
    fn each_slip_is_found() {
        for (text, typed, expected) in [
            ("10 - 9 * 7", "7", Slip::LeftToRight),
            ("10 - 9 * 7", "53", Slip::SignFlipped),
            ("3 - 8 + 1", "6", Slip::SignFlipped),
            ("47 + 38", "75", Slip::CarryMissed),
            ("6 * 47 + 1", "243", Slip::CarryMissed),
            ("52 - 17", "45", Slip::BorrowMissed),
            ("17 + [35]", "45", Slip::BorrowMissed),
            ("7 * 8", "48", Slip::NeighbouringRow),
            ("7 * 8", "63", Slip::NeighbouringRow),
            ("1 + 56 / 7", "10", Slip::NeighbouringRow),
            ("7 * 8", "65", Slip::DigitsSwapped),
            ("1 - 13.34", "-13.24", Slip::DigitsSwapped),
            ("66 * 2.1", "13.86", Slip::PointMoved),
            ("66 * [2.1]", "210", Slip::PointMoved),
            ("13^2", "26", Slip::Doubled),
            ("13^2", "196", Slip::NeighbouringSquare),
            ("17^2", "298", Slip::DigitsSwapped),
            ("sqrt(64)", "32", Slip::Halved),
            ("15% of 60", "90", Slip::PointMoved),
            ("15% of 60", "51", Slip::PercentageTakenOff),
            ("3, 6, 12, 24, [48]", "36", Slip::GapRepeated),
        ] {
            assert_eq!(slip(text, typed), Some(expected), "{text} = {typed}");
        }
        assert_eq!(Slip::CarryMissed.to_string(), "a carry missed");
    }

    #[test]
    fn other_answers_get_no_diagnosis() {
        for (text, typed) in [
            ("7 * 8", "56"),
            ("7 * 8", "57"),
            ("7 * 8", "70"),
            ("2 + 3 + 1", "-4"),
            ("7 * 40", "287"),
            ("91 / 13", "8"),
            ("150 + 150", "31"),
            ("200 + 3", "23"),
            ("1/2 + 1/4", "7.5"),
            ("sqrt(64)", "9"),
            ("75% of 80", "40"),
            ("3, 10, 17, 24, [31]", "21"),
        ] {
            assert_eq!(slip(text, typed), None, "{text} = {typed}");
        }
    }

    #[test]
    fn fewer_than_one_stray_answer_in_twenty_gets_a_diagnosis() {
        const QUESTIONS: usize = 300;
        for rules in [Rules::default(), preset("zetamac"), preset("tables"), preset("starter")] {
            let mut diagnosed = 0;
            for question in
                Questions::new(&rules.ask, Seed(1), Source::Seeded).unwrap().take(QUESTIONS)
            {
                let results = slips(&question.working(), Form::Integer);
                let strays = (-100..=100).filter(|&error| error != 0);
                let strays = strays.map(|error| question.answer().plus(error.into()).unwrap());
                diagnosed +=
                    strays.filter(|stray| results.iter().any(|slip| slip.1 == *stray)).count();
            }
            assert!((1..QUESTIONS * 200 / 20).contains(&diagnosed), "{diagnosed} under {rules:?}");
        }
    }
}
