//! `reckon explain`.

use std::io::Write;

use super::error::CommandError;
use crate::coach::{Slip, explain};
use crate::questions::{Notation, Question, Reading, Unreadable};

pub fn print(out: &mut impl Write, words: &[String]) -> Result<(), CommandError> {
    let text = words.join(" ");
    let (question, given) = question_and_answer(&text).map_err(|why| match why {
        Unreadable::NotANumber(_) if words.len() > 1 => CommandError::refused(format!(
            "{why}; put the question in quotes, since a shell turns * and ? into file names"
        )),
        _ => CommandError::refused(why),
    })?;
    if let Some(slip) = given.and_then(|given| Slip::of_typed(&question, given)) {
        writeln!(out, "Slip: {slip}. {}", slip.advice())?;
    }
    let how = explain(&question);
    Ok(writeln!(out, "{}\n{}", how.name, how.steps(Notation::Ascii).join("\n"))?)
}

/// `7 * 9 = 49` is a question and someone's answer to it, but `7 * ? = 56` is only a question.
fn question_and_answer(text: &str) -> Result<(Question, Option<&str>), Unreadable> {
    Question::typed(text).map(|question| (question, None)).or_else(|why| {
        let split = text.rsplit_once('=').filter(|(_, given)| Reading::of(given, true).is_some());
        let (asked, given) =
            split.filter(|(asked, _)| asked.contains('=') || !asked.contains('?')).ok_or(why)?;
        Ok((Question::typed(asked)?, Some(given)))
    })
}
