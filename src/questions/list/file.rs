//! Reading a list from a file, as a teacher saves one.

use std::borrow::Cow;
use std::collections::HashMap;

use itertools::Itertools;

use super::columns::QUESTION_LIST;
use super::fault::RowFault;
use super::rows::{RowHolds, RowReader};
use super::setting::{MAX_QUESTIONS, QuestionList};
use crate::engine::text::{counted, excerpt};
use crate::questions::operator::Notation;
use crate::questions::prompt::Prompt;
use crate::table::{LeftOutHeadings, Table, TableError};

#[rustfmt::skip]
const MARKUP: [(&str, &str); 13] = [
    ("<b>", ""), ("</b>", ""), ("<i>", ""), ("</i>", ""), ("<sup>", "^"), ("</sup>", ""),
    ("<div>", " "), ("</div>", " "), ("<br>", " "),
    ("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"),
];

/// Why a list can't be played. Each message follows the list's name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum QuestionListError {
    #[error(transparent)]
    Table(#[from] TableError),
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
    /// The question on the highest line.
    first: Prompt,
    repeats: usize,
    headings: LeftOutHeadings,
}

impl ListFile {
    pub fn read(text: &str) -> Result<Self, QuestionListError> {
        let text = without_markup(text);
        let table = Table::read(&text, QUESTION_LIST)?;
        let reader = RowReader::new(&table);
        let separator = table.separator.unwrap_or(' ').to_string();
        let (mut questions, mut headings, mut repeats) =
            (Vec::new(), LeftOutHeadings::default(), 0);
        let mut earlier = HashMap::new();
        for row in table.rows() {
            let text = || row.filled().join(&separator);
            let at_line =
                |fault| QuestionListError::Row { line: row.line, text: excerpt(&text()), fault };
            // A worksheet's key follows its questions.
            if !questions.is_empty() && row.filled().eq(["Answers"]) {
                break;
            }
            let question = match reader.read(&row, questions.is_empty()).map_err(at_line)? {
                RowHolds::Question(question) => *question,
                RowHolds::Remark => {
                    headings.add(row.line, &text());
                    continue;
                }
                RowHolds::Nothing => continue,
            };
            match earlier.insert(question.text(Notation::Ascii), (row.line, question.answer())) {
                Some((line, answer)) if answer != question.answer() => {
                    return Err(at_line(RowFault::Contradicts(line)));
                }
                Some(_) => repeats += 1,
                None if questions.len() == MAX_QUESTIONS => return Err(QuestionListError::TooMany),
                None => questions.push(question),
            }
        }
        let first = questions.first().ok_or(QuestionListError::Empty)?.prompt().clone();
        Ok(Self { list: QuestionList::new(questions), first, repeats, headings })
    }

    /// The first question with its answer, so that a misreading is seen at once. It is only for a
    /// teacher's eyes.
    pub fn sample(&self) -> String {
        format!("The list starts with `{}`.", self.first.solved(Notation::Ascii))
    }

    /// What the player should be told of the list called `name`. It shows no answer.
    pub fn note(&self, name: &str) -> String {
        let mut left_out = self.headings.phrases();
        if self.repeats > 0 {
            left_out.push(counted(self.repeats, "repeat"));
        }
        let left_out = left_out.join(", ");
        let leaving = if left_out.is_empty() { "" } else { ", leaving out " };
        format!(
            "Took {} from {name}{leaving}{left_out}.",
            counted(self.list.prompts().len(), "question")
        )
    }
}

/// `text` without the HTML that Anki's editor leaves in a card, if its export says that there is any.
fn without_markup(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
    if lines.take_while(|line| line.starts_with('#')).contains(&"#html:true") {
        for (markup, meaning) in MARKUP {
            text = text.replace(markup, meaning).into();
        }
    }
    text
}
