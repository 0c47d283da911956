//! The value of `--xlsx`.

use std::fs;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::export::rows::Column;
use crate::export::{class_data, history, marks, workbook};

/// A name that a spreadsheet opens, at which there is nothing that the player would miss.
pub(super) fn workbook_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx")) {
            return Err("a workbook's name ends in .xlsx");
        }
        let is_taken = fs::metadata(&path).is_ok_and(|file| file.len() > 0);
        if is_taken && !workbook::header_of(&path).is_some_and(|header| is_ours(&header)) {
            return Err(
                "that file has more in it than Reckon wrote, so it is kept; choose another name",
            );
        }
        Ok(path)
    })
}

/// Whether `header` is that of a workbook of ours, to which nobody has added a column.
fn is_ours(header: &[String]) -> bool {
    /// Every release starts with the same columns, and a class list might share one or two.
    const FIRST_COLUMNS: usize = 3;
    let is_from = |columns: Vec<Column>| {
        let names: Vec<String> = columns.into_iter().map(|column| column.name.into()).collect();
        header.starts_with(&names[..FIRST_COLUMNS]) && header.iter().all(|it| names.contains(it))
    };
    is_from(history::columns(true)) || is_from(class_data::columns()) || marks::is_header(header)
}
