//! `reckon history`.

use std::io::{self, Write};

use itertools::Itertools;

use super::args::HistoryFlags;
use super::error::{CommandError, tell_done};
use super::globals::{ConfigUse, Globals};
use crate::engine::text::counted;
use crate::export::csv::CsvWriter;
use crate::export::games;
use crate::export::history::{self, FirstTries};
use crate::export::rows::{JsonWriter, RowWriter};
use crate::export::workbook::WorkbookWriter;
use crate::games::review::Detail;
use crate::session::Archive;
use crate::stderr::note;
use crate::store::HistoryRow;

/// How many games are replayed at a time, with the cores sharing them.
const BATCH: usize = 100;

pub(super) fn run(
    out: &mut impl Write,
    globals: &Globals,
    flags: &HistoryFlags,
) -> Result<(), CommandError> {
    let archive = globals.session(ConfigUse::Nothing, false)?.archive;
    if let Some(game) = &flags.delete {
        let game = archive.delete(game).map_err(CommandError::nothing_changed)?;
        let (id, player, result) = (game.id, &game.player, games::result(&game));
        return tell_done(out, &format!("Deleted game {id} ({}, {player}, {result}).", game.game));
    }
    if flags.mend {
        return tell_done(out, &archive.mend().map_err(CommandError::nothing_changed)?);
    }
    let columns = history::columns(flags.detail);
    let unread = if let Some(path) = &flags.xlsx {
        let unread = export(WorkbookWriter::new(path, "History", &columns)?, &archive, flags)?;
        note(format!("Wrote {}.", path.display()));
        unread
    } else if flags.csv {
        export(CsvWriter::new(out, &columns), &archive, flags)?
    } else if flags.json {
        export(JsonWriter::new(out, &columns), &archive, flags)?
    } else {
        print_table(out, &archive, globals, flags)?
    };
    match unread {
        0 => Ok(()),
        _ => Err(CommandError::Failed(format!("{} could not be read", counted(unread, "game")))),
    }
}

/// Returns how many games could not be read.
fn export(
    mut writer: impl RowWriter,
    archive: &Archive,
    flags: &HistoryFlags,
) -> Result<usize, CommandError> {
    let unread = for_each_game(archive, flags.detail, |game, questions| {
        if flags.detail {
            let counts = Some(FirstTries::of_questions(questions));
            for question in questions {
                writer.add(&history::row(game, Some(question), counts))?;
            }
            return Ok(());
        }
        let counts = FirstTries::of_summary(game).or_else(|| {
            Some(FirstTries::of_questions(&archive.load(game).ok()?.replay.finished().details()))
        });
        writer.add(&history::row(game, None, counts))
    })?;
    writer.finish()?;
    Ok(unread)
}

/// Returns how many games could not be read.
fn print_table(
    out: &mut impl Write,
    archive: &Archive,
    globals: &Globals,
    flags: &HistoryFlags,
) -> Result<usize, CommandError> {
    let mut is_empty = true;
    let unread = for_each_game(archive, flags.detail, |game, questions| {
        if std::mem::take(&mut is_empty) {
            writeln!(out, "{}", games::table_header())?;
        }
        write!(out, "{}", games::table_lines(game, questions))
    })?;
    out.flush()?;
    if is_empty && unread == 0 {
        note(match &globals.player {
            Some(player) => format!("No games have been saved under the name {player}."),
            None => "No games have been saved yet.".into(),
        });
    }
    Ok(unread)
}

/// Hands `write` each game, with its questions if they are wanted. A game whose questions can't be
/// read is named and left out. Returns how many were.
fn for_each_game(
    archive: &Archive,
    with_questions: bool,
    mut write: impl FnMut(&HistoryRow, &[Detail]) -> io::Result<()>,
) -> Result<usize, CommandError> {
    let mut unread = 0;
    for batch in &archive.games().chunks(BATCH) {
        let games: Vec<_> = batch.try_collect()?;
        if !with_questions {
            for game in &games {
                write(game, &[])?;
            }
            continue;
        }
        for (game, questions) in games.iter().zip(archive.questions_of(&games)?) {
            match questions {
                Ok(questions) => write(game, &questions)?,
                Err(why) => {
                    note(format!("Game {} is left out: {why}.", game.id));
                    unread += 1;
                }
            }
        }
    }
    Ok(unread)
}
