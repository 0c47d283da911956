//! `reckon stats --everyone`.

use std::io::Write;
use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use super::workbook_path::workbook_path;
use crate::class::{ClassName, Since};
use crate::export::csv::CsvWriter;
use crate::export::workbook::WorkbookWriter;
use crate::export::{class, class_data, report};
use crate::stderr::note;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("pupils").multiple(true).conflicts_with("game"))]
#[command(group = ArgGroup::new("form").requires("pupils").conflicts_with_all(["json", "game"]))]
pub struct ClassFlags {
    /// Give a row for each player, and what to teach next
    #[arg(long, group = "pupils")]
    everyone: bool,
    /// The same, for this class only
    #[arg(long, value_name = "NAME", group = "pupils")]
    class: Option<ClassName>,
    /// With --everyone: count from a date such as 2026-12-01, or over a span such as 7d
    #[arg(long, value_name = "WHEN", requires = "pupils", conflicts_with = "game")]
    since: Option<Since>,
    /// With --everyone: print a report, with a page for each pupil
    #[arg(long, group = "form")]
    html: bool,
    /// With --everyone: print CSV
    #[arg(long, group = "form")]
    csv: bool,
    /// With --everyone: write a workbook for a spreadsheet
    #[arg(long, value_name = "FILE", value_parser = workbook_path(), group = "form")]
    xlsx: Option<PathBuf>,
}

impl ClassFlags {
    pub fn are_given(&self) -> bool {
        self.everyone || self.class.is_some()
    }
}

pub(super) fn stats(
    out: &mut impl Write,
    globals: &Globals,
    flags: &ClassFlags,
    json: bool,
) -> Result<(), CommandError> {
    if globals.player.is_some() {
        return Err(CommandError::refused("--everyone can't be used with --player"));
    }
    // It may write, to keep the models that it has had to bring up to date.
    let archive = globals.session(ConfigUse::Nothing, true)?.archive;
    let class = archive.class(flags.class.as_ref(), flags.since)?;
    let columns = class_data::columns();
    if let Some(path) = &flags.xlsx {
        class_data::write(&class, WorkbookWriter::new(path, "Class", &columns)?)?;
        note(format!("Wrote {}.", path.display()));
    } else if flags.csv {
        class_data::write(&class, CsvWriter::new(out, &columns))?;
    } else if json {
        writeln!(out, "{:#}", class_data::json(&class))?;
    } else if class.pupils.is_empty() {
        note(class::NOBODY_YET);
    } else if flags.html {
        write!(out, "{}", report::html(&class, &archive.progress(&class)?))?;
    } else {
        write!(out, "{}", class::text(&class))?;
    }
    Ok(())
}
