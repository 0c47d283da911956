//! The value of `--xlsx`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

/// A spreadsheet opens no other name, and a slip of the keys can't write over another kind of file.
pub(super) fn workbook_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.extension() {
        Some(ending) if ending.eq_ignore_ascii_case("xlsx") => Ok(path),
        _ => Err("a workbook's name ends in .xlsx"),
    })
}
