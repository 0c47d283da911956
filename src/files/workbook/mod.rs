//! A sheet of an .xlsx, .xls or .ods file as the text of a table, with a line for each row.

mod excel;
mod open_document;
mod read;
mod sheet_text;
#[cfg(test)]
mod tests;
mod xls_size;

pub use read::{first_sheet, is_workbook};
