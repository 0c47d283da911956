//! The commands that print or change past games.

use std::io::{self, Write};
use std::path::Path;

use super::args::HistoryFlags;
use super::error::CommandError;
use super::globals::{Globals, Needs};
use crate::engine::text::counted;
use crate::export::cells::Dialect;
use crate::export::games::{ListFormat, Listing};
use crate::export::{games, review, stats};
use crate::files::explain;
use crate::session::{GameRef, Session};
use crate::stderr::note;
use crate::store::{SavedRound, replay_file};

fn session(globals: &Globals) -> Result<Session, CommandError> {
    globals.session(Needs::Nothing, false)
}

pub(super) fn history(
    out: &mut impl Write,
    globals: &Globals,
    flags: &HistoryFlags,
) -> Result<(), CommandError> {
    let session = session(globals)?;
    if let Some(game) = &flags.delete {
        let listed = session.delete(game)?;
        let (id, player, result) = (listed.id, &listed.player, games::result(&listed));
        return Ok(writeln!(out, "Deleted game {id} ({}, {player}, {result}).", listed.game)?);
    }
    let format = match (flags.json, flags.csv) {
        (true, _) => ListFormat::Json,
        (_, true) => ListFormat::Csv(if flags.excel { Dialect::Excel } else { Dialect::Plain }),
        _ => ListFormat::Table,
    };
    let mut listing = Listing::new(out, format, flags.detail);
    let mut left_out = 0;
    for listed in session.games() {
        let listed = listed?;
        match flags.detail.then(|| session.load(&listed)).transpose() {
            Ok(past) => listing.add(&listed, past.as_ref().map(|past| past.replay.finished()))?,
            Err(why) => {
                note(format!("Game {} is left out: {why}.", listed.id));
                left_out += 1;
            }
        }
    }
    if !listing.finish()? && format == ListFormat::Table {
        note(match &globals.player {
            Some(player) => format!("No games have been saved under the name {player}."),
            None => "No games have been saved yet.".into(),
        });
    }
    match left_out {
        0 => Ok(()),
        _ => Err(CommandError::Failed(format!("{} could not be read", counted(left_out, "game")))),
    }
}

pub(super) fn stats(
    out: &mut impl Write,
    globals: &Globals,
    game: Option<&GameRef>,
    json: bool,
) -> Result<(), CommandError> {
    let session = session(globals)?;
    let statistics = match (game, game.and_then(GameRef::as_kind)) {
        (_, Some(kind)) => session.statistics_of(kind)?,
        (Some(game), None) => session.statistics_like(&session.listed(game)?)?,
        (None, None) => session.statistics(None)?,
    };
    session.take_notes().iter().for_each(note);
    let is_empty = statistics.sets.is_empty() && statistics.known.tallies.overall.asked == 0;
    if is_empty && globals.player.is_none() && !json {
        note("For another player's statistics, add --player NAME.");
    }
    if json {
        return Ok(writeln!(out, "{:#}", stats::json(&statistics))?);
    }
    Ok(write!(out, "{}", stats::text(&statistics).map_err(io::Error::other)?)?)
}

/// Says whose game a file holds, and of when.
pub(super) fn introduce(game: &GameRef, past: &SavedRound) {
    if let GameRef::File(_) = game {
        note(format!("Played by {} on {}.", past.player, games::when(&past.played_at)));
    }
}

pub(super) fn review(
    out: &mut impl Write,
    globals: &Globals,
    game: &GameRef,
) -> Result<(), CommandError> {
    let past = session(globals)?.find(game)?;
    introduce(game, &past);
    let round = past.replay.finished();
    Ok(writeln!(out, "{}\n\n{}", round.closing().join("\n"), review::text(round))?)
}

pub(super) fn export(globals: &Globals, game: &GameRef, path: &Path) -> Result<(), CommandError> {
    let past = session(globals)?.find(game)?;
    let name = path.display();
    replay_file::write(path, &past)
        .map_err(|why| CommandError::Failed(format!("can't write {name}: {}", explain(&why))))?;
    note(format!("Wrote {name}. `reckon replay` plays it on any machine."));
    Ok(())
}
