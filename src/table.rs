//! The one reader of tables as people and spreadsheets save them: word lists, question lists and
//! class lists. It finds the separator, the header and the rows; what a cell means is the caller's.

use std::cmp::Reverse;

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;

/// In order of preference, where a file would suit several equally well.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// How many rows at the top of a file its shape is judged by.
pub const SAMPLE_ROWS: usize = 200;
/// How many rows of titles may stand above the header.
pub const MAX_TITLES: usize = 10;
/// A line with more cells than this is a run of items, and no row of a table.
const MAX_COLUMNS: usize = 256;

/// A file that is not text. Each message follows the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error(
        "is not plain text, but a workbook or document; open it, choose File > Save As (or \
         Download), pick CSV UTF-8, and give Reckon that file"
    )]
    Workbook,
    #[error("is not plain text; save it as text or CSV")]
    Document,
}

/// What the caller knows about its kind of list, which helps to find the separator.
#[derive(Clone, Copy)]
pub struct ListKind {
    /// Whether a cell is the name of a column that the caller looks for, such as `Question`.
    pub is_column_name: fn(&str) -> bool,
    /// Whether a whole line is one value, even if it has a separator in it, as `1,000 - 1` has.
    pub is_one_cell: fn(&str) -> bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    text: &'a str,
    separator: Option<char>,
}

/// A row that has something in it.
#[derive(Clone, Debug)]
pub struct Row {
    /// The line of the file that it starts on, from 1.
    pub line: usize,
    cells: StringRecord,
}

impl<'a> Table<'a> {
    pub fn read(text: &'a str, kind: ListKind) -> Result<Self, NotText> {
        let text = text.trim_start_matches('\u{feff}');
        let starts_with = |starts: [&str; 2]| starts.iter().any(|start| text.starts_with(start));
        // How a zip file (.xlsx, .ods, .numbers, .docx) and an .xls start, when read as UTF-8.
        if starts_with(["PK\x03\x04", "\u{fffd}\u{fffd}\x11"]) {
            return Err(NotText::Workbook);
        }
        if starts_with(["%PDF-", "{\\rtf"]) {
            return Err(NotText::Document);
        }
        Ok(Self { text, separator: find_separator(text, kind) })
    }

    /// The file's text, without a byte-order mark.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// `None` if each line is one cell.
    pub fn separator(&self) -> Option<char> {
        self.separator
    }

    /// The first row near the top that `is_header` accepts. The rows above it are titles.
    pub fn header(&self, is_header: impl Fn(&Row) -> bool) -> Option<Row> {
        self.rows().take(MAX_TITLES + 1).find(is_header)
    }

    /// Every row but the empty ones, with any titles and header.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        let text = self.text;
        // A quote that is never closed would swallow every row after it.
        let has_quoting = text.matches('"').count().is_multiple_of(2);
        let records = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator.map_or(b'\0', |separator| separator as u8))
            .quoting(has_quoting)
            .from_reader(text.as_bytes())
            .into_records();
        // The csv crate counts neither a lone CR nor the blank lines before a row, so lines are
        // counted here, from the start of one row to the start of the next.
        let (mut line, mut counted_to) = (1, 0);
        let rows = records.map_while(Result::ok).map(move |cells| {
            let offset = cells.position().map_or(0, |position| position.byte() as usize);
            let rest = text.get(offset..).unwrap_or_default().trim_start_matches(['\r', '\n']);
            let start = text.len() - rest.len();
            let passed = text.get(counted_to..start).unwrap_or_default();
            line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
            counted_to = start;
            Row { line, cells }
        });
        rows.filter(|row| row.filled().next().is_some() && !row.cell(0).starts_with("sep="))
    }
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

    /// Whether it starts with `#` or `//`. A column called `#` and an error such as `#REF!` don't count.
    pub fn is_comment(&self) -> bool {
        let first = self.cell(0);
        let is_error =
            first.ends_with(['!', '?']) && !first.contains(|c: char| c == ' ' || c.is_lowercase());
        let is_value = is_error || ["#", "#N/A"].contains(&first);
        first.starts_with("//") || (first.starts_with('#') && !is_value)
    }
}

/// Whether `cell` has a letter or a digit, or what is left of one saved in another encoding.
pub fn is_filled(cell: &str) -> bool {
    cell.contains(|c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER)
}

