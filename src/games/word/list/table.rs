//! A list that is a table, as a spreadsheet saves one.

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;

use super::entries::{Entry, SAMPLE_ROWS, Spaces};
use super::lines::GLOSSES;
use super::names::{Name, is_heading, is_label};
use super::tokens::{is_garbled, numbered_lines, uncommented, without_asides, words};
use crate::games::word::lettering::is_part_of_letter;

const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];
/// A longer row is a run of words, and no table.
const MAX_COLUMNS: usize = 256;
/// How many rows of titles may stand above the header.
const MAX_TITLES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("has no column of single words; put `word` at the top of the one to play")]
    NoColumn,
    #[error(
        "has several columns that could be the words; put `word` at the top of the one to play"
    )]
    SeveralColumns,
}

pub struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    /// The header, and the line that it is on.
    header: Option<(usize, StringRecord)>,
    /// Whether each column holds words.
    holds_words: Vec<bool>,
    spaces: Spaces,
}

impl<'a> Table<'a> {
    /// `None` if `text` is no table.
    pub fn of(text: &'a str) -> Result<Option<Self>, TableError> {
        let Some(delimiter) = delimiter(text) else { return Ok(None) };
        let mut sample = Vec::new();
        visit_rows(text, delimiter, |line, row| {
            sample.push((line, row.clone()));
            sample.len() < SAMPLE_ROWS
        });
        let header = header_place(&sample).and_then(|place| sample.drain(..=place).next_back());
        let rows = sample.iter().map(|(_, row)| row).filter(|row| !is_section(row)).collect_vec();
        let holds_words = word_columns(header.as_ref().map(|(_, header)| header), &rows)?;
        let mut table = Self { text, delimiter, header, holds_words, spaces: Spaces::Join };
        table.spaces = Spaces::of(rows.iter().flat_map(|row| table.word_cells(row)));
        Ok(Some(table))
    }

    pub fn has_other_columns(&self) -> bool {
        self.holds_words.contains(&false)
    }

    pub fn visit(&self, visit: &mut impl FnMut(Entry)) {
        visit_rows(self.text, self.delimiter, |line, row| {
            let is_header = |(at, header): &(usize, _)| line <= *at || row == header;
            if self.header.as_ref().is_some_and(is_header) || is_section(row) {
                visit(Entry::Heading);
            } else if self.word_cells(row).next().is_none() {
                let text = filled(row).join(", ");
                visit(Entry::Wordless { line, text: &text });
            } else {
                let is_alone = self.word_cells(row).nth(1).is_none();
                self.word_cells(row)
                    .for_each(|cell| self.spaces.visit(line, cell, is_alone, visit));
            }
            true
        });
    }

    fn word_cells<'r>(&self, row: &'r StringRecord) -> impl Iterator<Item = &'r str> {
        let beyond = self.header.is_none() && !self.has_other_columns();
        let holds_words = self.holds_words.iter().copied().chain(std::iter::repeat(beyond));
        let cells = row.iter().zip(holds_words).filter(|&(cell, holds)| holds && is_filled(cell));
        cells.map(|(cell, _)| uncommented(cell))
    }
}

/// The delimiter that comes first on at least half of the lines at the top of `text`.
fn delimiter(text: &str) -> Option<u8> {
    let lines = numbered_lines(text).map(|(_, line)| uncommented(line).trim_end_matches(' '));
    let sample = lines.filter(|line| is_filled(line)).take(SAMPLE_ROWS).collect_vec();
    let first = |line: &&str| {
        let mut unquoted = line.split('"').step_by(2);
        let (before, delimiter) = unquoted.find_map(|part| {
            let at = part.bytes().position(|byte| DELIMITERS.contains(&byte))?;
            Some((&part[..at], part.as_bytes()[at]))
        })?;
        let is_prose = GLOSSES.iter().any(|mark| before.contains(mark))
            || before.matches('(').count() > before.matches(')').count();
        (!is_prose).then_some(delimiter)
    };
    let votes = sample.iter().filter_map(first).counts();
    let (delimiter, count) =
        votes.into_iter().max_by_key(|&(delimiter, count)| (count, delimiter))?;
    let is_narrow = |line: &&str| line.split(char::from(delimiter)).nth(MAX_COLUMNS).is_none();
    // Cells with line breaks in them can outvote the rows, but not a header.
    let is_headed = sample.first().is_some_and(|line| {
        line.split(char::from(delimiter)).take(MAX_COLUMNS).map(Name::of).contains(&Name::Word)
            && first(line) == Some(delimiter)
    });
    ((2 * count >= sample.len() || is_headed) && sample.iter().all(is_narrow)).then_some(delimiter)
}

