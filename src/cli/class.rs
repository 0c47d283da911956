//! `reckon stats --everyone`, and one player's page of its report.

use std::io::Write;
use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use super::workbook_path::workbook_path;
use crate::class::{ClassName, Since};
use crate::export::csv::CsvWriter;
use crate::export::workbook::WorkbookWriter;
use crate::export::{class, class_data, marks, report};
use crate::session::Archive;
use crate::stderr::note;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("pupils").multiple(true).conflicts_with("game"))]
#[command(group = ArgGroup::new("report").multiple(true).args(["everyone", "class", "html"]))]
#[command(group = ArgGroup::new("form").conflicts_with_all(["json", "game"]))]
pub struct ClassFlags {
    /// Give a row for each player, and what to teach next
    #[arg(long, group = "pupils")]
    everyone: bool,
    /// The same, for this class only
    #[arg(long, value_name = "NAME", group = "pupils")]
    class: Option<ClassName>,
    /// With --everyone: give each pupil's mark in each race or test
    #[arg(long, requires = "pupils", conflicts_with = "game")]
    marks: bool,
    /// With --everyone or --html: count from a date such as 2026-12-01, or over a span such as 7d
    #[arg(long, value_name = "WHEN", requires = "report", conflicts_with = "game")]
    since: Option<Since>,
    /// Print a report: your own page, or with --everyone a page for each pupil
    #[arg(long, group = "form")]
    html: bool,
    /// With --everyone: print CSV
    #[arg(long, group = "form", requires = "pupils")]
    csv: bool,
    /// With --everyone: write a workbook for a spreadsheet
    #[arg(long, value_name = "FILE", value_parser = workbook_path(), group = "form", requires = "pupils")]
    xlsx: Option<PathBuf>,
}

impl ClassFlags {
    pub fn are_given(&self) -> bool {
        self.has_pupils() || self.html
    }

    fn has_pupils(&self) -> bool {
        self.everyone || self.class.is_some()
    }
}

pub(super) fn stats(
    out: &mut impl Write,
    globals: &Globals,
    flags: &ClassFlags,
    json: bool,
) -> Result<(), CommandError> {
    if !flags.has_pupils() {
        return print_own_page(out, globals, flags.since);
    }
    if globals.player.is_some() {
        return Err(CommandError::refused("--everyone can't be used with --player"));
    }
    // It may write, to keep the models that it has had to bring up to date.
    let archive = globals.session(ConfigUse::Nothing, true)?.archive;
    if flags.marks {
        return print_marks(out, &archive, flags, json);
    }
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

fn print_own_page(
    out: &mut impl Write,
    globals: &Globals,
    since: Option<Since>,
) -> Result<(), CommandError> {
    let archive = globals.session(ConfigUse::Nothing, false)?.archive;
    let class = archive.class_of_one(since)?;
    for (pupil, progress) in class.pupils.iter().zip(archive.progress(&class)?) {
        if pupil.activity.rounds == 0 {
            note(format!(
                "{} has no rounds to report. For another player, add --player NAME.",
                pupil.name
            ));
        }
        write!(out, "{}", report::pupil_html(pupil, &progress, &class))?;
    }
    Ok(())
}

fn print_marks(
    out: &mut impl Write,
    archive: &Archive,
    flags: &ClassFlags,
    json: bool,
) -> Result<(), CommandError> {
    let table = archive.marks(flags.class.as_ref(), flags.since)?;
    let columns = marks::columns(&table);
    if flags.csv {
        marks::write(&table, CsvWriter::new(out, &columns))?;
    } else if json {
        writeln!(out, "{:#}", marks::json(&table))?;
    } else if table.columns.is_empty() {
        note(
            table
                .since
                .map_or(marks::NO_MARKS.into(), |day| format!("There are no marks since {day}.")),
        );
    } else if let Some(path) = &flags.xlsx {
        marks::write(&table, WorkbookWriter::new(path, "Marks", &columns)?)?;
        note(format!("Wrote {}.", path.display()));
    } else if flags.html {
        write!(out, "{}", marks::html(&table))?;
    } else {
        write!(out, "{}", marks::text(&table))?;
    }
    Ok(())
}
