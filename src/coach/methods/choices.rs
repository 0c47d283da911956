//! Ruling out choices without working the question in full: by last digit, and by rough size.

use itertools::Itertools;

use super::calculation::Calculation;
use super::explanation::require;
use super::phrase::phrase;
use super::step::{Role, WorkedStep};
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Form, Notation, Number, Question, Topic, WrittenSum};

/// Something that is quick to see about the answer, and the choices that it can't be true of.
struct Clue {
    reason: String,
    rules_out: Box<dyn Fn(Number) -> bool>,
}

/// A sentence for each clue that rules out a choice which those before it left standing.
pub fn rule_out_choices(question: &Question, notation: Notation) -> Vec<String> {
    let mut standing = question.choices().map(|(_, choice)| choice).sorted().collect_vec();
    let mut sentences = Vec::new();
    for Clue { reason, rules_out } in clues(question, notation) {
        let out = standing.extract_if(.., |choice| rules_out(*choice)).collect_vec();
        if !out.is_empty() {
            sentences.push(format!("{reason}, which rules out {}.", listed(question, &out)));
        }
    }
    if let Some(last) = sentences.last_mut() {
        *last += &format!(" That leaves {}.", listed(question, &standing));
    }
    sentences
}

/// `12, 14 and 20`.
fn listed(question: &Question, choices: &[Number]) -> String {
    let mut written = choices.iter().map(|&choice| question.write(choice)).collect_vec();
    let last = written.pop().unwrap_or_default();
    if written.is_empty() { last } else { format!("{} and {last}", written.join(", ")) }
}

/// The clues in the last step of the working. None of them rules out the answer.
fn clues(question: &Question, notation: Notation) -> Vec<Clue> {
    let written = question.prompt().as_written();
    if let Some(square) = written.and_then(WrittenSum::under_root) {
        return Vec::from_iter(end_of_root(square));
    }
    let is_percentage = question.prompt().topic() == Topic::Percentages;
    let equation = if is_percentage { question.equation().clone() } else { question.working() };
    let last = Calculation::all_of(&equation, question.equation().form()).pop();
    let Some(last) = last.filter(|last| last.value == question.answer()) else { return Vec::new() };
    let found = [ending(last, 1, notation), rough_size(last, notation), ending(last, 2, notation)];
    found.into_iter().flatten().filter(|clue| !(clue.rules_out)(last.value)).collect()
}

/// The last `count` digits of `number` as it is written, leaving out any point: 86 for 13.86.
fn last_digits(number: Number, count: u32) -> Option<i64> {
    (number.abs().digits(number.places()?)? % 10_i128.pow(count)).try_into().ok()
}

/// How the answer must end, to `count` digits. Two are worth working only in a sum or difference.
fn ending(calculation: Calculation, count: u32, notation: Notation) -> Option<Clue> {
    let Calculation { left, operator, right, value, form } = calculation;
    require(form != Form::Fraction && (count == 1 || !operator.binds_tightly()))?;
    require(!calculation.has_negative() || operator.binds_tightly())?;
    if operator == Divide {
        return end_of_quotient(calculation, notation);
    }
    let modulus = 10_i64.pow(count);
    let places = left.places()?.max(right.places()?);
    let end_of = |number: Number| match operator {
        Multiply => last_digits(number, count),
        // 4.7 + 0.35 is lined up as 4.70 + 0.35.
        _ => last_digits(Number::whole(number.digits(places)?)?, count),
    };
    let (a, b) = (end_of(left)?, end_of(right)?);
    let a = if operator == Subtract && a < b { a + modulus } else { a };
    let small = Calculation::new(a, operator, b)?;
    let end = last_digits(small.value, count)?;
    // A decimal drops a last zero, and a table fact is no shortcut to itself.
    require((end % 10 > 0 || calculation.is_whole()) && small.value != value.abs())?;
    require(count == 1 || value.digits(places)? >= modulus.into())?;
    let working = WorkedStep::new(small, Role::Plain).solved(notation);
    Some(Clue {
        reason: format!("{working}, so it ends in {end:00$}", count as usize),
        rules_out: Box::new(move |choice| last_digits(choice, count) != Some(end)),
    })
}

