//! A workbook (.xlsx) of one sheet. Its cells have types, so text is never taken for anything else.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::{Date, DateTime};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use serde_json::Value;

use super::rows::{CellType, Column, RowWriter, cell_text};
use crate::files::explain;

/// The most that a sheet holds under its header, and that a cell holds.
const MAX_ROWS: u32 = 1_048_575;
const MAX_CELL_CHARS: usize = 32_767;

/// A spreadsheet rounds a number that has more digits than this.
const MAX_NUMBER_CHARS: usize = 15;

/// Columns are as wide as their longest text, up to this many characters.
const MAX_COLUMN_WIDTH: usize = 40;

/// Rows go to a temporary file as they come. `path` is touched only by [`RowWriter::finish`].
pub struct WorkbookWriter {
    path: PathBuf,
    workbook: Workbook,
    columns: Vec<Column>,
    widths: Vec<usize>,
    rows: u32,
}

impl WorkbookWriter {
    pub fn new(path: &Path, sheet_name: &str, columns: &[Column]) -> io::Result<Self> {
        let mut writer = Self {
            path: path.into(),
            workbook: Workbook::new(),
            columns: columns.to_vec(),
            widths: columns.iter().map(|column| column.name.len()).collect(),
            rows: 0,
        };
        writer.write_header(sheet_name).map_err(|why| writer.failure(why))?;
        Ok(writer)
    }

    fn write_header(&mut self, sheet_name: &str) -> Result<(), XlsxError> {
        let sheet = self.workbook.add_worksheet_with_constant_memory()?.set_name(sheet_name)?;
        let names = self.columns.iter().map(|column| column.name);
        sheet.write_row_with_format(0, 0, names, &Format::new().set_bold())?;
        sheet.set_freeze_panes(1, 0).map(drop)
    }

    fn write_row(&mut self, values: &[Value]) -> Result<(), XlsxError> {
        let sheet = self.workbook.worksheet_from_index(0)?;
        let cells = values.iter().zip(&self.columns).zip(&mut self.widths);
        for (index, ((value, column), width)) in (0..).zip(cells) {
            write_cell(sheet, (self.rows, index), value, column.cells)?;
            *width = cell_text(value).map_or(0, |text| text.chars().count()).max(*width);
        }
        Ok(())
    }

    fn save(&mut self) -> Result<(), XlsxError> {
        /// For the filter's button, in the header.
        const MARGIN: usize = 3;
        let sheet = self.workbook.worksheet_from_index(0)?;
        for (index, width) in (0..).zip(&self.widths) {
            sheet.set_column_width(index, (width + MARGIN).min(MAX_COLUMN_WIDTH) as f64)?;
        }
        sheet.autofilter(0, 0, self.rows, self.columns.len().saturating_sub(1) as u16)?;
        Ok(fs::write(&self.path, self.workbook.save_to_buffer()?)?)
    }

    fn failure(&self, why: XlsxError) -> io::Error {
        let why = match why {
            XlsxError::IoError(error) => explain(&error),
            other => other.to_string(),
        };
        io::Error::other(format!("can't write {}: {why}", self.path.display()))
    }
}

impl RowWriter for WorkbookWriter {
    fn add(&mut self, values: &[Value]) -> io::Result<()> {
        if self.rows == MAX_ROWS {
            let why = format!("a workbook holds at most {MAX_ROWS} rows; use --player or --csv");
            return Err(io::Error::other(why));
        }
        self.rows += 1;
        self.write_row(values).map_err(|why| self.failure(why))
    }

    fn finish(&mut self) -> io::Result<()> {
        self.save().map_err(|why| self.failure(why))
    }
}

fn write_cell(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    value: &Value,
    cell_type: CellType,
) -> Result<(), XlsxError> {
    let shown_as = |format: &str| Format::new().set_num_format(format);
    let text = cell_text(value).unwrap_or_default();
    match (cell_type, value.as_f64(), value.as_bool()) {
        (_, _, Some(flag)) => sheet.write_boolean(row, column, flag),
        (CellType::Share, Some(share), _) => {
            sheet.write_number_with_format(row, column, share, &shown_as("0%"))
        }
        (_, Some(number), _) => sheet.write_number(row, column, number),
        (CellType::Date, ..) if let Ok(date) = text.parse::<Date>() => {
            sheet.write_datetime_with_format(row, column, date, &shown_as("yyyy-mm-dd"))
        }
        (CellType::DateAndTime, ..) if let Ok(time) = text.parse::<DateTime>() => {
            sheet.write_datetime_with_format(row, column, time, &shown_as("yyyy-mm-dd hh:mm"))
        }
        (CellType::Answer, ..) if let Some(number) = exact_number(&text) => {
            sheet.write_number(row, column, number)
        }
        _ => sheet.write_string(row, column, text.chars().take(MAX_CELL_CHARS).collect::<String>()),
    }
    .map(drop)
}

/// The number that `text` is, if a spreadsheet would show it as the same text: `-2.5`, but not `007`.
fn exact_number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    let is_exact = text.len() <= MAX_NUMBER_CHARS && number.to_string() == text;
    (is_exact && number.is_finite()).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_answer_that_would_look_the_same_becomes_a_number() {
        assert_eq!(["-2.5", "0", "56"].map(exact_number), [Some(-2.5), Some(0.0), Some(56.0)]);
        for text in ["", "3/4", "007", "1.200", "1e3", "inf", "NaN", "1234567890123456"] {
            assert_eq!(exact_number(text), None, "{text}");
        }
    }

    #[test]
    fn a_row_past_the_limit_is_refused() {
        let mut writer = WorkbookWriter::new("a.xlsx".as_ref(), "A", &[Column::new("a")]).unwrap();
        writer.rows = MAX_ROWS - 1;
        writer.add(&["x".repeat(2 * MAX_CELL_CHARS).into()]).unwrap();
        assert!(writer.add(&[1.into()]).unwrap_err().to_string().contains("at most 1048575 rows"));
    }
}
