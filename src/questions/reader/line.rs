//! Reading a whole line: a question, with whatever a worksheet or a review puts round it.

use itertools::Itertools;

use super::classify::classify;
use super::digits::DecimalMark;
use super::doubt::both_ways;
use super::error::{MAX_CHARACTERS, Read, Unreadable};
use super::parser::Statement;
use super::sequences::{sequence, split_terms};
use super::tokens::{simplified, tokens};
use crate::engine::text::excerpt;
use crate::questions::conversion::{Conversion, Representation};
use crate::questions::evaluate::Evaluator;
use crate::questions::expression::Expression;
use crate::questions::number::Number;
use crate::questions::numeral::Numeral;
use crate::questions::prompt::Prompt;
use crate::questions::question::Question;

/// Words before a sum that add nothing to it.
const OPENINGS: [&str; 4] = ["what is ", "what's ", "calculate ", "work out "];

impl Question {
    /// A question as a person types it or Reckon prints it, and any answer that is written with it.
    /// That answer is not checked: `7 * 9 = 49` gives 49.
    pub fn typed_with_answer(text: &str) -> Read<(Self, Option<Numeral>)> {
        read_line(text, DecimalMark::default()).map(|(prompt, given)| (Self::new(prompt), given))
    }

    /// The same, without the answer.
    pub fn typed(text: &str) -> Read<Self> {
        Ok(Self::typed_with_answer(text)?.0)
    }
}

/// The prompt in `text`, and any answer that is written with it.
pub fn read_line(text: &str, mark: DecimalMark) -> Read<(Prompt, Option<Numeral>)> {
    let simple = within_limit(text)?;
    match read_prompt(question_part(&simple), mark)? {
        (Prompt::Equation(lone), _) if lone.operators().is_empty() => Err(Unreadable::NoQuestion),
        read => Ok(read),
    }
}

/// What one side of an `=` comes to, even if it is a lone number.
pub fn read_value(text: &str) -> Read<Number> {
    Ok(read_prompt(&within_limit(text)?, DecimalMark::default())?.0.answer())
}

/// One number, as in a list's column of answers.
pub fn read_answer(text: &str, mark: DecimalMark) -> Read<Numeral> {
    numeral(&within_limit(text)?, mark)
}

pub(super) fn within_limit(text: &str) -> Read<String> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        Err(Unreadable::TooLong)
    } else {
        Ok(simplified(text))
    }
}

/// `7 * 8 = ______` from `12. 7 * 8 = ______    a) 54   b) 56`, or from a line of a review.
fn question_part(line: &str) -> &str {
    let line = line.split("  a) ").next().unwrap_or(line).trim();
    let timed = line.rsplit_once("  (").filter(|(_, note)| note.ends_with(" s)"));
    let line = timed.map_or(line, |(question, _)| question);
    let is_label = |word: &str| {
        let label = word.strip_suffix(['.', ')']).map(|label| label.trim_start_matches('('));
        label.is_some_and(|label| match label.as_bytes() {
            [b'a'..=b'z'] => true,
            _ => !word.starts_with('(') && label.parse::<u16>().is_ok(),
        })
    };
    // `12. + 3` has no label, but `12. -3 + 4` has.
    let goes_on =
        |rest: &str| rest.starts_with(['+', '*', '/', '÷', '=']) || rest.starts_with("- ");
    let labelled = line.split_once(' ').map(|(word, rest)| (word, rest.trim_start()));
    let line = labelled
        .filter(|(word, rest)| is_label(word) && !goes_on(rest))
        .map_or(line, |(_, rest)| rest);
    OPENINGS.iter().find_map(|opening| line.strip_prefix(opening)).unwrap_or(line).trim()
}

/// Reads text that has been simplified, and holds nothing but the question and its answer.
pub(super) fn read_prompt(text: &str, mark: DecimalMark) -> Read<(Prompt, Option<Numeral>)> {
    let text = text.trim();
    if text.trim_matches([' ', '=', '?', '_']).is_empty() {
        return Err(Unreadable::NoQuestion);
    }
    let given = |text: &str| {
        let text = text.trim_matches([' ', '?', '_', '%']);
        (!text.is_empty()).then(|| numeral(text, mark)).transpose()
    };
    // A question with a blank is printed as `7 * ? = 56, ? = 8`.
    let unfinished = text.strip_suffix(", ?").filter(|it| it.contains('=')).map(|it| (it, ""));
    if let Some((question, answer)) = text.rsplit_once(", ? =").or(unfinished) {
        return Ok((read_prompt_part(question, mark)?.0, given(answer)?));
    }
    if let Some((number, rest)) = text.split_once(" as ") {
        let (name, answer) = rest.split_once('=').unwrap_or((rest, ""));
        return Ok((conversion(number, name, mark)?, given(answer)?));
    }
    read_prompt_part(text, mark)
}

fn read_prompt_part(text: &str, mark: DecimalMark) -> Read<(Prompt, Option<Numeral>)> {
    if let Some(mut terms) = split_terms(text) {
        let hidden = terms.last().and_then(|last| last.trim().strip_prefix('[')?.strip_suffix(']'));
        terms.truncate(terms.len() - usize::from(hidden.is_some()));
        let terms: Vec<_> = terms.into_iter().map(|term| numeral(term, mark)).try_collect()?;
        let next = hidden.map(|next| numeral(next, mark)).transpose()?;
        return Ok((Prompt::Sequence(sequence(&terms, next)?), None));
    }
    classify(statement(text, mark)?)
}

/// Refuses text that has two readings, unless each side comes to the same in both.
pub(super) fn statement(text: &str, mark: DecimalMark) -> Read<Statement> {
    let (first, second) = both_ways(|doubt| Statement::parse(tokens(text, mark, doubt)?, doubt));
    let first = first?;
    let Some(second) = second.transpose()? else { return Ok(first) };
    // Any number will do for a blank here, so long as it is not special, as 0 and 1 are.
    let values = |statement: &Statement| {
        let value = |side| Evaluator { blank: Some(97.into()), ..Evaluator::default() }.value(side);
        (value(&statement.left), statement.right.as_ref().map(value))
    };
    match values(&first) == values(&second) {
        true => Ok(first),
        false => Err(Unreadable::Ambiguous(first.written(), second.written())),
    }
}

pub(super) fn numeral(text: &str, mark: DecimalMark) -> Read<Numeral> {
    match statement(text, mark) {
        Ok(Statement { left: Expression::Number(numeral), right: None, .. }) => Ok(numeral),
        Err(why @ (Unreadable::Ambiguous(..) | Unreadable::NoValue(_))) => Err(why),
        _ => Err(Unreadable::NotANumber(excerpt(text.trim()))),
    }
}

/// `number` as `name`, where that is `a decimal` or the like.
fn conversion(number: &str, name: &str, mark: DecimalMark) -> Read<Prompt> {
    let name = name.trim_matches([' ', '?', '.']).trim_start_matches("a ");
    let is_named = |to: &Representation| {
        to.name() == name || (*to == Representation::Percentage && ["percent", "%"].contains(&name))
    };
    let to = Representation::ALL.into_iter().find(is_named);
    let to = to.ok_or_else(|| Unreadable::NotANumber(excerpt(name)))?;
    let Statement { left, right: None, .. } = statement(number, mark)? else {
        return Err(Unreadable::Conversion);
    };
    Conversion::new(left, to)
        .map(|it| Prompt::Conversion(Box::new(it)))
        .ok_or(Unreadable::Conversion)
}
