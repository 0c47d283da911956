//! `reckon hand-in` and `reckon import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::error::CommandError;
use super::globals::{Globals, Needs};
use crate::class::Roster;
use crate::engine::text::{counted, printable};
use crate::export::games::when;
use crate::session::{ImportedFile, ImportedRound, SAVE_PATIENCE};
use crate::stderr::note;
use crate::store::{ImportResult, RoundInfo};

const MAX_FILES: usize = 10_000;

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub(super) fn import(
    out: &mut impl Write,
    globals: &Globals,
    arguments: &[PathBuf],
) -> Result<(), CommandError> {
    let (paths, mut refusals) = (arguments.to_vec(), Vec::new());
    if paths.len() > MAX_FILES {
        return Err(CommandError::Refused(format!("import up to {MAX_FILES} files at a time")));
    }
    let session = globals.session(Needs::Nothing, true)?.waiting(SAVE_PATIENCE);
    let roster = session.players.roster(None)?;
    let files = session.archive.import(&paths)?;
    for (path, file) in paths.iter().zip(&files).filter(|(_, file)| !file.refusals.is_empty()) {
        let part = match file.rounds.len() {
            0 => String::new(),
            _ => format!("{} of ", counted(file.refusals.len(), "round")),
        };
        let why = printable(&file.refusals.iter().unique().take(3).join("; "));
        refusals.push(format!("Can't import {part}{}: {why}.", shown(path)));
    }
    // A reader who has gone must not hide that a file was refused.
    let reported = report(out, &paths, &files);
    likely_misspellings(&files, &roster).chain(refusals.clone()).for_each(note);
    match counted(refusals.len(), "file") {
        _ if refusals.is_empty() => Ok(reported?),
        files => Err(CommandError::Refused(format!("{files} could not be imported"))),
    }
}

fn is_added(round: &&ImportedRound) -> bool {
    matches!(round.result, ImportResult::Added(_))
}

/// `Mia R`, or `Mia R (played as Mia)`.
fn whose(RoundInfo { player, played_as, .. }: &RoundInfo) -> String {
    match played_as.as_ref().filter(|name| *name != player) {
        Some(name) => format!("{player} (played as {name})"),
        None => player.to_string(),
    }
}

fn report(out: &mut impl Write, paths: &[PathBuf], files: &[ImportedFile]) -> io::Result<()> {
    for (path, ImportedFile { rounds, .. }) in paths.iter().zip(files) {
        let name = shown(path);
        match &rounds[..] {
            [] => {}
            [ImportedRound { result: ImportResult::Added(id), info, description }] => {
                let (player, time) = (whose(info), when(&info.played_at));
                writeln!(out, "Imported {name} as game {id}: {player}, {time}, {description}.")?;
            }
            [ImportedRound { result: ImportResult::Already(id), .. }] => {
                writeln!(out, "Skipped {name}: it is game {id} already.")?;
            }
            _ => {
                let players = rounds.iter().map(|round| whose(&round.info)).unique().join(", ");
                let added = rounds.iter().filter(is_added).count();
                let (games, here) = (counted(added, "new game"), rounds.len() - added);
                writeln!(out, "Imported {name}: {players}, {games}, {here} here already.")?;
            }
        }
    }
    if files.iter().filter(|file| !file.rounds.is_empty()).count() > 1 {
        let rounds = files.iter().flat_map(|file| &file.rounds);
        let added = rounds.clone().filter(is_added).count();
        writeln!(
            out,
            "{} imported, {} here already.",
            counted(added, "game"),
            rounds.count() - added
        )?;
    }
    out.flush()
}

/// A note for each new player whose name is like one that `roster` had before.
fn likely_misspellings<'a>(
    files: &'a [ImportedFile],
    roster: &'a Roster,
) -> impl Iterator<Item = String> + 'a {
    let added = files.iter().flat_map(|file| &file.rounds).filter(is_added);
    let players = added.map(|round| &round.info.player).unique_by(|player| player.key());
    players.filter(|player| roster.member(player).is_none()).filter_map(|new| {
        let known = *roster.suggest(new).first()?;
        Some(format!(
            "{new} is new here. If that is {known}: reckon players merge \"{new}\" \"{known}\""
        ))
    })
}
