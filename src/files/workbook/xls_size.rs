//! Keeping what an .xls file unpacks to in proportion.
//!
//! The file holds each text once, and its cells point to them. calamine copies the text into every
//! such cell before it gives any back, and spells out every formula, so a small file could take
//! gigabytes.

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Write};

use super::sheet_text::unreadable;

/// In the cells of all its sheets.
const MAX_CHARS: u64 = 4_000_000;

/// Kinds of record, which the format calls BOF, BoundSheet8, Formula, SST, Continue and LabelSst.
const START: u16 = 0x809;
const SHEET: u16 = 0x85;
const FORMULA: u16 = 0x06;
const STRINGS: u16 = 0xfc;
const CONTINUATION: u16 = 0x3c;
const TEXT_CELL: u16 = 0xfd;

/// Where a formula's length is in its record, after its cell and its value.
const FORMULA_LENGTH_AT: usize = 20;
const RECORD_HEADER: usize = 4;

/// A string's flags.
const IS_UTF_16: u8 = 1;
const HAS_PHONETICS: u8 = 4;
const HAS_FORMATS: u8 = 8;

/// A copy of the file whose formulas have only their values, unless it is too large even so.
pub fn bounded(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let mut book = Vec::new();
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    stream.and_then(|mut stream| stream.read_to_end(&mut book)).map_err(unreadable)?;
    check_text(&book)?;

    let mut copy = book.clone();
    let (mut place, mut starts, mut sheets) = (0, HashSet::new(), Vec::new());
    for (kind, mut data) in records(&book) {
        let next = place + RECORD_HEADER + data.len();
        match kind {
            START => _ = starts.insert(place),
            SHEET => sheets.extend(take(&mut data).map(u32::from_le_bytes)),
            FORMULA if data.len() > FORMULA_LENGTH_AT => {
                copy[place + RECORD_HEADER + FORMULA_LENGTH_AT..next].fill(0);
            }
            _ => {}
        }
        place = next;
    }
    // Sheets that shared their records would have each counted only once.
    if !sheets.iter().all(|&start| starts.remove(&(start as usize))) {
        return Err(unreadable("it is damaged"));
    }
    let mut file =
        cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new()))?;
    file.create_stream("Workbook")?.write_all(&copy)?;
    Ok(file.into_inner().into_inner())
}

fn check_text(book: &[u8]) -> io::Result<()> {
    let from_strings = records(book).skip_while(|&(kind, _)| kind != STRINGS).enumerate();
    let parts = from_strings.take_while(|&(place, (kind, _))| place == 0 || kind == CONTINUATION);
    let mut parts = parts.map(|(_, (_, data))| data);
    // Two counts come before the strings.
    let mut data = parts.next().and_then(|first| first.get(8..)).unwrap_or_default();
    let lengths: Vec<u16> = std::iter::from_fn(|| pass_string(&mut data, &mut parts)).collect();

    let mut chars = 0;
    for (kind, data) in records(book) {
        if let (TEXT_CELL, &[.., a, b, c, d]) = (kind, data) {
            let string = u32::from_le_bytes([a, b, c, d]) as usize;
            chars += u64::from(lengths.get(string).copied().unwrap_or(0));
        }
    }
    if chars > MAX_CHARS {
        return Err(io::Error::other(format!(
            "its cells hold more than the limit of {MAX_CHARS} characters; save it as .xlsx"
        )));
    }
    Ok(())
}

/// The kind and the data of each.
fn records(mut book: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = u16::from_le_bytes(take(&mut book)?);
        let length = u16::from_le_bytes(take(&mut book)?);
        Some((kind, book.split_off(..usize::from(length))?))
    })
}

/// Moves past one string, which may run on from `data` into later `parts`, and gives its length.
fn pass_string<'a>(data: &mut &'a [u8], parts: &mut impl Iterator<Item = &'a [u8]>) -> Option<u16> {
    if data.is_empty() {
        *data = parts.next()?;
    }
    let length = u16::from_le_bytes(take(data)?);
    let [mut flags] = take(data)?;
    let formats = if flags & HAS_FORMATS == 0 { 0 } else { u16::from_le_bytes(take(data)?) };
    let phonetics = if flags & HAS_PHONETICS == 0 { 0 } else { u32::from_le_bytes(take(data)?) };

    let mut chars_left = usize::from(length);
    loop {
        let char_bytes = if flags & IS_UTF_16 == 0 { 1 } else { 2 };
        if data.split_off(..chars_left * char_bytes).is_some() {
            break;
        }
        chars_left -= data.len() / char_bytes;
        *data = parts.next()?;
        [flags] = take(data)?;
    }
    let mut bytes_left = (4 * usize::from(formats)).saturating_add(phonetics as usize);
    while data.split_off(..bytes_left).is_none() {
        bytes_left -= data.len();
        *data = parts.next()?;
    }
    Some(length)
}

fn take<const N: usize>(data: &mut &[u8]) -> Option<[u8; N]> {
    data.split_off(..N)?.try_into().ok()
}
