//! Making a question of the cells that hold its text, its answer and its choices.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::cells::{is_answer, is_number, is_sum, number};
use super::fault::RowFault;
use super::remarks::has_word;
use super::setting::is_short_enough;
use crate::engine::text::excerpt;
use crate::questions::numeral::Numeral;
use crate::questions::prompt::Prompt;
use crate::questions::question::{CHOICE_LETTERS, Question};
use crate::questions::reader::{DecimalMark, Unreadable, read_line};
use crate::questions::text_question::TextQuestion;

/// `prompt` with its answer and the first few other numbers that are `offered` as its choices.
pub fn with_own_choices(
    mark: DecimalMark,
    prompt: Prompt,
    offered: &[&str],
) -> Result<Question, RowFault> {
    let mut choices = vec![prompt.answer_numeral()];
    for cell in offered {
        match given_number(mark, cell) {
            Ok(choice) if !is_answer(&prompt, choice, cell.contains('%')) => choices.push(choice),
            Ok(_) | Err(RowFault::AnswerNotANumber(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    let choices = choices.into_iter().unique_by(|choice| choice.value());
    let choices = choices.take(CHOICE_LETTERS.len()).collect_vec();
    let question = Question::new(prompt);
    Ok(if choices.len() > 1 { question.with_choices(choices) } else { question })
}

pub fn sum_or_words(mark: DecimalMark, text: &str, answer: &str) -> Result<Prompt, RowFault> {
    if text.is_empty() {
        return Err(RowFault::NoQuestion);
    }
    let given = (!answer.is_empty()).then(|| given_number(mark, answer)).transpose()?;
    let prompt = match (read_line(text, mark), given) {
        // With an answer beside it, `2x-3=7` is algebra, and not a false sum.
        (Ok((sum, Some(own))), Some(given)) if own.value() != sum.answer() => {
            in_words(text, given)?
        }
        (Ok((sum, own)), _) => checked(sum, given.or(own), answer.contains('%'))?,
        (Err(why), _) if !why.may_be_words() => return Err(fault_in(text, why)),
        (Err(_), Some(given)) => in_words(text, given)?,
        (Err(why), None) => {
            let (text, given) = with_own_answer(text).ok_or(RowFault::NoAnswer(why))?;
            in_words(text, given_number(mark, given)?)?
        }
    };
    if is_short_enough(&prompt) { Ok(prompt) } else { Err(RowFault::TooLong) }
}

fn given_number(mark: DecimalMark, cell: &str) -> Result<Numeral, RowFault> {
    // Accountants write -7 as (7).
    let bracketed = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    if bracketed.is_some_and(|it| is_number(it) && !it.trim().starts_with(['-', '−', '–'])) {
        return Err(RowFault::InBrackets(excerpt(cell)));
    }
    number(cell, mark).map_err(|why| match why {
        Unreadable::NotANumber(_) => RowFault::AnswerNotANumber(excerpt(cell)),
        other => fault_in(cell, other),
    })
}

/// The fault in `text`, which is only its points and commas if one decimal mark would read it.
fn fault_in(text: &str, why: Unreadable) -> RowFault {
    match why {
        Unreadable::Ambiguous(..) if is_sum(text) || is_number(text) => RowFault::PointOrComma,
        other => other.into(),
    }
}

/// The two parts of `Half of 7 = 3.5` or `How many cm in 2 m? 200`, but not of `Solve 2x = 8`.
fn with_own_answer(text: &str) -> Option<(&str, &str)> {
    let (question, answer) = text.split_at(text.rfind(['=', '?'])? + 1);
    let is_unknown = |word| ["x", "y", "n"].contains(&word);
    let is_algebra =
        question.ends_with('=') && question.split(|c: char| !c.is_alphabetic()).any(is_unknown);
    let question = question.trim_end_matches([' ', '=']);
    (has_word(question) && !is_algebra && is_number(answer)).then_some((question, answer))
}

/// `sum`, unless the answer `given` for it is wrong. One with a `%` may stand for hundredths.
fn checked(sum: Prompt, given: Option<Numeral>, is_percent: bool) -> Result<Prompt, RowFault> {
    match given.filter(|&given| !is_answer(&sum, given, is_percent)) {
        Some(wrong) => Err(RowFault::Disagrees {
            right: sum.answer().written(sum.form()),
            given: wrong.to_string(),
        }),
        None => Ok(sum),
    }
}

fn in_words(text: &str, answer: Numeral) -> Result<Prompt, RowFault> {
    TextQuestion::new(&text.nfc().collect::<String>(), answer)
        .map(Prompt::Text)
        .ok_or(RowFault::TooLong)
}
