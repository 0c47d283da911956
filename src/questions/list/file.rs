//! Reading a list from a file, as a teacher saves one.

use std::collections::HashMap;

use itertools::Itertools;

use super::columns::QUESTION_LIST;
use super::rows::{RowFault, RowReader};
use super::setting::{MAX_QUESTIONS, QuestionList};
use crate::engine::text::{counted, excerpt};
use crate::questions::operator::Notation;
use crate::table::{NotText, Table};

/// How many of the lines that are left out are named.
const NAMED_LINES: usize = 3;

/// Why a list can't be played. Each message follows the list's name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum QuestionListError {
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error(
        "has no questions; put a sum on each line, or a question and its answer in two columns"
    )]
    Empty,
    #[error("has more than {MAX_QUESTIONS} questions; split it")]
    TooMany,
    #[error("has a fault on line {line} (`{text}`): {fault}")]
    Row { line: usize, text: String, fault: RowFault },
}

#[derive(Debug, PartialEq)]
pub struct ListFile {
    pub list: QuestionList,
    repeats: usize,
    /// The titles and headings, each with its line.
    left_out: Vec<String>,
}

impl ListFile {
    pub fn read(text: &str) -> Result<Self, QuestionListError> {
        let table = Table::read(text, QUESTION_LIST)?;
        let (reader, separator) =
            (RowReader::new(&table), table.separator().unwrap_or(' ').to_string());
        let (mut prompts, mut left_out, mut repeats) = (Vec::new(), Vec::new(), 0);
        let mut earlier = HashMap::new();
        for row in table.rows().filter(|row| !reader.is_header(row)) {
            let text = || excerpt(&row.filled().join(&separator));
            let at_line = |fault| QuestionListError::Row { line: row.line, text: text(), fault };
            // A worksheet's key follows its questions.
            if !prompts.is_empty() && row.filled().eq(["Answers"]) {
                break;
            }
            let Some(prompt) = reader.read(&row, prompts.is_empty()).map_err(at_line)? else {
                left_out.push(format!("line {} (`{}`)", row.line, text()));
                continue;
            };
            match earlier.insert(prompt.text(Notation::Ascii), (row.line, prompt.answer())) {
                Some((line, answer)) if answer != prompt.answer() => {
                    return Err(at_line(RowFault::Contradicts(line)));
                }
                Some(_) => repeats += 1,
                None if prompts.len() == MAX_QUESTIONS => return Err(QuestionListError::TooMany),
                None => prompts.push(prompt),
            }
        }
        if prompts.is_empty() {
            return Err(QuestionListError::Empty);
        }
        Ok(Self { list: QuestionList::new(prompts), repeats, left_out })
    }

    /// What the player should be told of the list called `name`.
    pub fn note(&self, name: &str) -> String {
        let some = |count, noun| (count > 0).then(|| counted(count, noun));
        let unnamed = some(self.left_out.len().saturating_sub(NAMED_LINES), "more heading");
        let named = self.left_out.iter().take(NAMED_LINES).cloned();
        let left_out = named.chain(unnamed).chain(some(self.repeats, "repeat")).join(", ");
        let leaving = if left_out.is_empty() { "" } else { ", leaving out " };
        format!(
            "Took {} from {name}{leaving}{left_out}.",
            counted(self.list.prompts().len(), "question")
        )
    }
}
