//! Making a question of one row of a list.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::answers::AnswerColumns;
use super::cells::{is_answer, is_date, is_number, is_sum, number};
use super::columns::{QUESTION_LIST, is_one_cell, question_column};
use super::decimals::decimal_mark;
use super::fault::RowFault;
use super::labels::{Labelled, Labels, ends_in_its_answer};
use super::setting::{MAX_QUESTIONS, is_short_enough};
use crate::engine::text::excerpt;
use crate::questions::numeral::Numeral;
use crate::questions::prompt::Prompt;
use crate::questions::question::{CHOICE_LETTERS, Question};
use crate::questions::reader::{DecimalMark, Unreadable, read_line};
use crate::questions::text_question::TextQuestion;
use crate::table::{Heading, Row, Table, is_filled};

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
            *text = without_label(text, labels);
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
            let has_several = header.best_columns(Heading::Question).len() > 1;
            return if has_several {
                Err(RowFault::SeveralQuestions)
            } else {
                Ok(RowHolds::Nothing)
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
                let explains = Heading::of_column(text, QUESTION_LIST.headings)
                    .is_some_and(|(heading, _)| is_first && heading == Heading::Question);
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
                || (heading == Some(Heading::AboutAQuestion)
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
        let prompt = self.sum_or_words(without_label(text, self.labels), answer)?;
        if self.labels == Labels::Doubtful
            && let Some(Labelled { label, rest, .. }) = Labelled::of(text)
            && read_line(rest, self.mark).is_ok_and(|(other, _)| other.answer() != prompt.answer())
        {
            return Err(RowFault::LabelOrSum(label.into()));
        }
        self.with_own_choices(prompt, &offered)
    }

    /// Whether a comma in the text or the answer of `row` has cut it into too many cells.
    fn has_too_many_cells(&self, row: &Row) -> bool {
        let header = &self.table.header;
        let extra = row.cell(header.row.width().max(self.question + 2));
        self.table.separator == Some(',')
            && is_filled(extra)
            && (header.exists() || is_number(extra) || !is_number(row.cell(self.question + 1)))
    }

    /// `prompt` with its answer and the first few other numbers that are `offered` as its choices.
    fn with_own_choices(&self, prompt: Prompt, offered: &[&str]) -> Result<Question, RowFault> {
        let mut choices = vec![prompt.answer_numeral()];
        for cell in offered {
            match self.number(cell) {
                Ok(choice) if !is_answer(&prompt, choice, cell.contains('%')) => {
                    choices.push(choice)
                }
                Ok(_) | Err(RowFault::AnswerNotANumber(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        let choices = choices.into_iter().unique_by(|choice| choice.value());
        let choices = choices.take(CHOICE_LETTERS.len()).collect_vec();
        let question = Question::new(prompt);
        Ok(if choices.len() > 1 { question.with_choices(choices) } else { question })
    }

    fn sum_or_words(&self, text: &str, answer: &str) -> Result<Prompt, RowFault> {
        if text.is_empty() {
            return Err(RowFault::NoQuestion);
        }
        let given = (!answer.is_empty()).then(|| self.number(answer)).transpose()?;
        let prompt = match (read_line(text, self.mark), given) {
            // With an answer beside it, `2x-3=7` is algebra, and not a false sum.
            (Ok((sum, Some(own))), Some(given)) if own.value() != sum.answer() => {
                in_words(text, given)?
            }
            (Ok((sum, own)), _) => checked(sum, given.or(own), answer.contains('%'))?,
            (Err(why), _) if !why.may_be_words() => return Err(fault_in(text, why)),
            (Err(_), Some(given)) => in_words(text, given)?,
            (Err(why), None) => {
                let (text, given) = with_own_answer(text).ok_or(RowFault::NoAnswer(why))?;
                in_words(text, self.number(given)?)?
            }
        };
        if is_short_enough(&prompt) { Ok(prompt) } else { Err(RowFault::TooLong) }
    }

    fn number(&self, cell: &str) -> Result<Numeral, RowFault> {
        // Accountants write -7 as (7).
        let bracketed = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        if bracketed.is_some_and(|it| is_number(it) && !it.trim().starts_with(['-', '−', '–']))
        {
            return Err(RowFault::InBrackets(excerpt(cell)));
        }
        number(cell, self.mark).map_err(|why| match why {
            Unreadable::NotANumber(_) => RowFault::AnswerNotANumber(excerpt(cell)),
            other => fault_in(cell, other),
        })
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

/// A question in words keeps its label, as it is shown just as it was written.
fn without_label(text: &str, labels: Labels) -> &str {
    if labels == Labels::Present
        && let Some(Labelled { rest, .. }) = Labelled::of(text)
        && is_sum(rest)
    {
        return rest;
    }
    text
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

/// Whether `text` has two letters together, which the x of a mistyped sum is not.
fn has_word(text: &str) -> bool {
    text.chars()
        .tuple_windows()
        .any(|(first, second)| first.is_alphabetic() && second.is_alphabetic())
}

/// Whether a row that is no question could stand above a list: it starts with a word, and asks nothing.
fn is_title(row: &Row) -> bool {
    let is_words = |cell: &str| has_word(cell) && !cell.contains('?');
    let has_answer = row.filled().nth(1).is_some_and(|cell| cell.starts_with(char::is_numeric));
    row.filled().next().is_some_and(is_words) && !has_answer
}

/// `Harder ones:`, `Fractions` or `Week 2: money`, but not `Half of 7`, whose answer was forgotten.
fn is_heading(text: &str) -> bool {
    let words = text.split([' ', ':']).filter(|word| !word.is_empty()).collect_vec();
    let is_section = words.first().is_some_and(|first| Heading::Section.names(first))
        && (words.len() == 2 || text.contains([':', '-', '–']));
    let is_short_and_wordy = !text.contains(char::is_numeric) && words.len() <= 3;
    has_word(text)
        && !text.contains('?')
        && (text.ends_with(':') || is_short_and_wordy || is_section)
}
