//! The commands that look back on past games: statistics, a review and a replay file.

use std::io::{self, Write};
use std::path::Path;

use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use crate::export::{games, review, stats};
use crate::files::explain;
use crate::session::{GameRef, Session};
use crate::stderr::{note, note_all};
use crate::store::{SavedRound, replay_file};

fn session(globals: &Globals) -> Result<Session, CommandError> {
    globals.session(ConfigUse::Nothing, false)
}

pub(super) fn stats(
    out: &mut impl Write,
    globals: &Globals,
    game: Option<&GameRef>,
    json: bool,
) -> Result<(), CommandError> {
    let Session { profile, archive, .. } = session(globals)?;
    let statistics = match (game, game.and_then(GameRef::as_kind)) {
        (_, Some(kind)) => profile.statistics_of(kind)?,
        (Some(game), None) => archive.statistics_like(&archive.listed(game)?)?,
        (None, None) => profile.statistics(None)?,
    };
    note_all(profile.notes.take());
    let is_empty = statistics.sets.is_empty() && statistics.person.model.answers() == 0;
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
    let past = session(globals)?.archive.find(game)?;
    introduce(game, &past);
    let round = past.replay.finished();
    Ok(writeln!(out, "{}\n\n{}", round.closing().join("\n"), review::text(round))?)
}

pub(super) fn export(globals: &Globals, game: &GameRef, path: &Path) -> Result<(), CommandError> {
    let past = session(globals)?.archive.find(game)?;
    let name = path.display();
    replay_file::write(path, &past)
        .map_err(|why| CommandError::Failed(format!("can't write {name}: {}", explain(&why))))?;
    note(format!("Wrote {name}. `reckon replay` plays it on any machine."));
    Ok(())
}
