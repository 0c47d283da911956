//! `reckon hand-in` and `reckon import`.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use walkdir::WalkDir;

use super::error::{CommandError, tell_done};
use super::globals::{ConfigUse, Globals};
use crate::class::{Roster, Since};
use crate::engine::text::{counted, printable};
use crate::export::games::when;
use crate::session::{ImportedFile, ImportedRound, SAVE_PATIENCE};
use crate::stderr::note_all;

const MAX_FILES: usize = 10_000;

#[derive(Debug, Args)]
pub struct HandInFlags {
    /// A date such as 2026-12-01, or a span such as 7d
    #[arg(long, value_name = "WHEN", default_value = "2w")]
    since: Since,
    /// Write this file, and not one named after you in the current folder
    file: Option<PathBuf>,
}

pub(super) fn hand_in(
    out: &mut impl Write,
    globals: &Globals,
    flags: &HandInFlags,
) -> Result<(), CommandError> {
    let session = globals.session(ConfigUse::Nothing, false)?;
    let done = session.archive.hand_in_since(flags.since, flags.file.as_deref())?;
    note_all(session.profile.notes.take());
    tell_done(out, &printable(&done))
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Hidden files are passed over, such as the `._` twins that macOS leaves on a memory stick.
fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The `.json` files in `folder` and the folders beneath it.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_shown = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name());
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    entries.filter_entry(is_shown).filter_map(|entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| {
            path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
        }),
        // Reading it will fail again, and say why.
        Err(error) => error.path().map(Path::to_owned),
    })
}

/// The files that one argument stands for. Windows leaves a pattern such as `*.json` to the program.
fn files_named(argument: &Path) -> Result<Vec<PathBuf>, String> {
    let pattern = argument.to_str().filter(|text| text.contains(['*', '?']) && !argument.exists());
    let matches = match pattern {
        None => vec![argument.to_owned()],
        Some(pattern) => {
            // Brackets are far likelier to be part of a folder's name than of a pattern.
            let found = glob::glob(&pattern.replace('[', "[[]")).map_err(|why| why.msg)?;
            // glob's own option for passing over hidden files panics on a name that isn't UTF-8.
            let is_shown = |path: &PathBuf| {
                path.iter().all(|part| !is_hidden(part) || argument.iter().contains(part))
            };
            found.flatten().filter(is_shown).take(MAX_FILES + 1).collect()
        }
    };
    let expand = |path: PathBuf| match path.is_dir() {
        true => files_in(&path).take(MAX_FILES + 1).collect(),
        false => vec![path],
    };
    match matches.into_iter().flat_map(expand).take(MAX_FILES + 1).collect_vec() {
        files if !files.is_empty() => Ok(files),
        _ if pattern.is_some() => Err("no file matches it".into()),
        _ => Err("it has no .json files in it".into()),
    }
}

pub(super) fn import(
    out: &mut impl Write,
    globals: &Globals,
    arguments: &[PathBuf],
) -> Result<(), CommandError> {
    let (mut paths, mut refusals) = (Vec::new(), Vec::new());
    for argument in arguments {
        match files_named(argument) {
            Ok(files) => paths.extend(files),
            Err(why) => refusals.push(format!("Can't import {}: {why}.", shown(argument))),
        }
        if paths.len() > MAX_FILES {
            return Err(CommandError::Refused(format!("import up to {MAX_FILES} files at a time")));
        }
    }
    let session = globals.session(ConfigUse::Nothing, true)?.waiting(SAVE_PATIENCE);
    let roster = session.players.roster(None).map_err(CommandError::nothing_changed)?;
    let files = session.archive.import(&paths).map_err(CommandError::nothing_changed)?;
    for (path, file) in paths.iter().zip(&files).filter(|(_, file)| file.refused > 0) {
        let part = match file.rounds.len() {
            0 => String::new(),
            _ => format!("{} of ", counted(file.refused, "round")),
        };
        let why = printable(&file.causes.join("; "));
        refusals.push(format!("Can't import {part}{}: {why}.", shown(path)));
    }
    // A reader who has gone must not hide that a file was refused.
    let lines = account(&paths, &files);
    let told = if lines.is_empty() { Ok(()) } else { tell_done(out, &lines.join("\n")) };
    note_all(likely_misspellings(&files, &roster));
    note_all(&refusals);
    match (counted(refusals.len(), "file"), lines.is_empty()) {
        _ if refusals.is_empty() => told,
        (files, true) => Err(CommandError::Refused(format!("{files} could not be imported"))),
        (files, false) => {
            Err(CommandError::Refused(format!("{files} could not be imported; the rest is in")))
        }
    }
}

/// `Mia R`, or `Mia R (played as Mia)`.
fn whose(ImportedRound { filed, played_as, .. }: &ImportedRound) -> String {
    match played_as.as_ref().filter(|name| **name != filed.player) {
        Some(name) => format!("{} (played as {name})", filed.player),
        None => filed.player.to_string(),
    }
}

/// How many of `rounds` are new, and `3 here already` or `2 moved from Ada, 1 here already`.
fn counts<'a>(rounds: impl Iterator<Item = &'a ImportedRound>) -> (usize, String) {
    let (mut added, mut here, mut moved) = (0, 0, Vec::new());
    for round in rounds {
        match &round.moved_from {
            Some(holder) => moved.push(holder),
            None if round.filed.is_added => added += 1,
            None => here += 1,
        }
    }
    match moved.first() {
        Some(holder) => {
            (added, format!("{} moved from {holder}, {here} here already", moved.len()))
        }
        None => (added, format!("{here} here already")),
    }
}

/// A line for each file of which something was taken, and a total if there are several.
fn account(paths: &[PathBuf], files: &[ImportedFile]) -> Vec<String> {
    let mut lines = Vec::new();
    for (path, ImportedFile { rounds, .. }) in paths.iter().zip(files) {
        let name = shown(path);
        lines.push(match &rounds[..] {
            [] => continue,
            [ImportedRound { filed, moved_from: Some(holder), .. }] => {
                format!(
                    "Moved {name}, which is game {}, from {holder} to {}.",
                    filed.id, filed.player
                )
            }
            [round @ ImportedRound { filed, description, .. }] if filed.is_added => {
                let (player, time) = (whose(round), when(&round.played_at));
                format!("Imported {name} as game {}: {player}, {time}, {description}.", filed.id)
            }
            [ImportedRound { filed, .. }] => {
                format!("Skipped {name}: it is game {} already.", filed.id)
            }
            _ => {
                let players = rounds.iter().map(whose).unique().join(", ");
                let (added, rest) = counts(rounds.iter());
                format!("Imported {name}: {players}, {}, {rest}.", counted(added, "new game"))
            }
        });
    }
    if lines.len() > 1 {
        let (added, rest) = counts(files.iter().flat_map(|file| &file.rounds));
        lines.push(format!("{} imported, {rest}.", counted(added, "game")));
    }
    lines
}

/// A note for each new player whose name is like one that `roster` had before.
fn likely_misspellings<'a>(
    files: &'a [ImportedFile],
    roster: &'a Roster,
) -> impl Iterator<Item = String> + 'a {
    let added = files.iter().flat_map(|file| &file.rounds).filter(|round| !round.filed.was_here);
    let players = added.map(|round| &round.filed.player).unique_by(|player| player.key());
    players.filter(|player| roster.member(player).is_none()).filter_map(|new| {
        let known = *roster.suggest(new).first()?;
        Some(format!(
            "{new} is new here. If that is {known}: reckon players merge \"{new}\" \"{known}\""
        ))
    })
}
