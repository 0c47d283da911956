//! A teacher's commands: taking in files, and everyone's statistics.

use std::io::{self, Write};
use std::path::PathBuf;

use super::args::ClassFlags;
use super::error::CommandError;
use super::globals::{Globals, Needs};
use crate::engine::text::{counted, printable};
use crate::export::class;
use crate::export::csv::CsvWriter;
use crate::export::games::{marked, when};
use crate::export::workbook::WorkbookWriter;
use crate::session::{Imported, SAVE_PATIENCE};
use crate::stderr::note;
use crate::store::Taken;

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

pub(super) fn import(
    out: &mut impl Write,
    globals: &Globals,
    paths: &[PathBuf],
) -> Result<(), CommandError> {
    let outcomes =
        globals.session(Needs::Nothing, true)?.waiting(SAVE_PATIENCE).archive.import(paths)?;
    let (mut read, mut refusals) = (Vec::new(), Vec::new());
    for (path, outcome) in paths.iter().zip(outcomes) {
        let name = printable(&path.display().to_string());
        match outcome {
            Ok(imported) => read.push((name, imported)),
            Err(why) => refusals.push(format!("Can't import {name}: {}.", printable(&why))),
        }
    }
    // A reader who has gone must not hide that a file was refused.
    let reported = report(out, &read);
    refusals.iter().for_each(note);
    match counted(refusals.len(), "file") {
        _ if refusals.is_empty() => Ok(reported?),
        files => Err(CommandError::Refused(format!("{files} could not be imported"))),
    }
}

fn report(out: &mut impl Write, read: &[(String, Imported)]) -> io::Result<()> {
    let (mut added, mut is_any_nameless) = (0, false);
    for (name, Imported { taken, owner, played_at, result }) in read {
        match taken {
            Taken::Added(id) => {
                let player =
                    marked(&owner.clone().unwrap_or_default().to_string(), owner.is_none());
                writeln!(
                    out,
                    "Imported {name} as game {id}: {player}, {}, {result}.",
                    when(played_at)
                )?;
                added += 1;
                is_any_nameless |= owner.is_none();
            }
            Taken::Already(id) => writeln!(out, "Skipped {name}: it is game {id} already.")?,
        }
    }
    if read.len() > 1 {
        writeln!(out, "{} imported, {} here already.", counted(added, "game"), read.len() - added)?;
    }
    out.flush()?;
    if is_any_nameless {
        note("To name a guest's game, delete it and import it again with --player NAME.");
    }
    Ok(())
}