/// A quotient times the divisor must end as the dividend does.
fn end_of_quotient(calculation: Calculation, notation: Notation) -> Option<Clue> {
    let (end, by) = (last_digits(calculation.left, 1)?, last_digits(calculation.right, 1)?);
    let is_whole = calculation.is_whole();
    require(
        by > 0 && (end > 0 || is_whole) && last_digits(calculation.value, 1)? * by % 10 == end,
    )?;
    let rules_out = move |choice: Number| {
        let product_end = last_digits(choice, 1).map(|digit| digit * by % 10);
        // If a product of decimals ends in 0 it drops it, and may then end in anything.
        let is_certain = product_end != Some(0) || (is_whole && choice.as_whole().is_some());
        is_certain && product_end != Some(end)
    };
    let product = phrase![by, Multiply, "its last digit"].written(notation);
    Some(Clue { reason: format!("{product} must end in {end}"), rules_out: Box::new(rules_out) })
}

fn end_of_root(square: Number) -> Option<Clue> {
    let end = last_digits(square, 1)?;
    let rules_out =
        move |choice| last_digits(choice, 1).is_some_and(|digit| digit * digit % 10 != end);
    Some(Clue {
        reason: format!("Its last digit, squared, must end in {end}"),
        rules_out: Box::new(rules_out),
    })
}

/// A choice is ruled out if it is further from the estimate than rounding could explain. The margin
/// is 1.5 times the errors of rounding each number alone, or a fifth of the estimate if that is more.
/// For 68 × 23 = 1564, 70 × 23 is out by 46 and 68 × 20 by 204, so it is 375 either side of 1400.
fn rough_size(calculation: Calculation, notation: Notation) -> Option<Clue> {
    let Calculation { left, operator, right, value, .. } = calculation;
    let (rough_left, rough_right) = match operator {
        Multiply => (to_one_digit(left)?, to_one_digit(right)?),
        // 1501 ÷ 79 is taken as 1600 ÷ 80, which divides exactly.
        Divide => {
            let by = to_one_digit(right)?;
            (to_one_digit(left.over(by)?)?.times(by)?, by)
        }
        Add | Subtract => {
            let place = top_place(left.abs().min(right.abs()))?;
            (rounded(left, place)?, rounded(right, place)?)
        }
    };
    // A table fact is no shortcut to itself, but with decimals the point is still to be placed.
    require((rough_left, rough_right) != (left, right) || !calculation.is_whole())?;
    let rough = Calculation::new(rough_left, operator, rough_right)?;
    let distance = move |number: Number| number.minus(rough.value).map(Number::abs);
    let error = |left, right| Some(operator.apply(left, right)?.minus(value)?.abs());
    let errors = error(rough_left, right)?.plus(error(left, rough_right)?)?;
    let margin = errors.times(Number::ratio(3, 2)?)?.max(rough.value.abs().over(5.into())?);
    Some(Clue {
        reason: format!("It is near {}", WorkedStep::new(rough, Role::Plain).solved(notation)),
        rules_out: Box::new(move |choice| distance(choice) > Some(margin)),
    })
}

/// What the first digit counts: 100 for 470, and 0.1 for 3/8.
fn top_place(size: Number) -> Option<Number> {
    let mut places = std::iter::successors(Number::whole(10_i128.pow(18)), |it| it.over(10.into()));
    places.find(|&place| place <= size)
}

fn to_one_digit(number: Number) -> Option<Number> {
    rounded(number, top_place(number.abs())?)
}

/// To the nearest multiple of `place`, with a half going up.
fn rounded(number: Number, place: Number) -> Option<Number> {
    let half_up = number.over(place)?.plus(Number::ratio(1, 2)?)?;
    let floor = -half_up.negated().ceil();
    Number::whole(floor)?.times(place)
}
