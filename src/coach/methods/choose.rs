//! Choosing the method for a question: the one that was taught, or else the one of least effort.

use itertools::{Itertools, chain};

use super::calculation::Calculation;
use super::digits::natural;
use super::effort::is_known_at_once;
use super::explanation::{Explanation, WholeNumberMethod};
use super::phrase::{Piece, phrase};
use super::step::{Role, WorkedStep};
use super::taught::Taught;
use super::{
    adding, chains, conversions, decimals, dividing, fractions, multiplying, percentages,
    sequences, signs, squares, subtracting, trivial, written_sums,
};
use crate::questions::Notation::Ascii;
use crate::questions::{Equation, Form, Number, Operator, Prompt, Question, WrittenSum};

/// How a quick person would do `question`.
pub fn explain(question: &Question) -> Explanation {
    explain_as_taught(question, &Taught::default())
}

/// How to do `question` with only what has been taught.
pub fn explain_as_taught(question: &Question, taught: &Taught) -> Explanation {
    // A percentage, a conversion and the like call for operations that they don't show.
    let shows_its_operations = question.prompt().is_equation_or_square();
    let in_question =
        if shows_its_operations { question.equation().operators() } else { &Operator::ALL };
    let operators = chain!(&taught.operators, in_question, &[Operator::Add]).copied().collect();
    let taught = &Taught { operators, methods: taught.methods.clone() };
    let calculations = Calculation::all_of(&question.working(), question.equation().form());
    by_lesson(question, &calculations, taught)
        .or_else(|| easiest(candidates(question), &calculations, taught))
        .unwrap_or_else(|| as_it_stands(question))
}

/// Every method that a quick person might use for `question`.
pub(super) fn candidates(question: &Question) -> Vec<Explanation> {
    let (working, form) = (question.working(), question.equation().form());
    let calculations = Calculation::all_of(&working, form);
    let number = Piece::Number(working.value(), form);
    let its_own = match question.prompt() {
        Prompt::Equation(_) => None,
        Prompt::Blank(..) => Some(calculations.iter().filter_map(|&only| undo(only)).collect()),
        Prompt::Written(sum) => for_written(sum, &working),
        Prompt::Sequence(sequence) => Some(Vec::from_iter(sequences::method(sequence))),
        Prompt::Conversion(conversion) => conversions::method(conversion).map(|how| vec![how]),
        Prompt::Text(_) => {
            let mut how =
                Explanation::new("Read it again", "Find what is asked, and which numbers matter.");
            how.rewrite(phrase!["the answer"], number.clone());
            Some(vec![how])
        }
    };
    its_own.unwrap_or_else(|| match calculations[..] {
        [] => {
            let mut how = Explanation::new("Read it off", "The number is its own answer.");
            how.rewrite(phrase![number.clone()], number);
            vec![how]
        }
        [calculation] => for_calculation(calculation),
        _ => chains::methods(&working),
    })
}

/// `None` if `sum` is done just as its `working` would be, as a square is.
fn for_written(sum: &WrittenSum, working: &Equation) -> Option<Vec<Explanation>> {
    if sum.under_root().is_some() {
        Some(squares::for_root(sum.answer()).collect())
    } else if let Some((rate, amount)) = sum.rate_and_amount() {
        Some(each(percentages::METHODS, [(natural(rate)?, natural(amount)?)]))
    } else if sum.is_fraction_of_amount() {
        Some(Vec::from_iter(conversions::fraction_of(working)))
    } else if sum.is_flat() || sum.squared().is_some() {
        None
    } else {
        Some(vec![written_sums::method(sum)?])
    }
}

/// `question` by the first taught method that suits it. `calculations` are its working.
fn by_lesson(
    question: &Question,
    calculations: &[Calculation],
    taught: &Taught,
) -> Option<Explanation> {
    let prompt = question.prompt();
    if let Some((rate, amount)) = prompt.as_written().and_then(WrittenSum::rate_and_amount) {
        let (rate, amount) = (natural(rate)?, natural(amount)?);
        let mut methods = taught.methods.iter();
        return easiest(
            methods.find_map(|method| method.for_percentage(rate, amount)),
            &[],
            taught,
        );
    }
    let (true, &[only]) = (prompt.is_equation_or_square(), calculations) else { return None };
    let how = by_taught_method(only, taught)?;
    if !prompt.has_blank() {
        return Some(how);
    }
    // "Think of adding" would only put `7 + ? = 9` again.
    let asked = question.equation().operators();
    let repeats = matches!(&how.steps[..], [first, _]
        if first.role == Role::FindRight
            && first.calculation.is_some_and(|first| asked == [first.operator]));
    if repeats { None } else { how.planned(WorkedStep::new(only, Role::Plain).expression) }
}

fn by_taught_method(calculation: Calculation, taught: &Taught) -> Option<Explanation> {
    if trivial::method(calculation).is_some() {
        return None;
    }
    let mut methods = taught.methods.iter();
    methods.find_map(|method| easiest(method.for_calculation(calculation), &[], taught))
}

/// The candidate of least effort, or the first of those, among the ones with the fewest detours
/// from `question`. One that needs an operator that hasn't been taught is passed over.
fn easiest(
    candidates: impl IntoIterator<Item = Explanation>,
    question: &[Calculation],
    taught: &Taught,
) -> Option<Explanation> {
    (candidates.into_iter())
        .map(|how| with_hard_steps_explained(how, taught))
        .filter(|how| how.calculations().all(|step| taught.operators.contains(&step.operator)))
        .min_by_key(|how| (detours(how, question), how.effort()))
}

