//! Splitting a list's text into rows and cells.

use csv::{ReaderBuilder, StringRecord};

/// How many rows at the top of a file its shape is judged by.
pub const SAMPLE_ROWS: usize = 200;
/// How many rows of titles may stand above the header.
pub const MAX_TITLES: usize = 10;
pub const MAX_COLUMNS: usize = 1000;
const MAX_ROW_KIB: usize = 64;

/// A file that is no table. Each message follows the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("is not plain text; save it as text, CSV or a workbook")]
    Document,
    #[error("is not saved as UTF-8 or UTF-16, so line {0} can't be read; save it as CSV UTF-8")]
    Encoding(usize),
    #[error("has more than the limit of {MAX_COLUMNS} columns or {MAX_ROW_KIB} KiB on line {0}")]
    LongRow(usize),
}

/// A row that has something in it.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The line of the file that it starts on, from 1.
    pub line: usize,
    cells: StringRecord,
}

/// `text` without a byte-order mark, unless some of it was lost when its bytes were decoded.
pub fn checked_text(text: &str) -> Result<&str, TableError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err(TableError::Document);
    }
    match text.split_once([char::REPLACEMENT_CHARACTER, '\0']) {
        Some((before, _)) => Err(TableError::Encoding(1 + line_ends(before))),
        None => Ok(text),
    }
}

fn line_ends(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

/// Whether quotes in `text` enclose cells. A stray one would swallow the rows after it, up to the end
/// or to some other quote in the middle of a cell.
fn has_quoting(text: &str, separator: Option<char>) -> bool {
    let is_in_cell = |c: char| c != '\r' && c != '\n' && Some(c) != separator;
    let mut quotes = text.match_indices('"').map(|(at, _)| at);
    while let Some(opening) = quotes.find(|&at| !text[..at].ends_with(is_in_cell)) {
        let closing = loop {
            match quotes.next() {
                Some(at) if text[at + 1..].starts_with('"') => _ = quotes.next(),
                Some(at) => break at,
                None => return false,
            }
        };
        let after = text[closing + 1..].trim_start_matches(' ');
        if text[opening..closing].contains(['\r', '\n']) && after.starts_with(is_in_cell) {
            return false;
        }
    }
    true
}

/// Refuses a row that is past the limits, before any row is copied.
pub fn check_row_lengths(text: &str, separator: Option<char>) -> Result<(), TableError> {
    let has_quoting = has_quoting(text, separator);
    let (mut start, mut cells, mut is_quoted) = (0, 1, false);
    // As in `5" nails`, a quote opens nothing unless it starts a cell or doubles a closing quote.
    let mut may_open = true;
    for (at, byte) in text.bytes().enumerate() {
        let is_quote = byte == b'"' && has_quoting && (is_quoted || may_open);
        let ends_row = !is_quoted && matches!(byte, b'\r' | b'\n');
        let ends_cell = !is_quoted && Some(byte.into()) == separator;
        is_quoted ^= is_quote;
        may_open = is_quote || ends_row || ends_cell;
        cells += usize::from(ends_cell);
        if ends_row {
            (start, cells) = (at + 1, 1);
        }
        if cells > MAX_COLUMNS || at >= start + (MAX_ROW_KIB << 10) {
            return Err(TableError::LongRow(1 + line_ends(&text[..start])));
        }
    }
    Ok(())
}

/// Every row of `text` but the empty ones. With no `separator`, each is one cell.
pub fn rows(text: &str, separator: Option<char>) -> impl Iterator<Item = Row> {
    let records = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.map_or(b'\0', |separator| separator as u8))
        .quoting(has_quoting(text, separator))
        .from_reader(text.as_bytes())
        .into_records();
    // The csv crate counts neither a lone CR nor the blank lines before a row, so lines are
    // counted here, from the start of one row to the start of the next.
    let (mut line, mut counted_to) = (1, 0);
    let rows = records.map_while(Result::ok).map(move |cells| {
        let offset = cells.position().map_or(0, |position| position.byte() as usize);
        let rest = text.get(offset..).unwrap_or_default().trim_start_matches(['\r', '\n']);
        let start = text.len() - rest.len();
        line += line_ends(text.get(counted_to..start).unwrap_or_default());
        counted_to = start;
        Row { line, cells }
    });
    rows.filter(|row| !row.filled().all(is_separator_line))
}

/// Excel's `sep=;`, but not `sep=September`.
pub fn is_separator_line(text: &str) -> bool {
    text.strip_prefix("sep=").is_some_and(|rest| !is_filled(rest))
}

impl Row {
    /// Without the spaces round it. A column that the row doesn't reach is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// The cells that say something: not empty, and not only a dash or a rule such as `---`.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| is_filled(cell))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether several of its cells are filled.
    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// The first of `columns` that is filled, or else an empty text.
    pub fn first_filled(&self, columns: &[usize]) -> &str {
        columns.iter().map(|&column| self.cell(column)).find(|cell| is_filled(cell)).unwrap_or("")
    }

    /// Whether it starts with `#` or `//`. A column called `#`, an id such as `#12` and an error
    /// such as `#REF!` don't count.
    pub fn is_comment(&self) -> bool {
        let first = self.cell(0);
        let is_error =
            first.ends_with(['!', '?']) && !first.contains(|c: char| c == ' ' || c.is_lowercase());
        let is_id = self.is_wide()
            && first.strip_prefix('#').is_some_and(|id| id.starts_with(char::is_numeric));
        let is_value = is_error || is_id || ["#", "#N/A"].contains(&first);
        first.starts_with("//") || (first.starts_with('#') && !is_value)
    }
}

/// Whether `cell` has a letter or a digit.
pub fn is_filled(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
}

pub fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub fn filled_cells(rows: &[Row], column: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| is_filled(cell)).collect()
}
