//! What the finder must know about a kind of list.

use super::headings::HeadingKind;
use super::rows::{Row, is_filled};

#[derive(Clone, Copy, Debug)]
pub struct ListKind {
    /// The columns that it may have.
    pub headings: &'static [HeadingKind],
    /// Those that hold its questions, words or names, in order of preference.
    pub main_headings: &'static [HeadingKind],
    /// Whether the cell in this column of a row looks like a question, a word or a name.
    pub is_value: fn(&Row, usize) -> bool,
    /// Whether a whole line is one value, even if it has a separator in it, as `1,000 - 1` has.
    pub is_one_cell: fn(&str) -> bool,
}

impl ListKind {
    /// Whether `heading` shows its row to be a header with no help from the other cells.
    pub(super) fn is_telling(self, heading: HeadingKind) -> bool {
        use HeadingKind::{Front, LesserWord, WordGroup};
        self.main_headings.contains(&heading) && !matches!(heading, Front | LesserWord | WordGroup)
    }

    /// Whether `column` has something in it, and at least half of that is values.
    pub(super) fn holds_values(self, rows: &[Row], column: usize) -> bool {
        let filled = rows.iter().filter(|row| is_filled(row.cell(column)));
        let values = filled.clone().filter(|row| (self.is_value)(row, column)).count();
        values > 0 && 2 * values >= filled.count()
    }
}
