//! Which of a list's columns holds the questions.

use itertools::Itertools;

use super::cells::{is_number, is_sum};
use crate::questions::reader::{DecimalMark, read_answer, read_line};
use crate::table::HeadingKind::{AboutAQuestion, Answer, Back, Choice, Front, Question, Wrong};
use crate::table::{HeaderRow, ListKind, Row, Table, is_filled};

pub const QUESTION_LIST: ListKind = ListKind {
    headings: &[Question, Answer, Choice, Wrong, Front, Back, AboutAQuestion],
    main_headings: &[Question, Front],
    is_header,
    is_one_cell,
};

fn is_header(header: &HeaderRow, _above: &[Row], _below: &[Row]) -> bool {
    // A worksheet's key has `Answers` above it, in the first column.
    header.columns(Answer).last() > Some(&0)
        || (header.has(Question) && (header.has(Answer) || !header.row.cells().any(is_number)))
        || (header.has(Front) && header.has(Back))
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

/// The column that the header names, or else the one that looks most like questions.
pub fn question_column(table: &Table) -> usize {
    // A header of one cell, such as `Sums`, may be a title that stands above any column.
    let named = [Question, Front].iter().flat_map(|&it| table.header.best_columns(it)).next();
    if let Some(column) = named
        && table.header.row.is_wide()
    {
        return column;
    }
    // A cell counts once, so that the name of a deck or a topic on every row counts for little.
    let likeness = |&column: &usize| -> usize {
        let points = |row: &Row| match row.cell(column) {
            cell if is_number(cell) || !is_filled(cell) => usize::from(is_sum(cell)),
            cell => 2 + usize::from(is_sum(cell)) + usize::from(is_number(row.cell(column + 1))),
        };
        table.sample.iter().unique_by(|row| row.cell(column)).map(points).sum()
    };
    (0..table.width()).rev().max_by_key(likeness).unwrap_or(0)
}
