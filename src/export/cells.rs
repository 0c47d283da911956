//! Rows of CSV in which no spreadsheet finds a formula of the player's.

use itertools::Itertools;
use serde_json::Value;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Excel refuses a formula that holds longer text.
const MAX_LITERAL_CHARS: usize = 255;

/// A spreadsheet shows a longer number rounded, as `1.23457E+11`.
const MAX_NUMBER_CHARS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Values as they are, for scripts.
    Plain,
    /// Values as a spreadsheet must be given them, if it is to show them as they are.
    Excel,
}

impl Dialect {
    /// The first line of a file.
    pub fn header<'a>(self, columns: impl IntoIterator<Item = &'a str>) -> String {
        // With no mark, Excel reads the file in the system's old encoding.
        let mark = if self == Self::Excel { BYTE_ORDER_MARK } else { "" };
        mark.to_string() + &self.row(&columns.into_iter().map(Value::from).collect_vec())
    }

    /// One line. Null is an empty cell, and a list of strings shares one cell.
    pub fn row(self, values: &[Value]) -> String {
        values.iter().map(|value| quoted(self.cell(value))).join(",") + "\n"
    }

    fn cell(self, value: &Value) -> String {
        let text = match value {
            Value::Null => return String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().filter_map(Value::as_str).join(" | "),
            number_or_flag => return number_or_flag.to_string(),
        };
        if self == Self::Excel && would_change(&text) && text.chars().count() <= MAX_LITERAL_CHARS {
            return literal(&text);
        }
        let is_negative_number = text
            .strip_prefix('-')
            .is_some_and(|size| size.chars().all(|c| c.is_ascii_digit() || c == '.'));
        if is_formula(&text) && !is_negative_number { format!("'{text}") } else { text }
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(FORMULA_SIGNS)
}

/// Whether a spreadsheet might make something else of `text`, such as a date of `3/4`.
fn would_change(text: &str) -> bool {
    let is_whole = text.len() <= MAX_NUMBER_CHARS
        && text.parse::<i64>().is_ok_and(|whole| whole.to_string() == text);
    let is_flag = ["true", "false"].iter().any(|flag| text.eq_ignore_ascii_case(flag));
    // No date or number has an equals sign in it, and every question does.
    let is_figure = text.contains(char::is_numeric) && !text.contains('=');
    !is_whole && (is_figure || is_flag || is_formula(text) || text.contains(';'))
}

/// A formula whose value is just `text`. It has no `;`, at which some spreadsheets would split it.
fn literal(text: &str) -> String {
    format!("=\"{}\"", text.replace('"', "\"\"").replace(';', "\"&CHAR(59)&\""))
}

/// The csv crate quotes only for its own separator, and a reader may take `;` or a tab for one.
fn quoted(cell: String) -> String {
    match cell.contains([',', ';', '\t', '"', '\r', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_that_a_spreadsheet_would_run_is_marked_and_numbers_are_not() {
        for formula in ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1"] {
            assert_eq!(Dialect::Plain.cell(&json!(formula)), format!("'{formula}"));
        }
        let row = [json!("-53"), json!(-1.5), json!(["4", "-2"]), json!(null), json!("a;=\"b\"")];
        assert_eq!(Dialect::Plain.row(&row), "-53,-1.5,4 | -2,,\"a;=\"\"b\"\"\"\n");
    }

    #[test]
    fn for_excel_only_what_it_would_change_is_spelt_as_a_literal() {
        let cell = |text: &str| Dialect::Excel.cell(&json!(text));
        for kept in ["Zoë", "-24", "0", "11210", "10 - 9 = ?", "math max=12"] {
            assert_eq!(cell(kept), kept);
        }
        for text in ["3/4", "-1/2", "1.5", "00102", "123456789012", "May 5", "True", "=A1", "+x"] {
            assert_eq!(cell(text), format!("=\"{text}\""));
        }
        assert_eq!(cell("\"&A1;="), "=\"\"\"&A1\"&CHAR(59)&\"=\"");
        let long = "-1/2 | ".repeat(40);
        assert_eq!(cell(&long), format!("'{long}"));
    }
}