/// How many steps go below zero or into fractions when the working of `question` doesn't.
fn detours(how: &Explanation, question: &[Calculation]) -> usize {
    let may_be_negative = question.iter().any(|it| it.has_negative());
    let may_have_parts = question.iter().any(|it| !it.is_whole());
    let is_detour = |step: &Calculation| {
        (step.has_negative() && !may_be_negative) || (!step.is_whole() && !may_have_parts)
    };
    how.calculations().filter(is_detour).count()
}

fn with_hard_steps_explained(how: Explanation, taught: &Taught) -> Explanation {
    let explained = |step: WorkedStep| {
        let hard =
            step.calculation.filter(|&it| step.role == Role::Subquestion && !is_known_at_once(it));
        let inner = hard.and_then(|hard| easiest(for_calculation(hard), &[hard], taught));
        inner.map_or(vec![step], |inner| inner.steps)
    };
    let mut steps = how.steps.into_iter().flat_map(explained).collect_vec();
    // The conclusion of "Undo it" is needless if an earlier step has shown the same working.
    if let [earlier @ .., previous, last] = &steps[..]
        && previous.value.number() == last.value.number()
        && chain(earlier, [previous])
            .any(|step| step.expression.written(Ascii) == last.expression.written(Ascii))
    {
        steps.pop();
    }
    Explanation { steps, ..how }
}

fn for_calculation(calculation: Calculation) -> Vec<Explanation> {
    if let Some(how) = trivial::method(calculation) {
        return vec![how];
    }
    if calculation.has_negative() {
        return Vec::from_iter(signs::method(calculation));
    }
    if let Some((a, b)) = calculation.naturals() {
        return for_wholes(a, calculation.operator, b);
    }
    if calculation.is_whole() {
        return Vec::new();
    }
    let is_fraction = calculation.form == Form::Fraction;
    let in_decimals = if is_fraction { Vec::new() } else { for_decimals(calculation) };
    let is_recurring = calculation.numbers().iter().any(|number| number.places().is_none());
    if in_decimals.is_empty() && (is_fraction || is_recurring) {
        return Vec::from_iter(fractions::method(calculation));
    }
    in_decimals
}

fn for_wholes(a: i64, operator: Operator, b: i64) -> Vec<Explanation> {
    let fact = match operator {
        Operator::Multiply => multiplying::fact(a, b),
        Operator::Divide => dividing::fact(a, b),
        Operator::Add | Operator::Subtract => None,
    };
    let methods = match operator {
        _ if fact.is_some() => return Vec::from_iter(fact),
        Operator::Add => [adding::METHODS, adding::FOR_DECIMALS_TOO],
        Operator::Subtract => [subtracting::METHODS, subtracting::FOR_DECIMALS_TOO],
        Operator::Multiply => [squares::METHODS, multiplying::METHODS],
        Operator::Divide => [dividing::METHODS, &[]],
    };
    each(&methods.concat(), orders(a, operator, b))
}

fn for_decimals(calculation: Calculation) -> Vec<Explanation> {
    let Calculation { left, operator, right, .. } = calculation;
    // 4.7 + 3.8 is done as 47 + 38 would be, with the point left in.
    let like_wholes = || {
        let methods = match operator {
            Operator::Add => adding::FOR_DECIMALS_TOO,
            Operator::Subtract => subtracting::FOR_DECIMALS_TOO,
            Operator::Multiply | Operator::Divide => return None,
        };
        let scale = decimals::scale_of(left)?.max(decimals::scale_of(right)?);
        let whole = |number: Number| natural(number.times(scale.into())?);
        let found = each(methods, orders(whole(left)?, operator, whole(right)?));
        Some(found.into_iter().filter_map(move |how| how.divided_by(scale)))
    };
    let found = like_wholes().into_iter().flatten().collect_vec();
    if found.is_empty() { decimals::methods(calculation) } else { found }
}

/// The operands as given, and swapped if that comes to the same.
fn orders(a: i64, operator: Operator, b: i64) -> impl Iterator<Item = (i64, i64)> + Clone {
    chain([(a, b)], (!operator.is_reverse()).then_some((b, a)))
}

fn each(
    methods: &[WholeNumberMethod],
    pairs: impl IntoIterator<Item = (i64, i64), IntoIter: Clone>,
) -> Vec<Explanation> {
    methods.iter().cartesian_product(pairs).filter_map(|(method, (a, b))| method(a, b)).collect()
}

/// `calculation` finds the blank.
fn undo(calculation: Calculation) -> Option<Explanation> {
    let mut how = Explanation::new("Undo it", "Work backwards from the result to find the gap.");
    how.work_as_subquestion(calculation);
    how.conclude(calculation);
    how.planned(WorkedStep::new(calculation, Role::Plain).expression)
}

/// For numbers too long for any method, and for a player who hasn't met the operations of any.
fn as_it_stands(question: &Question) -> Explanation {
    let equation = question.equation();
    let calculations = Calculation::all_of(equation, equation.form());
    let mut how = if calculations.iter().all(|&it| is_known_at_once(it)) {
        Explanation::new("Know the fact", "This one is worth knowing by heart.")
    } else {
        Explanation::new("On paper", "This one is too long for the head: write it down.")
    };
    for calculation in calculations {
        let role = match question.prompt() {
            Prompt::Blank(..) if calculation.left == question.answer() => Role::FindLeft,
            Prompt::Blank(..) => Role::FindRight,
            Prompt::Written(sum) if sum.under_root().is_some() => Role::FindRoot,
            Prompt::Equation(_)
            | Prompt::Written(_)
            | Prompt::Sequence(_)
            | Prompt::Conversion(_)
            | Prompt::Text(_) => Role::Plain,
        };
        how.steps.push(WorkedStep::new(calculation, role));
    }
    how
}
