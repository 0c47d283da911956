//! The one reader of tables as people and spreadsheets save them: word lists, question lists and
//! class lists.
//!
//! `rows` splits the text into cells, `headings` knows what columns are called, and `header` finds
//! which column is which. What a cell means is the caller's.

mod header;
mod headings;
mod rows;
mod separator;
#[cfg(test)]
mod tests;

pub use header::{FROM_A_SHEET, HeaderRow, ListKind, Table};
pub use headings::HeadingKind;
pub use rows::{Row, SAMPLE_ROWS, TableError, is_filled};
pub use separator::likely_separator;
