//! Finding the words in a list that is a table.

use itertools::Itertools;

use super::headings::{ColumnKind, is_heading, is_label, is_title};
use super::items::{ListItem, SpaceMeaning};
use super::lines::MEANING_MARKS;
use super::tokens::{is_garbled, uncommented, without_brackets, words};
use crate::games::word::lettering::is_part_of_letter;
use crate::table::{ListKind, Row, SAMPLE_ROWS, Table, is_filled, likely_separator};

pub const WORD_LIST: ListKind =
    ListKind { is_column_name: |cell| ColumnKind::of(cell) == ColumnKind::Word, is_one_cell };

/// How many rows at the top may be titles. Any further down with one cell are words.
const MAX_TITLES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ColumnError {
    #[error("has no column of single words; put `word` at the top of the one to play")]
    NoColumn,
    #[error(
        "has several columns that could be the words; put `word` at the top of the one to play"
    )]
    SeveralColumns,
}

pub struct WordColumns<'a> {
    table: Table<'a>,
    header: Option<Row>,
    /// The last line of the titles and the header; 0 if there are none.
    top_line: usize,
    /// Whether each column holds words.
    holds_words: Vec<bool>,
    spaces: SpaceMeaning,
}

impl<'a> WordColumns<'a> {
    pub fn of(table: Table<'a>) -> Result<Self, ColumnError> {
        let sample = table.rows().filter(|row| !row.is_comment()).take(SAMPLE_ROWS).collect_vec();
        let header = header(&sample).cloned();
        let title = sample.first().filter(|row| row.filled().all(is_title));
        let top_line = header.as_ref().or(title).map_or(0, |row| row.line);
        let rows =
            sample.iter().filter(|row| row.line > top_line && !is_section(row)).collect_vec();
        let holds_words = word_columns(header.as_ref(), &rows)?;
        let mut columns = Self { table, header, top_line, holds_words, spaces: SpaceMeaning::Join };
        columns.spaces = SpaceMeaning::of(rows.iter().flat_map(|row| columns.word_cells(row)));
        Ok(columns)
    }

    pub fn has_other_columns(&self) -> bool {
        self.holds_words.contains(&false)
    }

    pub fn visit(&self, visit: &mut impl FnMut(ListItem)) {
        for row in self.table.rows().filter(|row| !row.is_comment()) {
            let repeats_header = self.header.as_ref().is_some_and(|it| it.cells().eq(row.cells()));
            if row.line <= self.top_line || repeats_header || is_section(&row) {
                visit(ListItem::Heading);
            } else if self.word_cells(&row).next().is_none() {
                visit(ListItem::Wordless { line: row.line, text: &row.filled().join(", ") });
            } else {
                let is_alone = self.word_cells(&row).nth(1).is_none();
                self.word_cells(&row)
                    .for_each(|cell| self.spaces.visit(row.line, cell, is_alone, visit));
            }
        }
    }

    fn word_cells<'r>(&self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        let beyond = self.header.is_none() && !self.has_other_columns();
        let holds_words = self.holds_words.iter().copied().chain(std::iter::repeat(beyond));
        let cells = row.cells().zip(holds_words).filter(|&(cell, holds)| holds && is_filled(cell));
        cells.map(|(cell, _)| uncommented(cell))
    }
}

/// Whether `line` has no separator, or has it only in a meaning: `frog - small, green`.
fn is_one_cell(line: &str) -> bool {
    let line = uncommented(line);
    let split = likely_separator(line).and_then(|separator| line.split_once(separator));
    split.is_none_or(|(before, _)| {
        let is_in_brackets = before.matches('(').count() > before.matches(')').count();
        let is_in_meaning = MEANING_MARKS.iter().any(|mark| before.contains(mark));
        !before.starts_with('"') && (is_in_brackets || is_in_meaning)
    })
}

fn column<'r>(rows: &[&'r Row], place: usize) -> Vec<&'r str> {
    rows.iter().map(|row| row.cell(place)).filter(|cell| is_filled(cell)).collect()
}

/// A row such as `Week 2`, between those with words.
fn is_section(row: &Row) -> bool {
    row.filled().all(|cell| is_heading(cell) || cell.ends_with(':'))
}

