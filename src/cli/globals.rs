//! The flags that every command takes, and the session that they open.

use std::path::PathBuf;

use super::error::CommandError;
use crate::config::{Config, find};
use crate::files;
use crate::games::Player;
use crate::session::Session;
use crate::store::History;

pub struct Globals {
    pub config: Option<PathBuf>,
    pub player: Option<Player>,
}

/// How much a command depends on the config file.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    /// All of it, so a faulty file stops the command.
    Rules,
    /// Only how things look. A faulty file is passed over with a note, unless `--config` named it.
    Looks,
    /// None of it. It is read only if `--config` named it, so that a wrong name is reported.
    Nothing,
}

impl Globals {
    pub fn config(&self, needs: Needs) -> Result<(Config, Option<String>), CommandError> {
        if needs == Needs::Nothing && self.config.is_none() {
            return Ok((Config::default(), None));
        }
        let found = find(self.config.as_deref());
        match (found.path.as_deref().map(Config::read).transpose(), needs) {
            (Ok(config), Needs::Rules) => Ok((config.unwrap_or_default(), found.note)),
            (Ok(config), _) => Ok((config.unwrap_or_default().looks_only(), None)),
            (Err(error), Needs::Looks) if self.config.is_none() => {
                Ok((Config::default(), Some(format!("The config file is not used: {error}."))))
            }
            (Err(error), _) => Err(CommandError::refused(error)),
        }
    }

    pub fn session(&self, needs: Needs, saving: bool) -> Result<Session, CommandError> {
        let (config, note) = self.config(needs)?;
        let session = Session::new(
            config,
            History::in_folder(files::data_folder()),
            self.player.clone(),
            saving,
        );
        note.into_iter().for_each(|note| session.profile.notes.add(note));
        session.profile.recover_rounds();
        Ok(session)
    }
}
