//! `reckon hand-in` and `reckon import`.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use walkdir::WalkDir;

use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use crate::class::{Roster, Since};
use crate::engine::text::{counted, printable};
use crate::export::games::when;
use crate::session::{ImportedFile, ImportedRound, SAVE_PATIENCE};
use crate::stderr::note;
use crate::store::{ImportResult, RoundInfo};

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
    session.profile.notes.take().iter().for_each(note);
    Ok(writeln!(out, "{}", printable(&done))?)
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
