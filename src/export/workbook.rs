//! A workbook (.xlsx) of one sheet. Its cells have types, so text is never taken for anything else.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use calamine::{DataType, Reader, Xlsx};
use jiff::civil::{Date, DateTime};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use serde_json::Value;

use super::rows::{CellType, Column, RowWriter, cell_text};
use crate::files::{explain, library_panic};

/// The most that a sheet holds under its header, and that a cell holds.
const MAX_ROWS: u32 = 1_048_575;
const MAX_CELL_CHARS: usize = 32_767;

/// A spreadsheet rounds a number that has more digits than this.
const MAX_NUMBER_CHARS: usize = 15;

/// Columns are as wide as their longest text or word of their heading, up to this many characters.
const MAX_COLUMN_WIDTH: usize = 40;

/// Rows go to a temporary file as they come. `path` is touched only by [`RowWriter::finish`].
pub struct WorkbookWriter {
    path: PathBuf,
    workbook: Workbook,
    cell_types: Vec<CellType>,
    widths: Vec<usize>,
    rows: u32,
}

impl WorkbookWriter {
    pub fn new(
        path: &Path,
        sheet_name: &str,
        columns: &[Column<impl AsRef<str>>],
    ) -> io::Result<Self> {
        let names: Vec<&str> = columns.iter().map(|column| column.name.as_ref()).collect();
        let mut writer = Self {
            path: path.into(),
            workbook: Workbook::new(),
            cell_types: columns.iter().map(|column| column.cells).collect(),
            widths: names
                .iter()
                .map(|name| name.split(' ').map(str::len).max().unwrap_or(0))
                .collect(),
            rows: 0,
        };
        writer.attempt(|writer| writer.write_header(sheet_name, names))?;
        Ok(writer)
    }

    fn write_header(&mut self, sheet_name: &str, names: Vec<&str>) -> Result<(), XlsxError> {
        let sheet = self.workbook.add_worksheet_with_constant_memory()?.set_name(sheet_name)?;
        sheet.write_row_with_format(0, 0, names, &Format::new().set_bold().set_text_wrap())?;
        sheet.set_freeze_panes(1, 0).map(drop)
    }

    fn write_row(&mut self, values: &[Value]) -> Result<(), XlsxError> {
        let sheet = self.workbook.worksheet_from_index(0)?;
        let cells = values.iter().zip(&self.cell_types).zip(&mut self.widths);
        for (index, ((value, &cell_type), width)) in (0..).zip(cells) {
            write_cell(sheet, (self.rows, index), value, cell_type)?;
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
        sheet.autofilter(0, 0, self.rows, self.cell_types.len().saturating_sub(1) as u16)?;
        // The old workbook is replaced in one step, so a full disk leaves it whole.
        let (bytes, draft) = (self.workbook.save_to_buffer()?, self.path.with_extension("xlsx~"));
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &self.path));
        if written.is_err() {
            let _ = fs::remove_file(&draft);
        }
        Ok(written?)
    }

    /// Runs `step`, and words its failure. rust_xlsxwriter panics when it can't write to its
    /// temporary file, so that is caught here.
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<(), XlsxError>) -> io::Result<()> {
        let why = match library_panic::catch(|| step(self)) {
            Some(Ok(())) => return Ok(()),
            Some(Err(XlsxError::IoError(error))) => explain(&error),
            Some(Err(XlsxError::TempFileError(..))) | None => format!(
                "the temporary folder, {}, is full or can't be written; free some space, or use --csv",
                std::env::temp_dir().display()
            ),
            Some(Err(other)) => other.to_string(),
        };
        Err(io::Error::other(format!("can't write {}: {why}", self.path.display())))
    }
}

/// The first row of the workbook at `path`. `None` unless it could be one that was written here:
/// a single sheet, with text in each cell of that row from the first.
pub fn header_of(path: &Path) -> Option<Vec<String>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(path).ok()?;
    let [sheet] = &workbook.sheet_names()[..] else { return None };
    let mut cells = workbook.worksheet_cells_reader(sheet).ok()?;
    let mut header = Vec::new();
    while let Some(cell) = cells.next_cell().ok()?
        && let (0, column) = cell.get_position()
    {
        if column as usize != header.len() {
            return None;
        }
        header.push(cell.get_value().get_string()?.to_owned());
    }
    Some(header)
}

impl RowWriter for WorkbookWriter {
    fn add(&mut self, values: &[Value]) -> io::Result<()> {
        if self.rows == MAX_ROWS {
            let why = format!("a workbook holds at most {MAX_ROWS} rows; use --player or --csv");
            return Err(io::Error::other(why));
        }
        self.rows += 1;
        self.attempt(|writer| writer.write_row(values))
    }

    fn finish(&mut self) -> io::Result<()> {
        self.attempt(Self::save)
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
