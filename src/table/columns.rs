//! The one finder of a list's columns.

use itertools::Itertools;

use super::header::HeaderRow;
use super::headings::HeadingKind;
use super::kind::ListKind;
use super::rows::{
    Row, SAMPLE_ROWS, TableError, check_row_lengths, checked_text, filled_cells, rows,
};
use super::separator::find_separator;

/// Ends the text that is made from a workbook's sheet, which has tabs between its cells.
pub const FROM_A_SHEET: &str = "\n// From a workbook";

/// A list, with its separator and its header found.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    /// The file's text, without a byte-order mark.
    pub text: &'a str,
    /// `None` if each line is one cell.
    pub separator: Option<char>,
    pub is_sheet: bool,
    pub header: HeaderRow,
    /// The first rows under the header, without comments. Columns with no name are judged by these.
    pub sample: Vec<Row>,
    kind: ListKind,
}

impl<'a> Table<'a> {
    pub fn read(text: &'a str, kind: ListKind) -> Result<Self, TableError> {
        let is_sheet = text.ends_with(FROM_A_SHEET);
        let text = checked_text(text.trim_end_matches(FROM_A_SHEET))?;
        let is_main_name = |cell: &str| {
            HeadingKind::of_column(cell, kind.headings)
                .is_some_and(|(heading, _)| kind.is_telling(heading))
        };
        // A sheet with one column may be lines of CSV that were pasted into it.
        let separator = match is_sheet && text.contains('\t') {
            true => Some('\t'),
            false => find_separator(text, is_main_name, kind.is_one_cell),
        };
        check_row_lengths(text, separator)?;
        let uncommented = rows(text, separator).filter(|row| !row.is_comment());
        let mut sample = uncommented.take(SAMPLE_ROWS).collect_vec();
        let header = HeaderRow::find(&sample, kind);
        sample.retain(|row| row.line > header.row.line && !header.is_repeated_by(row));
        Ok(Self { text, separator, is_sheet, header, sample, kind })
    }

    /// Every row but the empty ones, with any titles, header and comments.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        rows(self.text, self.separator)
    }

    /// How many columns the header and the sample have.
    pub fn width(&self) -> usize {
        self.sample.iter().map(Row::width).fold(self.header.row.width(), usize::max)
    }

    /// The filled cells that the sample has in `column`.
    pub fn cells(&self, column: usize) -> Vec<&str> {
        filled_cells(&self.sample, column)
    }

    /// The columns that the header gives no known name, from the left.
    pub fn unnamed_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| self.header.heading(column).is_none())
    }

    /// The unnamed columns that look like questions, words or names. One that only sorts the rows
    /// into kinds, as a level does, gives way to any other.
    pub fn likely_columns(&self) -> Vec<usize> {
        let likely = self.unnamed_columns().filter(|&it| self.kind.holds_values(&self.sample, it));
        likely.min_set_by_key(|&column| are_labels(&self.cells(column)))
    }
}

fn are_labels(cells: &[&str]) -> bool {
    use HeadingKind::{Level, PartOfSpeech};
    let repeats = cells.len() > 2 && 3 * cells.iter().unique().count() <= 2 * cells.len();
    let is_label = |cell: &&str| HeadingKind::any_names(&[PartOfSpeech, Level], cell);
    repeats || (cells.len() > 1 && cells.iter().all(is_label))
}
