//! Rows of values under named columns, whatever file they end up in.

use std::io::{self, Write};

use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug)]
pub struct Column<Name = &'static str> {
    pub name: Name,
    pub cells: CellType,
}

/// How a workbook types a column's cells. JSON and CSV write every value as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellType {
    /// A number stays a number, a flag a flag, and text stays text.
    AsGiven,
    /// Text such as `2026-12-25`.
    Date,
    /// Text such as `2026-12-25T09:30:00+01:00`, which is shown as the player's clock showed it.
    DateAndTime,
    /// A number from 0 to 1, shown as a percentage.
    Share,
    /// Text that becomes a number if it is one, as `-2.5` is and `3/4` is not.
    Answer,
}

impl Column {
    pub const fn new(name: &'static str) -> Self {
        Self::of(name, CellType::AsGiven)
    }

    pub const fn of(name: &'static str, cells: CellType) -> Self {
        Self { name, cells }
    }
}

/// Takes rows one at a time, so that a long history needs no more memory than a short one.
pub trait RowWriter {
    /// `values` has one value for each column. Null is an empty cell.
    fn add(&mut self, values: &[Value]) -> io::Result<()>;

    /// Completes the file, after its last row.
    fn finish(&mut self) -> io::Result<()>;
}

/// A row as a JSON object.
pub fn object(columns: &[Column], values: &[Value]) -> Value {
    let names = columns.iter().map(|column| column.name.to_string());
    Value::Object(names.zip(values.iter().cloned()).collect::<Map<_, _>>())
}

/// The text of a cell that holds text, or a list of texts, which share the cell.
pub(super) fn cell_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Array(items) => {
            Some(items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" | "))
        }
        _ => None,
    }
}

/// Writes a JSON array, with an object on each line.
pub struct JsonWriter<W> {
    out: W,
    columns: Vec<Column>,
    is_empty: bool,
}

impl<W: Write> JsonWriter<W> {
    pub fn new(out: W, columns: &[Column]) -> Self {
        Self { out, columns: columns.to_vec(), is_empty: true }
    }
}

impl<W: Write> RowWriter for JsonWriter<W> {
    fn add(&mut self, values: &[Value]) -> io::Result<()> {
        let before = if self.is_empty { "[" } else { "," };
        self.is_empty = false;
        write!(self.out, "{before}\n  {}", object(&self.columns, values))
    }

    fn finish(&mut self) -> io::Result<()> {
        writeln!(self.out, "{}]", if self.is_empty { "[" } else { "\n" })?;
        self.out.flush()
    }
}
