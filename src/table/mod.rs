//! The one reader of tables as people and spreadsheets save them: word lists, question lists and
//! class lists.
//!
//! `rows` splits the text into cells, `headings` knows what columns are called, `header` finds the
//! row that names them, and `columns` guesses at those with no name. A reader gives a `ListKind`, and
//! decides what a cell means.

mod columns;
mod header;
mod headings;
mod kind;
mod left_out;
mod rows;
mod separator;
#[cfg(test)]
mod tests;

pub use columns::{FROM_A_SHEET, Table};
pub use header::HeaderRow;
pub use headings::HeadingKind;
pub use kind::ListKind;
pub use left_out::LeftOutHeadings;
pub use rows::{Row, SAMPLE_ROWS, TableError, has_letter, is_filled, is_separator_line};
pub use separator::likely_separator;
