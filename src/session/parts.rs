//! Everything that one run of the program can reach, in parts that can be handed out separately.

use std::path::PathBuf;
use std::time::Duration;

use super::archive::Archive;
use super::error::SessionError;
use super::plan::Plan;
use super::players::PlayerList;
use super::profile::Profile;
use super::request::Request;
use crate::config::{Config, LiveConfig};
use crate::games::Player;
use crate::store::History;

#[derive(Clone)]
pub struct Session {
    pub profile: Profile,
    pub archive: Archive,
    pub players: PlayerList,
}

impl Session {
    /// `named` is the player that `--player` gave. Unless `saving`, the history is only read.
    pub fn new(config: Config, history: History, named: Option<Player>, saving: bool) -> Self {
        let profile = Profile::new(config.into(), history, named, saving);
        Self {
            archive: Archive { profile: profile.clone(), folder: ".".into() },
            players: PlayerList(profile.clone()),
            profile,
        }
    }

    /// The same, but the screens follow the config file as it changes. `named` is from `--config`.
    pub fn following_config(mut self, named: Option<PathBuf>) -> Self {
        let live = LiveConfig::new(named, self.profile.config.clone());
        self.profile.live_config = Some(live);
        self.archive.profile = self.profile.clone();
        self
    }

    /// A copy that waits this long for another program's lock on the history.
    pub fn waiting(&self, patience: Duration) -> Self {
        let profile = self.profile.waiting(patience);
        Self {
            archive: Archive { profile: profile.clone(), ..self.archive.clone() },
            players: PlayerList(profile.clone()),
            profile,
        }
    }

    /// As [`Plan::new`], for a request that may name anyone's past game, or a file.
    pub fn plan(&self, request: &Request) -> Result<Plan, SessionError> {
        request.check()?;
        if let Some(game) = &request.ghost {
            let saved = self.archive.find_sprint(game)?;
            return Plan::against(&saved.replay, &saved.player);
        }
        if let Some(game) = &request.practise {
            return Plan::practice(self.archive.find_sprint(game)?.replay.finished());
        }
        self.profile.plan(request)
    }
}
