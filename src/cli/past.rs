//! The commands that print or change past games.

use std::io::{self, Write};
use std::path::Path;

use super::args::HistoryFlags;
use super::{Failure, Globals, Needs};
use crate::game::text::counted;
use crate::history::replay_file;
use crate::launch::{Arcade, GameRef};
use crate::report::games::{self, Format, Listing};
use crate::report::{self, lines, review, stats};

fn arcade(globals: &Globals) -> Result<Arcade, Failure> {
    globals.arcade(Needs::Nothing, false)
}

pub(super) fn history(
    out: &mut impl Write,
    globals: &Globals,
    flags: &HistoryFlags,
) -> Result<(), Failure> {
    let arcade = arcade(globals)?;
    if let Some(game) = &flags.delete {
        let entry = arcade.delete(game)?;
        let (id, player, result) = (entry.id, &entry.player, games::result(&entry));
        return Ok(writeln!(out, "Deleted game {id} ({}, {player}, {result}).", entry.game)?);
    }
    let format = match (flags.json, flags.csv) {
        (true, _) => Format::Json,
        (_, true) => Format::Csv,
        _ => Format::Table,
    };
    let mut listing = Listing::new(out, format, flags.detail);
    let mut left_out = 0;
    for entry in arcade.games() {
        let entry = entry?;
        match flags.detail.then(|| arcade.load(&entry)).transpose() {
            Ok(past) => listing.add(&entry, past.as_ref().map(|past| past.replay.finished()))?,
            Err(why) => {
                report::note(&format!("Game {} is left out: {why}.", entry.id));
                left_out += 1;
            }
        }
    }
    if !listing.finish()? && format == Format::Table {
        report::note("No games have been saved yet.");
    }
    match left_out {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{} could not be read", counted(left_out, "game")))),
    }
}

pub(super) fn stats(
    out: &mut impl Write,
    globals: &Globals,
    game: Option<&GameRef>,
    json: bool,
) -> Result<(), Failure> {
    let arcade = arcade(globals)?;
    let entry = game.map(|game| arcade.entry(game)).transpose()?;
    let statistics =
        entry.map_or_else(|| arcade.statistics(None), |entry| arcade.statistics_like(&entry))?;
    if statistics.sets.is_empty() && globals.player.is_none() && !json {
        report::note("For another player's statistics, add --player NAME.");
    }
    if json {
        return Ok(writeln!(out, "{:#}", stats::json(&statistics))?);
    }
    Ok(write!(out, "{}", stats::text(&statistics).map_err(io::Error::other)?)?)
}

pub(super) fn review(
    out: &mut impl Write,
    globals: &Globals,
    game: &GameRef,
) -> Result<(), Failure> {
    let past = arcade(globals)?.find(game)?;
    let engine = past.replay.finished();
    Ok(writeln!(out, "{}\n\n{}", lines::ending(engine).join("\n"), review::text(engine))?)
}

pub(super) fn export(globals: &Globals, game: &GameRef, path: &Path) -> Result<(), Failure> {
    let past = arcade(globals)?.find(game)?;
    let name = path.display();
    replay_file::write(path, &past)
        .map_err(|why| Failure::Failed(format!("can't write {name}: {why}")))?;
    report::note(&format!("Wrote {name}. `reckon replay` plays it on any machine."));
    Ok(())
}