/// The separator that Excel's `sep=;` line names, or else the header's, or else the one that most
/// lines use, unless more lines are one cell.
fn find_separator(text: &str, kind: ListKind) -> Option<char> {
    let is_comment = |line: &str| {
        let after_hash = line.strip_prefix('#');
        line.starts_with("//") || after_hash.is_some_and(|rest| !rest.starts_with(SEPARATORS))
    };
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(' '));
    let sample =
        lines.filter(|line| is_filled(line) && !is_comment(line)).take(SAMPLE_ROWS).collect_vec();
    let named = sample.first()?.strip_prefix("sep=").and_then(|rest| rest.chars().next());
    let of_header = || {
        sample.iter().take(MAX_TITLES + 1).filter(|line| !(kind.is_one_cell)(line)).find_map(
            |line| {
                let separator = likely_separator(line)?;
                let mut cells = line.split(separator).take(MAX_COLUMNS);
                cells
                    .any(|cell| (kind.is_column_name)(cell.trim_matches([' ', '"'])))
                    .then_some(separator)
            },
        )
    };
    let of_most_lines = || {
        let (whole, split): (Vec<&str>, Vec<&str>) =
            sample.iter().partition(|line| (kind.is_one_cell)(line));
        let votes = split.into_iter().filter_map(likely_separator).counts();
        let count = |separator: &char| votes.get(separator).copied().unwrap_or(0);
        let best = SEPARATORS.into_iter().min_by_key(|separator| Reverse(count(separator)))?;
        (count(&best) >= whole.len().max(1)).then_some(best)
    };
    let is_narrow = |&separator: &char| {
        sample.iter().all(|line| line.split(separator).nth(MAX_COLUMNS).is_none())
    };
    let named = named.filter(|named| SEPARATORS.contains(named));
    named.or_else(of_header).or_else(of_most_lines).filter(is_narrow)
}

/// The first separator of `line` outside quotes. A comma before a space or a digit may belong to a
/// sentence or a number, so it gives way to any other: `Half of 7,5;3,75` is split at the `;`.
pub fn likely_separator(line: &str) -> Option<char> {
    let unquoted = line.split('"').step_by(2);
    let found = unquoted.flat_map(|part| {
        part.match_indices(SEPARATORS).map(move |(at, sign)| {
            let may_be_text = part[at + 1..].starts_with(|c: char| c == ' ' || c.is_ascii_digit());
            (sign, sign == "," && may_be_text)
        })
    });
    let (sign, _) = found.min_by_key(|&(_, gives_way)| gives_way)?;
    sign.chars().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: ListKind = ListKind {
        is_column_name: |cell| cell.eq_ignore_ascii_case("name"),
        is_one_cell: |line| line.starts_with("Dr "),
    };

    /// Each row as `line:cell/cell`.
    fn rows(text: &str) -> String {
        let rows = Table::read(text, NAMES).unwrap().rows();
        rows.map(|row| format!("{}:{}", row.line, row.cells().join("/"))).join(" ")
    }

    #[test]
    fn any_usual_separator_and_line_end_gives_the_same_rows() {
        for (separator, end) in SEPARATORS.into_iter().cartesian_product(["\n", "\r\n", "\r"]) {
            let text = "\u{feff}Year 3\n\nName_Age\n_\n Mia _7\n\"Li_\nWu\"_8\nSam_\n---_---";
            let text = text.replace('_', &separator.to_string()).replace('\n', end);
            let expected = format!("1:Year 3 3:Name/Age 5:Mia/7 6:Li{separator}{end}Wu/8 8:Sam/");
            assert_eq!(rows(&text), expected, "{text:?}");
        }
    }

    #[test]
    fn a_comma_in_a_sentence_or_a_number_does_not_split_it() {
        assert_eq!(rows("Wu, Li;1,5\nRoy, Sam;2"), "1:Wu, Li/1,5 2:Roy, Sam/2");
        assert_eq!(rows("Dr Wu, Li\nDr Roy, Sam\nMia"), "1:Dr Wu, Li 2:Dr Roy, Sam 3:Mia");
        assert_eq!(rows("sep=;\na,b;c"), "2:a,b/c");
    }

    #[test]
    fn a_quote_that_is_never_closed_costs_no_row() {
        assert_eq!(rows("\"Mia,7\nSam,8"), "1:\"Mia/7 2:Sam/8");
    }

    #[test]
    fn the_header_is_found_under_its_titles() {
        let table = Table::read("Autumn, 2026\nYear 3, room 2\n\nAge;NAME\n7;Mia", NAMES).unwrap();
        let header = table.header(|row| row.cells().any(NAMES.is_column_name));
        assert_eq!((table.separator(), header.map(|row| row.line)), (Some(';'), Some(4)));
    }

    #[test]
    fn a_workbook_is_told_how_to_become_a_table() {
        let xls = String::from_utf8_lossy(&[0xd0, 0xcf, 0x11, 0xe0]);
        for start in ["PK\x03\x04\x14", &xls] {
            let message = Table::read(start, NAMES).unwrap_err().to_string();
            assert!(message.contains("Save As") && message.contains("CSV"), "{message}");
        }
    }
}
