//! A teacher's commands: taking in files, and everyone's statistics.

use std::io::Write;

use super::args::ClassFlags;
use super::error::CommandError;
use super::globals::{Globals, Needs};
use crate::export::class;
use crate::export::csv::CsvWriter;
use crate::export::workbook::WorkbookWriter;
use crate::stderr::note;

pub(super) fn stats(
    out: &mut impl Write,
    globals: &Globals,
    flags: &ClassFlags,
    json: bool,
) -> Result<(), CommandError> {
    if globals.player.is_some() {
        return Err(CommandError::refused("--everyone can't be used with --player"));
    }
    let class = globals.session(Needs::Nothing, false)?.archive.class()?;
    if let Some(path) = &flags.xlsx {
        class::write(&class, WorkbookWriter::new(path, "Class", &class::columns())?)?;
        note(format!("Wrote {}.", path.display()));
    } else if flags.csv {
        class::write(&class, CsvWriter::new(out, &class::columns()))?;
    } else if json {
        writeln!(out, "{:#}", class::json(&class))?;
    } else if class.pupils.is_empty() {
        note(class::NOBODY_YET);
    } else {
        write!(out, "{}", class::text(&class))?;
    }
    Ok(())
}
