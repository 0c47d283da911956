//! The one test of which row is a list's header.

use std::cmp::Reverse;

use itertools::Itertools;

use super::headings::{HeadingKind, LOOSE_RANK, Named};
use super::kind::ListKind;
use super::rows::{MAX_TITLES, Row, filled_cells, has_letter, is_filled};

/// The row that names a list's columns. The default, for a list with none, is on line 0 and empty.
#[derive(Clone, Debug, Default)]
pub struct HeaderRow {
    pub row: Row,
    named: Vec<Option<Named>>,
}

impl HeaderRow {
    /// The header among the first of `rows`.
    pub(super) fn find(rows: &[Row], kind: ListKind) -> Self {
        let mut headers = Vec::new();
        for (place, row) in rows.iter().enumerate().take(MAX_TITLES + 1) {
            let named = row.cells().map(|cell| HeadingKind::of_column(cell, kind.headings));
            let header = Self { row: row.clone(), named: named.collect() };
            let (above, below) = (&rows[..place], &rows[place + 1..]);
            let is_header = match row.is_wide() {
                true => header.heads_a_table(kind, above, below),
                false => header.heads_one_column(kind, above, below),
            };
            if is_header {
                headers.push(header);
            }
        }
        // A title such as `Students` could be a header, so the row that names most columns wins.
        let merit = |header: &Self| (header.row.is_wide(), header.named.iter().flatten().count());
        headers.into_iter().min_by_key(|header| Reverse(merit(header))).unwrap_or_default()
    }

    /// Whether a row of one cell is the header, and neither a title nor a value.
    fn heads_one_column(&self, kind: ListKind, above: &[Row], below: &[Row]) -> bool {
        let Some(&column) = self.telling_columns(kind).first() else { return false };
        let is_title = |row: &Row| {
            let is_one_word = |cell: &str| cell.chars().all(char::is_alphabetic);
            row.filled().any(|cell| !is_one_word(cell) || HeadingKind::ClassTitle.names(cell))
        };
        let holds_values = |column| kind.holds_values(below, column);
        let width = below.iter().map(Row::width).max().unwrap_or(0);
        // `Spelling words` may stand above several columns, and `Sums` above the numbering.
        let is_over_others = (0..width).any(|other| other != column && holds_values(other))
            && (self.row.cell(column).contains(' ') || !holds_values(column));
        // Any first line may be a title, unless this row could as well be a value.
        let sure_titles = usize::from(!(kind.is_value)(&self.row, column));
        above.iter().skip(sure_titles).all(is_title) && !is_over_others
    }

    /// Whether a row of several cells is the header. The name of a column may also be a value, as
    /// `word` and `Total sum` are, so the rows around it may have to settle that.
    fn heads_a_table(&self, kind: ListKind, above: &[Row], below: &[Row]) -> bool {
        let row = &self.row;
        let is_used =
            |&column: &usize| is_filled(row.cell(column)) || self.heading(column).is_some();
        let used = (0..row.width()).filter(is_used).collect_vec();
        if used.iter().any(|&column| self.labels_its_row(column, above, below)) {
            return false;
        }
        let telling = self.telling_columns(kind);
        if telling.iter().any(|&at| self.has_exact_name(at) && !(kind.is_value)(row, at)) {
            return true;
        }
        let is_named = |&&at: &&usize| self.heading(at).is_some() && could_be_a_name(row.cell(at));
        let has_several_names = used.iter().filter(is_named).count() > 1;
        if !has_several_names && !row.filled().all(could_be_a_name) {
            return false;
        }
        let stands_out = used.iter().any(|&column| self.is_unlike(column, kind, below));
        let has_value = |row: &Row| (0..row.width()).any(|column| (kind.is_value)(row, column));
        if above.iter().any(|row| row.is_wide() && has_value(row)) {
            let has_capital = |row: &Row| row.filled().any(|it| it.starts_with(char::is_uppercase));
            let is_set_apart = has_capital(row) && !below.iter().all(has_capital);
            return (self.names_values(kind) && has_several_names && stands_out)
                || (!telling.is_empty() && self.is_all_named() && is_set_apart);
        }
        stands_out
            || (self.names_values(kind) && self.is_all_named())
            || (!telling.is_empty() && !below.is_empty())
    }

    /// Whether `column` labels each row, as in `Mia,Rossi,student` and `Week 1,frog`.
    fn labels_its_row(&self, column: usize, above: &[Row], below: &[Row]) -> bool {
        use HeadingKind::{NotAPupil, WholeName, WordGroup};
        let cell = self.row.cell(column);
        let next = below.first().filter(|row| row.is_wide()).map_or("", |row| row.cell(column));
        match self.heading(column) {
            Some(WholeName) => {
                HeadingKind::any_names(&[WholeName, NotAPupil], next)
                    || above.last().is_some_and(|row| row.is_wide() && row.cell(column) == cell)
            }
            Some(WordGroup) => HeadingKind::of_column(next, &[WordGroup]).is_some(),
            _ => false,
        }
    }

    /// Whether `column` has numbers under its top cell, or has a known name over what are no values.
    fn is_unlike(&self, column: usize, kind: ListKind, below: &[Row]) -> bool {
        let cells = filled_cells(below, column);
        let is_about_values = self.has_exact_name(column)
            && self.heading(column).is_some_and(|it| !kind.main_headings.contains(&it));
        (cells.len() > 1 && !cells.iter().any(|cell| has_letter(cell)))
            || (is_about_values && !cells.is_empty() && !kind.holds_values(below, column))
    }

    fn telling_columns(&self, kind: ListKind) -> Vec<usize> {
        self.named.iter().positions(|it| it.is_some_and(|it| kind.is_telling(it.0))).collect()
    }

    fn has_exact_name(&self, column: usize) -> bool {
        self.rank(column).is_some_and(|rank| rank < LOOSE_RANK)
    }

    /// Whether it names a column of questions, words or names.
    pub fn names_values(&self, kind: ListKind) -> bool {
        kind.main_headings.iter().any(|&heading| self.has(heading))
    }

    /// Whether every cell has a known name, so that none could be a value.
    pub fn is_all_named(&self) -> bool {
        self.row.cells().zip(&self.named).all(|(cell, named)| named.is_some() || !is_filled(cell))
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

/// `Level` or `Known?`, but not `90`, `7 x 8` or `How many?`.
fn could_be_a_name(cell: &str) -> bool {
    let is_question = cell.contains('?') && cell.contains(' ');
    has_letter(cell) && !cell.starts_with(char::is_numeric) && !is_question
}
