//! Giving each browser the record of its own player, and no other.

use std::sync::Arc;

use super::class_devices::ClassDevices;
use super::error::SessionError;
use super::jobs::Jobs;
use super::parts::Session;
use super::profile::Profile;
use crate::class::{ClassName, Roster};
use crate::config::Config;
use crate::games::Player;

/// It stays with the host. All that a browser's screens are handed is a [`Profile`] from it.
#[derive(Clone)]
pub struct BrowserProfiles {
    session: Session,
    /// The host's rules and looks, without the name of their file.
    config: Arc<Config>,
    class: Option<ClassName>,
}

impl BrowserProfiles {
    /// `class` is the one whose names are offered to tap.
    pub fn new(session: &Session, class: Option<ClassName>) -> Self {
        let mut config = Config::clone(&session.profile.config);
        config.path = None;
        Self { session: session.clone(), config: config.into(), class }
    }

    /// The pupils, in a class's room. A class with nobody in it is refused.
    pub fn class_list(&self) -> Result<Option<Roster>, SessionError> {
        self.class.as_ref().map(|class| self.session.players.roster(Some(class))).transpose()
    }

    /// Only a class's room remembers its link and its devices.
    pub fn devices(&self) -> Option<ClassDevices> {
        Some(ClassDevices { profile: self.session.profile.clone(), class: self.class.clone()? })
    }

    /// The player whom `name` means, and whether they may have a record here already. If the
    /// history can't be read, they may.
    pub fn identify(&self, name: Player) -> (Player, bool) {
        let Ok(roster) = self.session.players.roster(None) else { return (name, true) };
        roster.find(&name).map_or((name, false), |known| (known.clone(), true))
    }

    pub fn profile_of(&self, player: Player) -> Profile {
        let Profile { history, saving, .. } = self.session.profile.waiting(Jobs::PATIENCE);
        let mut profile =
            Profile::new(Arc::clone(&self.config), history.for_browser(), Some(player), saving);
        profile.live_config.clone_from(&self.session.profile.live_config);
        profile
    }

    /// Files what is played on a browser's `profile` from now on under the name that the host has given.
    /// It is taken as it stands, since a former name could lead to the record of someone in the room.
    pub fn rename(profile: &Profile, name: Player) {
        profile.set_player(name);
    }
}