/// Visits each row that holds anything, with its line, for as long as `visit` says to go on.
fn visit_rows(text: &str, delimiter: u8, mut visit: impl FnMut(usize, &StringRecord) -> bool) {
    // A quote that is never closed would swallow every row after it.
    let is_quoted = text.matches('"').count().is_multiple_of(2);
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(is_quoted);
    let (mut reader, mut row) = (builder.from_reader(text.as_bytes()), StringRecord::new());
    let (mut line, mut counted) = (1, 0);
    while matches!(reader.read_record(&mut row), Ok(true)) {
        // The reader counts neither a lone CR, nor the blank lines before a row.
        let rest =
            text.get(row.position().map_or(0, |at| at.byte() as usize)..).unwrap_or_default();
        let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        let passed = text.get(counted..start).unwrap_or_default();
        line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        counted = start;
        let is_comment = row.get(0).is_some_and(|first| {
            !is_hash_cell(first) && !first.trim().is_empty() && uncommented(first).is_empty()
        });
        if !is_comment && filled(&row).next().is_some() && !visit(line, &row) {
            break;
        }
    }
}

/// The name of a column of numbers, or a spreadsheet's error such as `#REF!`. Neither opens a comment.
fn is_hash_cell(cell: &str) -> bool {
    let is_error =
        cell.ends_with(['!', '?']) && !cell.contains(|c: char| c == ' ' || c.is_lowercase());
    is_error || ["#", "#N/A"].contains(&cell)
}

fn is_filled(cell: &str) -> bool {
    cell.contains(|c: char| c.is_alphanumeric() || is_garbled(c))
}

fn filled(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().filter(|cell| is_filled(cell))
}

fn column<'r>(rows: &[&'r StringRecord], place: usize) -> Vec<&'r str> {
    rows.iter().filter_map(|row| row.get(place)).filter(|cell| is_filled(cell)).collect()
}

/// A row such as `Week 2`, between those with words.
fn is_section(row: &StringRecord) -> bool {
    filled(row).all(|cell| is_heading(cell) || cell.ends_with(':'))
}

/// Which row of `sample` names the columns, if one does.
fn header_place(sample: &[(usize, StringRecord)]) -> Option<usize> {
    let mut top = sample.iter().take(MAX_TITLES + 1);
    let place = top.position(|(_, row)| filled(row).nth(1).is_some()).unwrap_or(0);
    let ((_, row), below) = sample.get(place..)?.split_first()?;
    let below = below.iter().map(|(_, row)| row).collect_vec();
    let names = filled(row).map(Name::of).collect_vec();
    let is_number = |cell: &str| words(cell).next().is_none();
    let heads_numbers = (0..row.len()).any(|place| {
        let cells = column(&below, place);
        is_filled(&row[place]) && cells.len() > 1 && cells.into_iter().all(is_number)
    });
    let is_named = names.len() > 1 && !names.contains(&Name::Unknown);
    let has_number = filled(row).any(is_number);
    // `Week 1,frog` is a row of the table, and so is `Week 1,word`.
    let is_labelled = names.contains(&Name::Group) && !names.iter().all(|&n| n == Name::Group);
    let heads_text = (0..row.len()).any(|place| {
        Name::of(&row[place]) == Name::Other && !holds_single_words(&column(&below, place))
    });
    let is_header = heads_numbers
        || (!is_labelled && (names.contains(&Name::Word) || is_named))
        || (heads_text && names.len() > 1 && row.iter().all(|cell| words(cell).nth(1).is_none()));
    let heads_words = !below.is_empty() || (is_named && names.contains(&Name::Word));
    (is_header && !has_number && heads_words).then_some(place)
}

/// Whether each column holds words: as the header says, or else by the look of its cells.
fn word_columns(
    header: Option<&StringRecord>,
    rows: &[&StringRecord],
) -> Result<Vec<bool>, TableError> {
    let width = rows.iter().copied().chain(header).map(StringRecord::len).max().unwrap_or(0);
    let name = |place| header.and_then(|row| row.get(place)).map_or(Name::Unknown, Name::of);
    let columns = (0..width).map(|place| (name(place), column(rows, place))).collect_vec();
    let best = columns.iter().map(|&(name, _)| name).max().unwrap_or(Name::Unknown);
    let used = || columns.iter().filter(|(_, cells)| !cells.is_empty());

    let fits = |(name, cells): &(Name, Vec<&str>)| {
        *name == best && (best > Name::Unknown || holds_single_words(cells))
    };
    let has_unlabelled = used().any(|column| fits(column) && !holds_labels(&column.1));
    let holds_words =
        |column: &(_, Vec<_>)| fits(column) && !(has_unlabelled && holds_labels(&column.1));
    match used().filter(|column| holds_words(column)).count() {
        0 if used().count() > 1 => Err(TableError::NoColumn),
        0 => Ok(Vec::new()),
        2.. if header.is_some() && best <= Name::Unknown => Err(TableError::SeveralColumns),
        _ => Ok(columns.iter().map(|column| column.1.is_empty() || holds_words(column)).collect()),
    }
}

/// Whether at least half of `cells` are one word. A lone cell may be a phrase among words.
fn holds_single_words(cells: &[&str]) -> bool {
    let is_word = |cell: &str| {
        let is_spelt = |word: &str| word.chars().all(|c| is_part_of_letter(c) || is_garbled(c));
        !is_heading(cell) && words(&without_asides(cell)).exactly_one().is_ok_and(is_spelt)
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
