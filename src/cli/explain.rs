//! `reckon explain`.

use std::io::Write;

use super::error::CommandError;
use crate::coach::explain;
use crate::questions::{Notation, Question, Unreadable};

pub fn print(out: &mut impl Write, words: &[String]) -> Result<(), CommandError> {
    let question = Question::typed(&words.join(" ")).map_err(|why| match why {
        Unreadable::NotANumber(_) if words.len() > 1 => CommandError::refused(format!(
            "{why}; put the question in quotes, since a shell turns * and ? into file names"
        )),
        _ => CommandError::refused(why),
    })?;
    let how = explain(&question);
    Ok(writeln!(out, "{}\n{}", how.name, how.steps(Notation::Ascii).join("\n"))?)
}
