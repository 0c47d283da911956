//! Writing a sheet's cells as text, with tabs between them.

use std::io;

use itertools::Itertools;

use crate::engine::text::excerpt;
use crate::files::Limit;
use crate::table::HeadingKind;

/// As many as a spreadsheet has.
const MAX_ROWS: usize = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;
/// A spreadsheet shows this many digits of a number. Any more are the errors of its arithmetic.
const SHOWN_DIGITS: usize = 15;
/// The largest bottom of a fraction that is looked for behind a number.
const MAX_BOTTOM: u16 = 1000;

#[derive(Debug, Default)]
pub struct SheetText {
    pub name: String,
    pub text: String,
    /// Whether no other sheet has anything in it.
    pub is_alone: bool,
}

/// Is handed a workbook's cells in order, and keeps those of the first sheet that has any. A cover
/// sheet such as `Read me` gives way to a later one.
pub struct Sheets {
    pub first: SheetText,
    limit: Limit,
    /// The name of the sheet that is being read, until its first cell comes.
    starting: Option<String>,
    /// Whether the rest of that sheet can be skipped.
    pub has_seen_enough: bool,
    /// The row and column of the last cell that was kept.
    last: (usize, usize),
}

impl Sheets {
    pub fn new(limit: Limit) -> Self {
        let first = SheetText { is_alone: true, ..SheetText::default() };
        Self { first, limit, starting: None, has_seen_enough: false, last: (0, 0) }
    }

    pub fn start_sheet(&mut self, name: &str) {
        (self.starting, self.has_seen_enough) = (Some(name.into()), false);
    }

    pub fn add_cell(&mut self, (row, column): (usize, usize), cell: &str) -> io::Result<()> {
        if cell.trim().is_empty() || self.has_seen_enough {
            return Ok(());
        }
        if let Some(name) = self.starting.take() {
            let is_alone = self.first.text.is_empty();
            let is_cover = |name| HeadingKind::CoverSheet.names(name);
            if !is_alone && (!is_cover(&self.first.name) || is_cover(&name)) {
                (self.first.is_alone, self.has_seen_enough) = (false, true);
                return Ok(());
            }
            (self.first, self.last) = (SheetText { name, text: String::new(), is_alone }, (0, 0));
        }
        let text = &mut self.first.text;
        if row >= MAX_ROWS
            || column >= MAX_COLUMNS
            || (!text.is_empty() && (row, column) <= self.last)
        {
            return Err(unreadable("its cells are out of order"));
        }
        if row > self.last.0 {
            text.extend(std::iter::repeat_n('\n', row - self.last.0));
            self.last.1 = 0;
        }
        text.extend(std::iter::repeat_n('\t', column - self.last.1));
        self.last = (row, column);
        let cell = cell.split_whitespace().join(" ");
        match cell.contains('"') {
            true => *text += &format!("\"{}\"", cell.replace('"', "\"\"")),
            false => *text += &cell,
        }
        self.limit.check(text.len() as u64)
    }
}

/// How a cell shows its number, where that changes what a player would type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShownAs {
    Decimal,
    Percentage,
    Fraction {
        /// Whether 3/2 is shown as `1 1/2`.
        is_mixed: bool,
        /// The 8 of `?/8`. With none, the fraction is in its lowest terms.
        bottom: Option<u16>,
    },
}

impl ShownAs {
    /// Going by a cell's format, such as `# ?/?`, or by the text that it shows.
    pub fn of(format: &str) -> Self {
        // What is in quotes or after a backslash is shown as it stands, as in `0 "km/h"`.
        let format = format.split('"').step_by(2).join("").replace("\\%", "");
        let is_digit = |c: char| c.is_ascii_digit() || c == '?' || c == '#';
        if format.contains('%') {
            Self::Percentage
        } else if let Some((top, bottom)) = format.split_once('/')
            && bottom.starts_with(is_digit)
        {
            Self::Fraction {
                is_mixed: top.trim().contains(' '),
                bottom: bottom.trim().parse().ok(),
            }
        } else {
            Self::Decimal
        }
    }

    /// `number`, written so that it can be read in only one way.
    pub fn write(self, number: f64) -> String {
        if self == Self::Percentage {
            return Self::Decimal.write(number * 100.0) + "%";
        }
        let rounded =
            |number: f64| format!("{number:.*e}", SHOWN_DIGITS - 1).parse().unwrap_or(number);
        let decimal = rounded(number).to_string();
        let Some((whole, places)) = decimal.split_once('.') else { return decimal };
        let fraction = match self {
            Self::Fraction { is_mixed, bottom } => as_fraction(number, is_mixed, bottom),
            // A third is stored as 0.333333333333333, which nobody would type.
            _ if whole.len() + places.len() >= SHOWN_DIGITS => as_fraction(number, false, None),
            _ => None,
        };
        if let Some(fraction) = fraction {
            return fraction;
        }
        // `1.125` could be thousands, but `1.1250` can't.
        if places.len() == 3 { decimal + "0" } else { decimal }
    }
}

/// `number` over `bottom`, or else over the least bottom that gives it exactly, if there is one.
fn as_fraction(number: f64, is_mixed: bool, bottom: Option<u16>) -> Option<String> {
    let (size, sign) = (number.abs(), if number < 0.0 { "-" } else { "" });
    let top_over = |bottom: f64| (size * bottom).round();
    let mut bottoms = bottom.into_iter().chain(2..=MAX_BOTTOM).map(f64::from);
    let bottom =
        bottoms.find(|&bottom| (top_over(bottom) / bottom - size).abs() <= size * 1e-14)?;
    let top = top_over(bottom);
    Some(match is_mixed && size > 1.0 {
        true => format!("{sign}{} {}/{bottom}", size.trunc(), top % bottom),
        false => format!("{sign}{top}/{bottom}"),
    })
}

pub fn unreadable(cause: impl std::fmt::Display) -> io::Error {
    let cause = excerpt(&cause.to_string());
    io::Error::other(format!(
        "it is not text, nor a workbook that Reckon can open ({cause}); save it as .xlsx with no \
         password, or as CSV UTF-8"
    ))
}
