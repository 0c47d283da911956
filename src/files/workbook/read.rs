//! Telling the kinds of workbook apart, within a limit on their size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::sheet_text::{SheetText, Sheets, unreadable};
use super::{excel, open_document, xls_size};
use crate::files::{Limit, library_panic};

const ZIP_START: &[u8] = b"PK\x03\x04";
const XLS_START: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_UNPACKED_MIB: u64 = 64;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START) || bytes.starts_with(XLS_START)
}

/// The first sheet that is not hidden or empty. Its text may be as long as `limit`.
pub fn first_sheet(bytes: &[u8], limit: Limit) -> io::Result<SheetText> {
    let mut sheets = Sheets::new(limit);
    if bytes.starts_with(XLS_START) {
        // calamine panics on some damaged records.
        let read =
            library_panic::catch(|| excel::read_xls(&xls_size::bounded(bytes)?, &mut sheets));
        read.ok_or_else(|| unreadable("it is damaged"))??;
        return Ok(sheets.first);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => open_document::read(content, &mut sheets)?,
        Err(_) => excel::read_xlsx(bytes, &mut sheets)?,
    }
    Ok(sheets.first)
}

/// Each part is unpacked and counted, since the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> io::Result<()> {
    let mut room = MAX_UNPACKED_MIB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(|| {
            io::Error::other(format!(
                "it unpacks to more than the limit of {MAX_UNPACKED_MIB} MiB; save the sheet as CSV"
            ))
        })?;
    }
    Ok(())
}
