//! What one row of a list holds, given what the other rows have shown.

use itertools::Itertools;

use super::answers::AnswerColumns;
use super::cells::{is_date, is_number, is_sum};
use super::columns::{QUESTION_LIST, is_one_cell, question_column};
use super::decimals::decimal_mark;
use super::fault::RowFault;
use super::labels::{Labelled, Labels, ends_in_its_answer};
use super::prompts::{sum_or_words, with_own_choices};
use super::remarks::{is_heading, is_title};
use super::setting::MAX_QUESTIONS;
use crate::engine::text::excerpt;
use crate::questions::prompt::Prompt;
use crate::questions::question::Question;
use crate::questions::reader::{DecimalMark, read_line};
use crate::table::{HeadingKind, Row, Table, is_filled};

pub enum RowHolds {
    Question(Box<Question>),
    /// A title, a heading or a comment.
    Remark,
    /// The header, or a row of a template that was never filled in.
    Nothing,
}

pub struct RowReader<'a> {
    table: &'a Table<'a>,
    question: usize,
    answers: AnswerColumns,
    labels: Labels,
    /// Whether every line is like `7 x 8 - 56`.
    may_end_in_answers: bool,
    mark: DecimalMark,
}

impl<'a> RowReader<'a> {
    pub fn new(table: &'a Table) -> Self {
        let question = question_column(table);
        let answers = AnswerColumns::of(table, question);
        let below = table.rows().filter(|row| row.line > table.header.row.line);
        let rows = below.take(2 * MAX_QUESTIONS).collect_vec();
        let lines = rows.iter().map(|row| uncut_line(table, row, question, &answers)).collect_vec();
        let mut cells = Vec::new();
        for (row, line) in rows.iter().zip(&lines) {
            cells.push(match line {
                Some(line) => (line.as_str(), ""),
                None => (row.cell(question), answers.answer(row).unwrap_or("")),
            });
        }
        let labels = Labels::of(&cells);
        for (text, _) in &mut cells {
            *text = labels.taken_off(text);
        }
        let sums = || cells.iter().filter(|(text, _)| is_sum(text));
        let may_end_in_answers = sums().nth(1).is_some()
            && sums().all(|(text, answer)| answer.is_empty() && ends_in_its_answer(text));
        let mark = decimal_mark(table, &cells);
        Self { table, question, answers, labels, may_end_in_answers, mark }
    }

    /// `is_first` says that no question has come before `row`.
    pub fn read(&self, row: &Row, is_first: bool) -> Result<RowHolds, RowFault> {
        let (header, text) = (&self.table.header, row.cell(self.question));
        if header.is_repeated_by(row) {
            let has_several = header.best_columns(HeadingKind::Question).len() > 1;
            return match (has_several, header.names_values(QUESTION_LIST)) {
                (true, _) => Err(RowFault::SeveralQuestions),
                (_, true) => Ok(RowHolds::Nothing),
                (_, false) => Ok(RowHolds::Remark),
            };
        }
        if self.is_unused(row) {
            return Ok(RowHolds::Nothing);
        }
        let question = self.question(row);
        let is_title = match header.exists() {
            true => row.line < header.row.line,
            false => is_first && question.is_err() && is_title(row),
        };
        // A spreadsheet may have summed the answers.
        let is_total = [text, row.cell(0)]
            .iter()
            .any(|it| it.trim_end_matches(':').eq_ignore_ascii_case("total"));
        let is_remark = match &question {
            Ok(question) => (is_title || is_total) && matches!(question.prompt(), Prompt::Text(_)),
            Err(RowFault::Date(_)) if !header.exists() => false,
            Err(_) => {
                // A template may explain each column under its name.
                let explains = HeadingKind::of_column(text, QUESTION_LIST.headings)
                    .is_some_and(|(heading, _)| is_first && heading == HeadingKind::Question);
                let is_heading = row.filled().exactly_one().is_ok_and(is_heading);
                is_title || is_total || row.is_comment() || is_heading || explains
            }
        };
        if is_remark { Ok(RowHolds::Remark) } else { Ok(RowHolds::Question(question?.into())) }
    }

    /// Whether `row` has only what a template fills in for you, such as its number and a time limit.
    fn is_unused(&self, row: &Row) -> bool {
        let is_ready_made = |(column, cell): (usize, &str)| {
            let heading = self.table.header.heading(column);
            !is_filled(cell)
                || (heading == Some(HeadingKind::AboutAQuestion)
                    && !is_sum(cell)
                    && (row.is_wide() || is_number(cell)))
                || (heading.is_none() && column < self.question && is_number(cell))
        };
        row.cells().enumerate().all(is_ready_made)
    }

    fn question(&self, row: &Row) -> Result<Question, RowFault> {
        if self.has_too_many_cells(row) {
            return Err(RowFault::TooManyCells);
        }
        let line = uncut_line(self.table, row, self.question, &self.answers);
        let (text, answer) = match &line {
            Some(line) => (line.as_str(), ""),
            None => (row.cell(self.question), self.answers.answer(row)?),
        };
        let offered = self.answers.offered(row);
        if let Some(date) = [text, answer].iter().chain(&offered).find(|cell| is_date(cell)) {
            return Err(RowFault::Date(excerpt(date)));
        }
        if self.may_end_in_answers && is_sum(text) {
            return Err(RowFault::AnswerOrSum);
        }
        let prompt = sum_or_words(self.mark, self.labels.taken_off(text), answer)?;
        if let Some(Labelled { label, rest, .. }) = self.labels.in_doubt(text)
            && read_line(rest, self.mark).is_ok_and(|(other, _)| other.answer() != prompt.answer())
        {
            return Err(RowFault::LabelOrSum(label.into()));
        }
        with_own_choices(self.mark, prompt, &offered)
    }

    /// Whether a comma in the text or the answer of `row` has cut it into too many cells.
    fn has_too_many_cells(&self, row: &Row) -> bool {
        let header = &self.table.header;
        let extra = row.cell(header.row.width().max(self.question + 2));
        self.table.separator == Some(',')
            && is_filled(extra)
            && (header.has(HeadingKind::Question)
                || is_number(extra)
                || !is_number(row.cell(self.question + 1)))
    }
}

/// The whole of `row`, if it is one sum that its commas have cut up: `1,000 - 1` with no quotes.
fn uncut_line(
    table: &Table,
    row: &Row,
    question: usize,
    answers: &AnswerColumns,
) -> Option<String> {
    if table.separator != Some(',') || question > 0 || !row.is_wide() {
        return None;
    }
    let line = row.filled().join(",");
    (!answers.answer(row).is_ok_and(is_number) && is_one_cell(&line)).then_some(line)
}
