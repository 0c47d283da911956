//! Equations with several operators. One is a sum of terms, and each term a product of factors.
//! Within either, opposites cancel first, and the rest are taken in the easiest order.

use itertools::{Itertools, chain};

use super::calculation::Calculation;
use super::effort::{Effort, effort};
use super::explanation::{Explanation, require};
use super::phrase::{Phrase, Piece, phrase};
use crate::questions::Operator::{self, Add, Divide, Multiply, Subtract};
use crate::questions::{Equation, Form, Number};

/// A change of order must save more than this to be worth noticing.
const REORDERING: Effort = 4;

/// With more numbers than this, nobody looks for the best pair to start with.
const MOST_COMPARED: usize = 5;

/// A number with the operator before it. The first in a row has `+` or `×`.
type Operand = (Operator, Number);

/// A product, with the `+` or `-` before it.
type Term = (Operator, Vec<Operand>);

pub fn methods(equation: &Equation) -> Vec<Explanation> {
    let (terms, form) = (terms(equation), equation.form());
    let found = chain(term_by_term(terms.clone(), form), shared_factor(&terms, form)).collect_vec();
    if found.is_empty() { vec![in_written_order(equation)] } else { found }
}

fn terms(equation: &Equation) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for (&operator, &number) in chain(&[Add], equation.operators()).zip(equation.operands()) {
        match terms.last_mut() {
            Some((_, factors)) if operator.binds_tightly() => factors.push((operator, number)),
            _ => terms.push((operator, vec![(Multiply, number)])),
        }
    }
    terms
}

fn in_written_order(equation: &Equation) -> Explanation {
    let mut how =
        Explanation::new("Left to right", "Do one step at a time, and keep a running total.");
    for calculation in Calculation::all_of(equation, equation.form()) {
        how.work_as_subquestion(calculation);
    }
    how
}

/// The explanation so far, and what it has made use of.
struct Working {
    how: Explanation,
    form: Form,
    has_cancelled: bool,
    has_zero_factor: bool,
    /// The last row to be put in a new order.
    new_order: Option<Phrase>,
}

fn term_by_term(mut terms: Vec<Term>, form: Form) -> Option<Explanation> {
    let is_mixed = terms.len() > 1 && terms.iter().any(|(_, factors)| factors.len() > 1);
    let how = Explanation::new("Left to right", "Do one step at a time, and keep a running total.");
    let mut working =
        Working { how, form, has_cancelled: false, has_zero_factor: false, new_order: None };
    working.cancel_products(&mut terms);
    let values =
        terms.into_iter().map(|(sign, factors)| Some((sign, working.row(factors, Multiply)?)));
    let values = values.collect::<Option<Vec<_>>>()?;
    let answer = working.row(values, Add)?;
    let Working { mut how, has_cancelled, has_zero_factor, new_order, .. } = working;
    if how.steps.last()?.value.number() != Some(answer) {
        // All else has cancelled.
        how.conclude(Calculation { form, ..Calculation::new(answer, Add, 0)? });
    }
    if has_cancelled {
        (how.name, how.idea) = ("Cancel first", "What is done and then undone can be left out.");
    } else if is_mixed {
        (how.name, how.idea) =
            ("Multiply and divide first", "Times and divide come before plus and minus.");
    } else if has_zero_factor {
        (how.name, how.idea) = ("Look for a zero", "One zero makes the whole product zero.");
    } else if new_order.is_some() {
        (how.name, how.idea) = ("Change the order", "Start with the two that go well together.");
        how.plan = new_order;
    }
    Some(how)
}

impl Working {
    /// Drops products that are both added and subtracted, as in `7 × 8 + 3 - 8 × 7`.
    fn cancel_products(&mut self, terms: &mut Vec<Term>) {
        let are_opposite = |(sign, factors): &Term, (other_sign, others): &Term| {
            sign != other_sign
                && factors.len() > 1
                && factors.iter().sorted().eq(others.iter().sorted())
        };
        while let Some([(_, first), (_, second)]) = take_pair(terms, are_opposite) {
            let products = [first, second].map(|factors| written(&factors, self.form));
            self.how.rewrite(Phrase::joined(products, Subtract), 0.into());
            self.has_cancelled = true;
        }
    }

