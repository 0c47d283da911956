//! A nudge for a player who is stuck, which stops short of the answer.

use itertools::Itertools;

use super::choose::explain;
use super::digits::natural;
use super::phrase::Phrase;
use crate::questions::{Notation, Operator, Prompt, Question};

const MOST_DOTS: usize = 20;
const GROUP: usize = 5;

/// Dots to count, or else how the method starts, or else its idea.
pub fn hint(question: &Question, notation: Notation) -> String {
    dots(question, notation).unwrap_or_else(|| {
        let (how, answer) = (explain(question), question.answer());
        // A number that is already on the screen gives nothing away.
        let is_shown = matches!(question.prompt(), Prompt::Equation(equation) if equation.operands().contains(&answer));
        let is_safe = |phrase: &&Phrase| is_shown || !phrase.mentions(answer);
        let plan = how.plan.as_ref().filter(is_safe).map(|plan| plan.written(notation));
        let first = how.steps.first().filter(|_| how.steps.len() > 1).map(|line| &line.expression);
        let start = first.filter(is_safe).map(|first| format!("start with {}", first.written(notation)));
        let start = start.filter(|_| how.plan.is_none());
        plan.or(start).unwrap_or_else(|| how.idea.into())
    })
}

/// `●●●●● ●● + ●●●` for 7 + 3, and `●●●●✗ ✗✗` for 7 - 3.
fn dots(question: &Question, notation: Notation) -> Option<String> {
    let (Prompt::Equation(_) | Prompt::Blank(..)) = question.prompt() else { return None };
    let working = question.working();
    let (&[left, right], &[operator]) = (working.operands(), working.operators()) else {
        return None;
    };
    let count = |number| {
        usize::try_from(natural(number)?).ok().filter(|count| (1..=MOST_DOTS).contains(count))
    };
    let (left, right) = (count(left)?, count(right)?);
    let (dot, gone) = if notation == Notation::Ascii { ('o', 'x') } else { ('●', '✗') };
    let grouped = |kept, taken| {
        let marks = [vec![dot; kept], vec![gone; taken]].concat();
        marks.chunks(GROUP).map(String::from_iter).join(" ")
    };
    match operator {
        Operator::Add if left + right <= MOST_DOTS => {
            Some(format!("{} + {}", grouped(left, 0), grouped(right, 0)))
        }
        Operator::Subtract => Some(grouped(left.checked_sub(right)?, right)),
        _ => None,
    }
}
