//! Finding the words in a list that is a table.

use itertools::Itertools;

use super::headings::{is_heading, is_title};
use super::items::{ListItem, SpaceMeaning};
use super::lines::MEANING_MARKS;
use super::tokens::{uncommented, without_brackets, words};
use crate::games::word::lettering::is_part_of_letter;
use crate::table::HeadingKind::{AboutAWord, LesserWord, Word, WordGroup};
use crate::table::{ListKind, Row, Table, has_letter, is_filled, likely_separator};

pub const WORD_LIST: ListKind = ListKind {
    headings: &[Word, LesserWord, WordGroup, AboutAWord],
    main_headings: &[Word, LesserWord, WordGroup],
    is_value: is_one_word,
    is_one_cell,
};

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
    /// The last line of the titles and the header; 0 if there are none.
    top_line: usize,
    /// Whether each column holds words.
    holds_words: Vec<bool>,
    spaces: SpaceMeaning,
}

impl<'a> WordColumns<'a> {
    pub fn of(mut table: Table<'a>) -> Result<Self, ColumnError> {
        let top_line = match table.sample.first() {
            Some(row) if !table.header.exists() && row.filled().all(is_title) => row.line,
            _ => table.header.row.line,
        };
        table.sample.retain(|row| row.line > top_line && !is_section(row));
        let holds_words = word_columns(&table)?;
        let mut columns = Self { table, top_line, holds_words, spaces: SpaceMeaning::Join };
        let cells = columns.table.sample.iter().flat_map(|row| columns.word_cells(row));
        columns.spaces = SpaceMeaning::of(cells);
        Ok(columns)
    }

    pub fn has_other_columns(&self) -> bool {
        self.holds_words.contains(&false)
    }

    pub fn visit(&self, visit: &mut impl FnMut(ListItem)) {
        for row in self.table.rows().filter(|row| !row.is_comment()) {
            let header = &self.table.header;
            if header.is_repeated_by(&row) && row.is_wide() && header.is_all_named() {
                visit(ListItem::Header);
            } else if row.line <= self.top_line || header.is_repeated_by(&row) || is_section(&row) {
                visit(ListItem::Heading { line: row.line, text: &row.filled().join(", ") });
            } else if self.word_cells(&row).next().is_none() {
                visit(ListItem::Wordless { line: row.line, text: &row.filled().join(", ") });
            } else {
                let is_alone = self.word_cells(&row).nth(1).is_none();
                for cell in self.word_cells(&row) {
                    self.spaces.visit(row.line, cell, is_alone, visit);
                }
            }
        }
    }

    fn word_cells<'r>(&self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        let beyond = !self.table.header.exists() && !self.has_other_columns();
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

/// A row such as `Week 2`, between those with words.
fn is_section(row: &Row) -> bool {
    row.filled().all(|cell| is_heading(cell) || cell.ends_with(':'))
}

fn is_one_word(row: &Row, column: usize) -> bool {
    let cell = row.cell(column);
    let is_spelt = |word: &str| word.chars().all(is_part_of_letter);
    !is_heading(cell) && words(&without_brackets(cell)).exactly_one().is_ok_and(is_spelt)
}

/// Whether each column holds words: as the header says, or else by the look of its cells.
fn word_columns(table: &Table) -> Result<Vec<bool>, ColumnError> {
    let mut named = WORD_LIST.main_headings.iter().map(|&heading| table.header.columns(heading));
    let named = named.find(|columns| !columns.is_empty());
    let mut found = named.clone().unwrap_or_else(|| table.likely_columns());
    if !table.header.exists() {
        // A lone cell may be a phrase among words: `frog, ice cream, pond`.
        let is_lone = |&column: &usize| matches!(table.cells(column)[..], [it] if has_letter(it));
        found.extend(table.unnamed_columns().filter(is_lone));
    }
    let is_empty = (0..table.width()).map(|column| table.cells(column).is_empty()).collect_vec();
    found.retain(|&column| !is_empty[column]);
    match found.len() {
        0 if is_empty.iter().filter(|&&is_empty| !is_empty).count() > 1 => {
            Err(ColumnError::NoColumn)
        }
        0 => Ok(Vec::new()),
        2.. if table.header.exists() && named.is_none() => Err(ColumnError::SeveralColumns),
        _ => Ok((0..table.width()).map(|it| is_empty[it] || found.contains(&it)).collect()),
    }
}
