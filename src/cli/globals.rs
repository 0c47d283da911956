//! The flags that every command takes, and the session that they open.

use std::path::PathBuf;

use super::error::CommandError;
use crate::config::{Config, find};
use crate::files;
use crate::games::Player;
use crate::session::Session;
use crate::stderr::show_progress;
use crate::store::History;

pub struct Globals {
    pub config: Option<PathBuf>,
    pub player: Option<Player>,
}

/// How much a command depends on the config file.
#[derive(Clone, Copy, PartialEq)]
pub enum ConfigUse {
    /// All of it, so a faulty file stops the command.
    Everything,
    /// Only how things look. A faulty file is passed over with a note, unless `--config` named it.
    Appearance,
    /// None of it. It is read only if `--config` named it, so that a wrong name is reported.
    Nothing,
}

impl Globals {
    pub fn config(&self, config_use: ConfigUse) -> Result<(Config, Option<String>), CommandError> {
        if config_use == ConfigUse::Nothing && self.config.is_none() {
            return Ok((Config::default().appearance_only(), None));
        }
        let found = find(self.config.as_deref());
        match (found.path.as_deref().map(Config::read).transpose(), config_use) {
            (Ok(config), ConfigUse::Everything) => Ok((config.unwrap_or_default(), found.note)),
            (Ok(config), _) => Ok((config.unwrap_or_default().appearance_only(), None)),
            (Err(error), ConfigUse::Appearance) if self.config.is_none() => {
                let note = format!("The config file is not used: {error}.");
                Ok((Config::default().appearance_only(), Some(note)))
            }
            (Err(error), _) => Err(CommandError::refused(error)),
        }
    }

    pub fn session(&self, config_use: ConfigUse, saving: bool) -> Result<Session, CommandError> {
        let (config, note) = self.config(config_use)?;
        let session = Session::new(
            config,
            History::in_folder(files::data_folder()),
            self.player.clone(),
            saving,
        )
        .following_config(self.config.clone());
        if let Some(note) = note {
            session.profile.notes.add(note);
        }
        // A command that needs no config file has no screen of its own to show this on.
        if config_use == ConfigUse::Nothing {
            session.profile.notes.watch_rebuilding(show_progress);
        }
        session.profile.recover_rounds();
        Ok(session)
    }
}
