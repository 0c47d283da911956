//! Which of a list's columns holds the questions.

use itertools::Itertools;

use super::cells::{is_number, is_sum};
use crate::questions::reader::{DecimalMark, read_answer, read_line};
use crate::table::HeadingKind::{AboutAQuestion, Answer, Back, Choice, Front, Question, Wrong};
use crate::table::{ListKind, Row, Table, has_letter};

pub const QUESTION_LIST: ListKind = ListKind {
    headings: &[Question, Answer, Choice, Wrong, Front, Back, AboutAQuestion],
    main_headings: &[Question, Front],
    is_value: is_question,
    is_one_cell,
};

/// Whether a cell is a sum, or is words with a number after them.
fn is_question(row: &Row, column: usize) -> bool {
    let cell = row.cell(column);
    !is_number(cell) && (is_sum(cell) || (has_letter(cell) && is_number(row.cell(column + 1))))
}

/// Whether the commas of `line` belong to its numbers or its terms, as in `1,000 - 1`, `1,5 + 2` and
/// `1, 8, 27, 64`, and not in `7 x 8,56`.
pub fn is_one_cell(line: &str) -> bool {
    let mark = DecimalMark::default();
    let is_sum_and_answer = |(sum, answer): (&str, &str)| {
        let read = read_line(sum, mark).ok().zip(read_answer(answer, mark).ok());
        // A wrong answer is still an answer, unless it could as well be thousands.
        read.is_some_and(|((prompt, _), given)| {
            prompt.answer() == given.value() || answer.len() != 3
        })
    };
    line.contains([',', ';'])
        && !line.ends_with([',', ';'])
        && !line.contains('\t')
        && is_sum(line)
        && !line.split([',', ';']).tuple_windows().any(is_sum_and_answer)
}

/// The column that the header names, or else the first that looks like questions or has words.
pub fn question_column(table: &Table) -> usize {
    let named = [Question, Front].into_iter().flat_map(|it| table.header.best_columns(it));
    let has_words = |&column: &usize| table.cells(column).into_iter().any(has_letter);
    let guessed = table.likely_columns().into_iter().chain(table.unnamed_columns().find(has_words));
    named.chain(guessed).next().unwrap_or(0)
}
