//! The one finder of a list's columns.

use std::cmp::Reverse;

use itertools::Itertools;

use super::headings::{HeadingKind, Named};
use super::rows::{
    MAX_TITLES, Row, SAMPLE_ROWS, TableError, check_row_lengths, checked_text, rows,
};
use super::separator::find_separator;

/// Ends the text that is made from a workbook's sheet, which has tabs between its cells.
pub const FROM_A_SHEET: &str = "\n// From a workbook";

/// What the finder must know about a kind of list.
#[derive(Clone, Copy)]
pub struct ListKind {
    /// The columns that it may have.
    pub headings: &'static [HeadingKind],
    /// Those that it can't do without. The line that names one shows the separator.
    pub main_headings: &'static [HeadingKind],
    /// Whether a row could be the header, given the rows above it and below it.
    pub is_header: fn(&HeaderRow, &[Row], &[Row]) -> bool,
    /// Whether a whole line is one value, even if it has a separator in it, as `1,000 - 1` has.
    pub is_one_cell: fn(&str) -> bool,
}

/// The row that names a list's columns. The default, for a list with none, is on line 0 and empty.
#[derive(Clone, Debug, Default)]
pub struct HeaderRow {
    pub row: Row,
    named: Vec<Option<Named>>,
}

impl HeaderRow {
    fn of(row: &Row, kind: ListKind) -> Self {
        let named = row.cells().map(|cell| HeadingKind::of_column(cell, kind.headings)).collect();
        Self { row: row.clone(), named }
    }

    pub fn exists(&self) -> bool {
        self.row.line > 0
    }

    /// What `column` is, if its name is known.
    pub fn heading(&self, column: usize) -> Option<HeadingKind> {
        Some(self.named.get(column).copied()??.0)
    }

    pub fn has(&self, heading: HeadingKind) -> bool {
        !self.columns(heading).is_empty()
    }

    /// The columns with `heading`, from the left.
    pub fn columns(&self, heading: HeadingKind) -> Vec<usize> {
        (0..self.named.len()).filter(|&column| self.heading(column) == Some(heading)).collect()
    }

    /// The same, with the surest name first: `Preferred name` comes before `First name`.
    pub fn ranked_columns(&self, heading: HeadingKind) -> Vec<usize> {
        self.columns(heading).into_iter().sorted_by_key(|&column| self.rank(column)).collect()
    }

    /// Only the columns with the surest name. There are several only if nothing tells them apart.
    pub fn best_columns(&self, heading: HeadingKind) -> Vec<usize> {
        self.columns(heading).into_iter().min_set_by_key(|&column| self.rank(column))
    }

    fn rank(&self, column: usize) -> Option<usize> {
        Some(self.named[column]?.1)
    }

    /// Whether `row` is the header, or a copy of it on a later page.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        self.row.cells().eq(row.cells())
    }
}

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
}

impl<'a> Table<'a> {
    pub fn read(text: &'a str, kind: ListKind) -> Result<Self, TableError> {
        let is_sheet = text.ends_with(FROM_A_SHEET);
        let text = checked_text(text.trim_end_matches(FROM_A_SHEET))?;
        let is_main_name = |cell: &str| {
            HeadingKind::of_column(cell, kind.headings)
                .is_some_and(|(heading, _)| kind.main_headings.contains(&heading))
        };
        // A sheet with one column may be lines of CSV that were pasted into it.
        let separator = match is_sheet && text.contains('\t') {
            true => Some('\t'),
            false => find_separator(text, is_main_name, kind.is_one_cell),
        };
        check_row_lengths(text, separator)?;
        let uncommented = rows(text, separator).filter(|row| !row.is_comment());
        let mut sample = uncommented.take(SAMPLE_ROWS).collect_vec();

        let mut headers = Vec::new();
        for (place, row) in sample.iter().enumerate().take(MAX_TITLES + 1) {
            let header = HeaderRow::of(row, kind);
            if (kind.is_header)(&header, &sample[..place], &sample[place + 1..]) {
                headers.push(header);
            }
        }
        // A title such as `Students` could be a header, so the row that names most columns wins.
        let merit =
            |header: &HeaderRow| (header.row.is_wide(), header.named.iter().flatten().count());
        let header = headers.into_iter().min_by_key(|it| Reverse(merit(it))).unwrap_or_default();
        sample.retain(|row| row.line > header.row.line && !header.is_repeated_by(row));
        Ok(Self { text, separator, is_sheet, header, sample })
    }

    /// Every row but the empty ones, with any titles, header and comments.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        rows(self.text, self.separator)
    }

    /// How many columns the header and the sample have.
    pub fn width(&self) -> usize {
        self.sample.iter().map(Row::width).fold(self.header.row.width(), usize::max)
    }
}