/// The row of `sample` that names the columns: the first with several cells, or else one above it
/// that names only the words, as `Word,,` does.
fn header(sample: &[Row]) -> Option<&Row> {
    let mut top = sample.iter().take(MAX_TITLES + 1);
    let first_wide = top.position(|row| row.filled().nth(1).is_some()).unwrap_or(0);
    let (row, below) = sample.get(first_wide..)?.split_first()?;
    if names_columns(row, &below.iter().collect_vec()) {
        return Some(row);
    }
    let names_words = |cell| (WORD_LIST.is_column_name)(cell) && words(cell).count() == 1;
    sample
        .iter()
        .find(|row| !is_section(row) && !row.filled().all(is_title))
        .filter(|it| it.line < row.line && it.filled().all(names_words))
}

/// Whether `row` is the header of the rows `below` it.
fn names_columns(row: &Row, below: &[&Row]) -> bool {
    let kinds = row.filled().map(ColumnKind::of).collect_vec();
    let is_number = |cell: &str| words(cell).next().is_none();
    let heads_numbers = (0..row.width()).any(|place| {
        let cells = column(below, place);
        is_filled(row.cell(place)) && cells.len() > 1 && cells.into_iter().all(is_number)
    });
    let heads_text = (0..row.width()).any(|place| {
        ColumnKind::of(row.cell(place)) == ColumnKind::Other
            && !holds_single_words(&column(below, place))
    });
    let names_words = kinds.contains(&ColumnKind::Word);
    let names_all = kinds.len() > 1 && !kinds.contains(&ColumnKind::Unknown);
    // `Week 1,frog` is a row of the table, and so is `Week 1,word`.
    let is_labelled = kinds.contains(&ColumnKind::Group) && !kinds.iter().all_equal();
    let is_header = heads_numbers
        || (!is_labelled && (names_words || names_all))
        || (heads_text && kinds.len() > 1 && row.cells().all(|cell| words(cell).nth(1).is_none()));
    let heads_words = !below.is_empty() || (names_all && names_words);
    is_header && !row.filled().any(is_number) && heads_words
}

/// Whether each column holds words: as the header says, or else by the look of its cells.
fn word_columns(header: Option<&Row>, rows: &[&Row]) -> Result<Vec<bool>, ColumnError> {
    let width = rows.iter().copied().chain(header).map(Row::width).max().unwrap_or(0);
    let name = |place| header.map_or(ColumnKind::Unknown, |row| ColumnKind::of(row.cell(place)));
    let columns = (0..width).map(|place| (name(place), column(rows, place))).collect_vec();
    let best = columns.iter().map(|&(name, _)| name).max().unwrap_or(ColumnKind::Unknown);
    let used = || columns.iter().filter(|(_, cells)| !cells.is_empty());

    let fits = |(name, cells): &(ColumnKind, Vec<&str>)| {
        *name == best && (best > ColumnKind::Unknown || holds_single_words(cells))
    };
    let has_unlabelled = used().any(|column| fits(column) && !holds_labels(&column.1));
    let holds_words =
        |column: &(_, Vec<_>)| fits(column) && !(has_unlabelled && holds_labels(&column.1));
    match used().filter(|column| holds_words(column)).count() {
        0 if used().count() > 1 => Err(ColumnError::NoColumn),
        0 => Ok(Vec::new()),
        2.. if header.is_some() && best <= ColumnKind::Unknown => Err(ColumnError::SeveralColumns),
        _ => Ok(columns.iter().map(|column| column.1.is_empty() || holds_words(column)).collect()),
    }
}

/// Whether at least half of `cells` are one word. A lone cell may be a phrase among words.
fn holds_single_words(cells: &[&str]) -> bool {
    let is_word = |cell: &str| {
        let is_spelt = |word: &str| word.chars().all(|c| is_part_of_letter(c) || is_garbled(c));
        !is_heading(cell) && words(&without_brackets(cell)).exactly_one().is_ok_and(is_spelt)
    };
    match cells {
        [cell] => words(cell).next().is_some(),
        _ => 2 * cells.iter().filter(|cell| is_word(cell)).count() >= cells.len(),
    }
}

/// Whether `cells` sort the words into kinds, as a level or a part of speech does.
fn holds_labels(cells: &[&str]) -> bool {
    let repeats = cells.len() > 2 && 3 * cells.iter().unique().count() <= 2 * cells.len();
    repeats || (cells.len() > 1 && cells.iter().flat_map(|cell| words(cell)).all(is_label))
}
