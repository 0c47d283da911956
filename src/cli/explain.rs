//! `reckon explain`.

use std::io::Write;

use super::error::CommandError;
use crate::coach::{Slip, explain};
use crate::questions::{Notation, Question, Unreadable};

pub fn print(out: &mut impl Write, words: &[String]) -> Result<(), CommandError> {
    let text = words.join(" ");
    let (question, given) = Question::typed_with_answer(&text).map_err(|why| match why {
        Unreadable::NotANumber(_) if words.len() > 1 => CommandError::refused(format!(
            "{why}; put the question in quotes, since a shell turns * and ? into file names"
        )),
        _ => CommandError::refused(why),
    })?;
    if let Some(slip) = given.and_then(|given| Slip::of_typed(&question, &given.to_string())) {
        writeln!(out, "Slip: {slip}. {}", slip.advice())?;
    }
    let how = explain(&question);
    Ok(writeln!(out, "{}\n{}", how.name, how.steps(Notation::Ascii).join("\n"))?)
}