    /// Works a row of terms if `forward` is `+`, or of factors if it is `×`.
    fn row(&mut self, mut row: Vec<Operand>, forward: Operator) -> Option<Number> {
        if forward == Multiply && row.len() > 2 && row.contains(&(Multiply, Number::ZERO)) {
            self.how.rewrite(written(&row, self.form), 0.into());
            self.has_zero_factor = true;
            return Some(Number::ZERO);
        }
        let neutral = if forward == Add { Number::ZERO } else { Number::ONE };
        let are_opposite = |a: &Operand, b: &Operand| {
            a.1 != neutral && value(&[(forward, neutral), *a, *b]) == Some(neutral)
        };
        let before_cancelling = row.len();
        while before_cancelling > 2
            && let Some(mut pair) = take_pair(&mut row, are_opposite)
        {
            pair.sort_by_key(|(operator, _)| operator.is_reverse());
            let [(_, left), (operator, right)] = pair;
            let operator = if pair[0].0.is_reverse() { forward } else { operator };
            self.how.conclude(Calculation {
                form: self.form,
                ..Calculation::new(left, operator, right)?
            });
            self.has_cancelled = true;
        }
        let length = row.len();
        // What is left may be nothing, or one number, or have nothing to take from.
        row.retain(|&(_, number)| number != neutral || length == before_cancelling);
        match row[..] {
            [] => return Some(neutral),
            [(operator, _)] if length < before_cancelling && operator == forward => {
                row.push((forward, neutral))
            }
            _ if row.iter().all(|(operator, _)| operator.is_reverse()) => {
                row.insert(0, (forward, neutral))
            }
            _ => {}
        }
        let order = easiest_order(&row, self.form)?;
        if order != row {
            self.new_order = Some(written(&order, self.form));
        }
        for calculation in calculations(&order, self.form)? {
            self.how.work_as_subquestion(calculation);
        }
        value(&order)
    }
}

/// Removes the first two items that `are_pair`.
fn take_pair<T>(items: &mut Vec<T>, are_pair: impl Fn(&T, &T) -> bool) -> Option<[T; 2]> {
    let [first, second] =
        (0..items.len()).array_combinations().find(|&[a, b]| are_pair(&items[a], &items[b]))?;
    let second = items.remove(second);
    Some([items.remove(first), second])
}

/// The order with the fewest steps below zero or into fractions, and then the least effort.
fn easiest_order(row: &[Operand], form: Form) -> Option<Vec<Operand>> {
    // Adding before subtracting, or multiplying before dividing, is safe however long the row is.
    let forward_first = row.iter().copied().sorted_by_key(|(operator, _)| operator.is_reverse());
    let mut orders = vec![row.to_vec(), forward_first.collect()];
    if (3..=MOST_COMPARED).contains(&row.len()) {
        orders.extend(row.iter().copied().permutations(row.len()));
    }
    let cost = |order: &[Operand]| {
        require(!order.first()?.0.is_reverse())?;
        let steps = calculations(order, form)?;
        let detours = steps.iter().map(|step| {
            usize::from(step.value.is_negative()) + usize::from(step.value.as_whole().is_none())
        });
        // Below zero, one order is as awkward as another.
        let is_negative = steps.last().is_some_and(|last| last.value.is_negative());
        let work: Effort = if is_negative { 0 } else { steps.iter().copied().map(effort).sum() };
        Some((detours.sum::<usize>(), work + if order == row { 0 } else { REORDERING }))
    };
    let costed = orders.into_iter().filter_map(|order| Some((cost(&order)?, order)));
    costed.min_by_key(|&(cost, _)| cost).map(|(_, order)| order)
}

/// The steps of a running total.
fn calculations(row: &[Operand], form: Form) -> Option<Vec<Calculation>> {
    let (&(_, mut total), rest) = row.split_first()?;
    let step = |&(operator, number): &Operand| {
        let calculation = Calculation { form, ..Calculation::new(total, operator, number)? };
        total = calculation.value;
        Some(calculation)
    };
    rest.iter().map(step).collect()
}

fn value(row: &[Operand]) -> Option<Number> {
    let (&(_, first), rest) = row.split_first()?;
    rest.iter().try_fold(first, |total, &(operator, number)| operator.apply(total, number))
}

fn written(row: &[Operand], form: Form) -> Phrase {
    let pieces =
        row.iter().flat_map(|&(operator, number)| [operator.into(), Piece::Number(number, form)]);
    Phrase(pieces.skip(1).collect())
}

/// `7 × 13 + 7 × 17` is `7 × 30`.
fn shared_factor(terms: &[Term], form: Form) -> Option<Explanation> {
    let [(_, first), (sign, second)] = terms else { return None };
    let (&[(_, a), (first_by, b)], &[(_, c), (second_by, d)]) = (&first[..], &second[..]) else {
        return None;
    };
    require(first_by != Divide && second_by != Divide)?;
    let ((shared, own), (_, other)) = [(a, b), (b, a)]
        .into_iter()
        .cartesian_product([(c, d), (d, c)])
        .find(|(x, y)| x.0 == y.0)?;
    let mut how = Explanation::new(
        "Shared factor",
        "Both are lots of the same number, so count the lots first.",
    );
    let lots = Calculation { form, ..Calculation::new(own, *sign, other)? };
    how.work_as_subquestion(lots);
    how.work_as_subquestion(lots.like(shared, Multiply, lots.value)?);
    let [shared, own, other] = [shared, own, other].map(|number| Piece::Number(number, form));
    how.planned(phrase![shared, Multiply, "(", own, *sign, other, ")"])
}
