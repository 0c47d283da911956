//! Finding the words in a list that is a table.

use itertools::Itertools;

use super::headings::{COLUMNS, is_group, is_heading, is_title};
use super::items::{ListItem, SpaceMeaning};
use super::lines::MEANING_MARKS;
use super::tokens::{uncommented, without_brackets, words};
use crate::games::word::lettering::is_part_of_letter;
use crate::table::{HeaderRow, HeadingKind, ListKind, Row, Table, is_filled, likely_separator};

pub const WORD_LIST: ListKind =
    ListKind { headings: COLUMNS, main_headings: &[HeadingKind::Word], is_header, is_one_cell };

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
            if row.line <= self.top_line
                || self.table.header.is_repeated_by(&row)
                || is_section(&row)
            {
                visit(ListItem::Heading);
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

fn column(rows: &[Row], place: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(place)).filter(|cell| is_filled(cell)).collect()
}

/// A row such as `Week 2`, between those with words.
fn is_section(row: &Row) -> bool {
    row.filled().all(|cell| is_heading(cell) || cell.ends_with(':'))
}

/// Any name of a column is also a word that could be played, so a header needs more than a name.
fn is_header(header: &HeaderRow, above: &[Row], below: &[Row]) -> bool {
    let row = &header.row;
    let is_number = |cell: &str| words(cell).next().is_none();
    let names_words = header.has(HeadingKind::Word);
    if !row.is_wide() {
        let is_one_word = row.filled().flat_map(words).count() == 1;
        return names_words
            && !below.is_empty()
            && (is_one_word || !below.iter().any(Row::is_wide))
            && above.iter().all(|row| is_section(row) || row.filled().all(is_title));
    }
    let places = || (0..row.width()).filter(|&place| is_filled(row.cell(place)));
    let names_all = places().all(|at| header.heading(at).is_some() || is_group(row.cell(at)));
    // `Week 1,frog` is a row of the table, and so is `Week 1,word`.
    let is_labelled = !row.filled().map(is_group).all_equal();
    if row.filled().any(is_number) {
        return false;
    }
    if below.is_empty() || above.iter().any(Row::is_wide) {
        let is_title = |row: &Row| row.filled().any(|cell| cell.contains([' ', ':']));
        let has_capital = |row: &Row| row.filled().any(|cell| cell.starts_with(char::is_uppercase));
        let stands_out =
            above.iter().all(is_title) || (has_capital(row) && !below.iter().all(has_capital));
        return names_all && names_words && stands_out;
    }
    let heads_numbers = |place| {
        let cells = column(below, place);
        cells.len() > 1 && cells.into_iter().all(is_number)
    };
    let heads_text = header
        .columns(HeadingKind::AboutAWord)
        .into_iter()
        .any(|place| !holds_single_words(&column(below, place)))
        && row.cells().all(|cell| words(cell).nth(1).is_none());
    ((names_words || names_all) && !is_labelled) || heads_text || places().any(heads_numbers)
}

/// Whether each column holds words: as the header says, or else by the look of its cells.
fn word_columns(table: &Table) -> Result<Vec<bool>, ColumnError> {
    let (header, places) = (&table.header, 0..table.width());
    let cells = places.clone().map(|place| column(&table.sample, place)).collect_vec();
    let named = [
        header.columns(HeadingKind::Word),
        header.columns(HeadingKind::LesserWord),
        header.row.cells().positions(is_group).collect(),
    ];
    let named = named.into_iter().find(|places| !places.is_empty());
    let mut found = named.clone().unwrap_or_else(|| {
        let unnamed = places.clone().filter(|&place| header.heading(place).is_none());
        unnamed.filter(|&place| holds_single_words(&cells[place])).collect()
    });
    found.retain(|&place| !cells[place].is_empty());
    if !found.iter().all(|&place| holds_labels(&cells[place])) {
        found.retain(|&place| !holds_labels(&cells[place]));
    }
    match found.len() {
        0 if cells.iter().filter(|cells| !cells.is_empty()).count() > 1 => {
            Err(ColumnError::NoColumn)
        }
        0 => Ok(Vec::new()),
        2.. if header.exists() && named.is_none() => Err(ColumnError::SeveralColumns),
        _ => Ok(places.map(|place| cells[place].is_empty() || found.contains(&place)).collect()),
    }
}

/// Whether at least half of `cells` are one word. A lone cell may be a phrase among words.
fn holds_single_words(cells: &[&str]) -> bool {
    let is_word = |cell: &str| {
        let is_spelt = |word: &str| word.chars().all(is_part_of_letter);
        !is_heading(cell) && words(&without_brackets(cell)).exactly_one().is_ok_and(is_spelt)
    };
    match cells {
        [cell] => words(cell).next().is_some(),
        _ => 2 * cells.iter().filter(|cell| is_word(cell)).count() >= cells.len(),
    }
}

/// Whether `cells` sort the words into kinds, as a level or a part of speech does.
fn holds_labels(cells: &[&str]) -> bool {
    let is_label =
        |word| HeadingKind::any_names(&[HeadingKind::PartOfSpeech, HeadingKind::Level], word);
    let repeats = cells.len() > 2 && 3 * cells.iter().unique().count() <= 2 * cells.len();
    repeats || (cells.len() > 1 && cells.iter().flat_map(|cell| words(cell)).all(is_label))
}
