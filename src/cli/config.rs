//! `reckon config`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::args::ConfigCommand;
use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use crate::config::TEMPLATE;
use crate::engine::text::printable;
use crate::session::Profile;
use crate::stderr::note;
use crate::store::History;
use crate::{config, files};

pub(super) fn run(
    out: &mut impl Write,
    globals: &Globals,
    command: ConfigCommand,
) -> Result<(), CommandError> {
    match command {
        ConfigCommand::Path => path(out, globals),
        ConfigCommand::Show => show(out, globals),
        ConfigCommand::Init => init(out, globals),
    }
}

fn shown(path: &Path) -> String {
    printable(&std::path::absolute(path).unwrap_or_else(|_| path.into()).to_string_lossy())
}

fn user_file() -> Result<PathBuf, CommandError> {
    config::user_file()
        .ok_or_else(|| CommandError::Failed("there is no home folder to keep settings in".into()))
}

/// Doesn't read the file, so that a faulty one can be found and mended.
fn path(out: &mut impl Write, globals: &Globals) -> Result<(), CommandError> {
    let found = config::find(globals.config.as_deref());
    if let Some(line) = &found.note {
        note(line);
    }
    let path = found.path.map_or_else(user_file, Ok)?;
    if !path.exists() {
        note("There is no file here yet. `reckon config init` writes one.");
    }
    Ok(writeln!(out, "{}", shown(&path))?)
}

fn show(out: &mut impl Write, globals: &Globals) -> Result<(), CommandError> {
    let (config, warning) = globals.config(ConfigUse::Everything)?;
    if let Some(line) = warning {
        note(line);
    }
    let source = config
        .path
        .as_deref()
        .map_or("the built-in defaults; there is no config file".into(), shown);
    writeln!(out, "# From {source}")?;
    let (text, history) = (config.to_toml(), History::in_folder(files::data_folder()));
    let profile = Profile::new(config.into(), history, globals.player.clone(), true);
    let lines = profile.options_unlike_the_file();
    if !lines.is_empty() {
        let player = profile.known_player().unwrap_or_default();
        writeln!(out, "#\n# On the title screen, {player} has options that differ from it:")?;
    }
    for line in lines {
        writeln!(out, "#   {}", printable(&line))?;
    }
    Ok(write!(out, "\n{text}")?)
}

/// Writes to the file that `--config` names, or else to the user's own.
fn init(out: &mut impl Write, globals: &Globals) -> Result<(), CommandError> {
    let path = globals.config.clone().map_or_else(user_file, Ok)?;
    let failed = |why: String| CommandError::Failed(format!("can't write {}: {why}", shown(&path)));
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|why| failed(files::explain(&why)))?;
    }
    File::create_new(&path).and_then(|file| files::fill(file, &path, TEMPLATE)).map_err(|why| {
        let exists = why.kind() == ErrorKind::AlreadyExists;
        failed(if exists {
            "it already exists, and has been left as it is".into()
        } else {
            files::explain(&why)
        })
    })?;
    writeln!(out, "Wrote {}", shown(&path))?;
    if let Some(hiding) =
        config::find(globals.config.as_deref()).path.filter(|found| shown(found) != shown(&path))
    {
        note(format!(
            "Warning: in this folder, {} is used instead and hides it.",
            hiding.display()
        ));
    }
    Ok(())
}
