//! Excel's two formats.

use std::io::{self, Cursor};

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::sheet_text::{Sheets, ShownAs, unreadable};

/// An .xls file is read whole, at 32 bytes for each cell in the rectangles that its sheets use.
const MAX_XLS_CELLS: usize = 300_000;
/// A question with one of these in it is about percentages.
const PERCENT_WORDS: [&str; 7] =
    ["%", "percent", "per cent", "prozent", "procent", "pourcent", "porcent"];

pub fn read_xlsx(bytes: &[u8], sheets: &mut Sheets) -> io::Result<()> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    for name in visible(book.sheets_metadata()) {
        sheets.start_sheet(&name);
        let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        while !sheets.has_seen_enough
            && let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)?
        {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown_as = format.map_or(ShownAs::Decimal, |it| ShownAs::of(&it.format_code));
            let (row, column) = cell.get_position();
            let text = written(&cell.get_value().clone().into(), shown_as);
            sheets.add_cell((row as usize, column as usize), &text)?;
        }
    }
    Ok(())
}

pub fn read_xls(bytes: &[u8], sheets: &mut Sheets) -> io::Result<()> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_XLS_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|why| match why {
        XlsError::CellLimitExceeded { .. } => io::Error::other(format!(
            "it spans more than the limit of {MAX_XLS_CELLS} cells; save it as .xlsx"
        )),
        other => unreadable(other),
    })?;
    for name in visible(book.sheets_metadata()) {
        sheets.start_sheet(&name);
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, cells) in (top as usize..).zip(range.rows()) {
            if may_hide_a_percentage(cells) {
                return Err(io::Error::other(format!(
                    "Reckon can't see whether an .xls file shows 0.75 as 75%, which matters on row \
                     {}; save it as .xlsx",
                    row + 1
                )));
            }
            for (column, cell) in (left as usize..).zip(cells) {
                sheets.add_cell((row, column), &written(cell, ShownAs::Decimal))?;
            }
        }
    }
    Ok(())
}

fn visible(sheets: &[Sheet]) -> Vec<String> {
    let is_shown =
        |it: &&Sheet| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Whether a row speaks of percentages, and has a number that a format could be showing as one.
fn may_hide_a_percentage(row: &[Data]) -> bool {
    let is_of_percentages = |cell: &Data| match cell {
        Data::String(text) => PERCENT_WORDS.iter().any(|word| text.to_lowercase().contains(word)),
        _ => false,
    };
    row.iter()
        .any(|cell| matches!(cell, Data::Float(share) if share.fract() != 0.0 && share.abs() < 1.0))
        && row.iter().any(is_of_percentages)
}

fn written(cell: &Data, shown_as: ShownAs) -> String {
    match cell {
        Data::Float(number) => shown_as.write(*number),
        Data::Int(number) => shown_as.write(*number as f64),
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(moment) => moment.split('T').next().unwrap_or(moment).into(),
        other => other.to_string(),
    }
}
