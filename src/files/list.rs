//! Reading a teacher's list of questions, words or pupils, from a text file or a workbook.

use std::io;
use std::path::Path;

use super::{Limit, read_bytes, workbook};
use crate::engine::text::{excerpt, printable};
use crate::games::OwnList;
use crate::table::FROM_A_SHEET;

const LIMIT: Limit = Limit { mib: 16 };

/// The list at `path`, or a whole sentence on why it can't be read.
pub fn read(path: &Path) -> Result<OwnList, String> {
    let name = printable(&path.display().to_string());
    let refusal = |cause: io::Error| format!("can't read {name}: {cause}");
    let bytes = read_bytes(path, LIMIT).map_err(refusal)?;
    if !workbook::is_workbook(&bytes) {
        // Bytes that are neither UTF-8 nor UTF-16 become U+FFFD, which the reader of tables refuses.
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        return Ok(OwnList { name, text: text.into() });
    }
    let sheet = workbook::first_sheet(&bytes, LIMIT).map_err(refusal)?;
    let name = match sheet.is_alone {
        true => name,
        false => format!("{name} (only the sheet `{}`)", excerpt(&sheet.name)),
    };
    Ok(OwnList { name, text: (sheet.text + FROM_A_SHEET).into() })
}
