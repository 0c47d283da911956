//! LibreOffice's format, read as a stream of XML.
//!
//! calamine is not used here, as it can't tell 75% from 0.75 in this format, and it holds a copy of
//! a repeated cell for each repeat, which lets a tiny file take gigabytes.

use std::collections::HashSet;
use std::io::{self, BufReader, Read};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::sheet_text::{Sheets, ShownAs, unreadable};

/// The time of day that a cell holds is given this date, as in Excel.
const DAY_ZERO: &str = "1899-12-31";
/// A row may have this many filled cells.
const MAX_CELLS: usize = 1 << 14;

/// A cell, and how many columns it fills.
#[derive(Default)]
struct RepeatedCell {
    column: usize,
    repeats: usize,
    number: Option<f64>,
    date: Option<String>,
    shown: String,
}

impl RepeatedCell {
    fn text(&self) -> String {
        match (self.number, &self.date) {
            (_, Some(date)) => date.split('T').next().unwrap_or(date).into(),
            (Some(number), _) => ShownAs::of(&self.shown).write(number),
            (None, None) => self.shown.clone(),
        }
    }
}

/// `content` is the archive's `content.xml`.
pub fn read(content: impl Read, sheets: &mut Sheets) -> io::Result<()> {
    let mut xml = Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut skipped) = (Vec::new(), Vec::new());
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut row, mut row_repeats, mut column) = (0_usize, 1, 0_usize);
    let (mut cell, mut cells) = (RepeatedCell::default(), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "office:text" => return Err(unreadable("it is a document")),
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties"
                    if attribute(&tag, "table:display").is_some_and(|it| it == "false") =>
                {
                    hidden_styles.extend(style.take());
                }
                "table:table"
                    if !attribute(&tag, "table:style-name")
                        .is_some_and(|it| hidden_styles.contains(&it)) =>
                {
                    sheets.start_sheet(&attribute(&tag, "table:name").unwrap_or_default());
                    row = 0;
                }
                // A hidden sheet, or a comment on a cell.
                "table:table" | "office:annotation" => {
                    xml.read_to_end_into(tag.name(), &mut skipped).map_err(unreadable)?;
                }
                "table:table-row" => {
                    (row_repeats, column) = (repeats(&tag, "table:number-rows-repeated"), 0)
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let time = attribute(&tag, "office:time-value").map(|_| DAY_ZERO.into());
                    cell = RepeatedCell {
                        column,
                        repeats: repeats(&tag, "table:number-columns-repeated"),
                        number: attribute(&tag, "office:value").and_then(|it| it.parse().ok()),
                        date: attribute(&tag, "office:date-value").or(time),
                        shown: String::new(),
                    };
                    column = column.saturating_add(cell.repeats);
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => cell.shown.push(' '),
                _ => {}
            },
            Event::Text(text) => cell.shown += &text,
            Event::GeneralRef(name) => {
                cell.shown += &unescape(&format!("&{};", &*name)).map_err(unreadable)?;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-cell" => {
                cell.shown = cell.text();
                if !cell.shown.trim().is_empty() && cells.len() <= MAX_CELLS {
                    cells.push(std::mem::take(&mut cell));
                }
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                let rows = row..row.saturating_add(row_repeats);
                row = rows.end;
                add_rows(sheets, rows, &std::mem::take(&mut cells))?;
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(())
}

fn add_rows(
    sheets: &mut Sheets,
    rows: std::ops::Range<usize>,
    cells: &[RepeatedCell],
) -> io::Result<()> {
    if cells.is_empty() {
        return Ok(());
    }
    for row in rows {
        for cell in cells {
            for column in cell.column..cell.column.saturating_add(cell.repeats) {
                sheets.add_cell((row, column), &cell.shown)?;
                if sheets.has_seen_enough {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
