//! CSV in which no spreadsheet finds a formula, whichever separator it assumes.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::Value;

use super::rows::{Column, RowWriter, cell_text};

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Where a spreadsheet that doesn't split at commas starts a new cell. It sees our quotes in the
/// middle of a cell, where they mean nothing, so they don't stop it.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];

pub struct CsvWriter<W> {
    out: W,
    /// Until it is written. It waits for the first row, so that an early failure prints nothing.
    header: Option<String>,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, columns: &[Column<impl AsRef<str>>]) -> Self {
        let names = columns.iter().map(|column| Value::from(column.name.as_ref())).collect_vec();
        Self { out, header: Some(line(&names)) }
    }

    fn write_header(&mut self) -> io::Result<()> {
        self.header.take().map_or(Ok(()), |header| writeln!(self.out, "{header}"))
    }
}

impl<W: Write> RowWriter for CsvWriter<W> {
    fn add(&mut self, values: &[Value]) -> io::Result<()> {
        self.write_header()?;
        writeln!(self.out, "{}", line(values))
    }

    fn finish(&mut self) -> io::Result<()> {
        self.write_header()?;
        self.out.flush()
    }
}

fn line(values: &[Value]) -> String {
    let cell = |(index, value): (usize, &Value)| match cell_text(value) {
        // With another separator the first cell runs on through the line, and is no number.
        Some(text) if index > 0 && is_negative_number(&text) => text,
        Some(text) => quoted(without_formulas(&text)),
        None if value.is_null() => String::new(),
        None => value.to_string(),
    };
    values.iter().enumerate().map(cell).join(",")
}

fn is_negative_number(text: &str) -> bool {
    text.strip_prefix('-').is_some_and(|size| size.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

/// Puts `'` wherever a cell might start with a formula: `=A1;+B2` becomes `'=A1;'+B2`.
fn without_formulas(text: &str) -> String {
    let mut safe = String::new();
    for part in text.split_inclusive(OTHER_SEPARATORS) {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_SIGNS) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

/// The csv crate quotes only for its own separator, and a spreadsheet may split at several.
fn quoted(cell: String) -> String {
    if cell.contains([',', '"']) || cell.contains(OTHER_SEPARATORS) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn formulas_are_marked_as_text_and_numbers_are_not() {
        let row = json!(["-1", "-53", -1.5, ["4", "-2"], null, "=1+1", " @A1", "a;=\"b\"", "a-b"]);
        assert_eq!(
            line(row.as_array().unwrap()),
            r#"'-1,-53,-1.5,4 | -2,,'=1+1,' @A1,"a;'=""b""",a-b"#
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_cell_is_a_formula_under_any_separator(
            texts in prop::collection::vec("[a1=+@ ;,\t\n\"-]{0,6}", 1..4),
        ) {
            let written = line(&texts.into_iter().map(Value::from).collect_vec());
            for separator in *b",;\t" {
                let mut reader = ::csv::ReaderBuilder::new();
                reader.delimiter(separator).has_headers(false).flexible(true);
                for row in reader.from_reader(written.as_bytes()).records() {
                    for cell in &row.unwrap() {
                        let is_formula = cell.trim_start().starts_with(FORMULA_SIGNS);
                        prop_assert!(!is_formula || is_negative_number(cell), "{written:?}");
                    }
                }
            }
        }
    }
}
