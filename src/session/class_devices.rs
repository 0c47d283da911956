//! What a class's room keeps from one day to the next: its link, and the devices that it admitted.

use std::time::Duration;

use super::error::SessionError;
use super::profile::Profile;
use super::time::today;
use crate::class::ClassName;
use crate::games::Player;
use crate::store::{ClassLink, History, HistoryError};

/// A device is known by the token that it was last admitted with. If the history can't be read or
/// written, a device only has to be admitted again.
#[derive(Clone)]
pub struct ClassDevices {
    pub(super) profile: Profile,
    pub(super) class: ClassName,
}

impl ClassDevices {
    /// A copy that waits this long for another program's lock on the history.
    pub fn waiting(&self, patience: Duration) -> Self {
        Self { profile: self.profile.waiting(patience), class: self.class.clone() }
    }

    pub fn link(&self) -> Result<Option<ClassLink>, SessionError> {
        Ok(self.profile.history.class_link(&self.class)?)
    }

    /// A new PIN ends every device that came in with the old one.
    pub fn keep_link(&self, link: &ClassLink) -> Result<(), SessionError> {
        Ok(self.profile.writable()?.keep_class_link(&self.class, link, today())?)
    }

    pub fn owner(&self, token: &str) -> Option<Player> {
        self.profile.history.device_owner(&self.class, token, today()).unwrap_or_default()
    }

    /// The device, which came in with `pin`, has `token` from now on, in place of any `old` one.
    pub fn remember(&self, pin: &str, token: &str, old: Option<&str>, player: &Player) {
        self.change(|history| {
            history.remember_device(&self.class, pin, token, old, player, today())
        });
    }

    /// Follows a renaming in the room.
    pub fn pass(&self, token: &str, player: &Player) {
        self.change(|history| history.pass_device(token, player));
    }

    pub fn forget(&self, token: &str) {
        self.change(|history| history.forget_device(token));
    }

    pub fn forget_all_of(&self, player: &Player) {
        self.change(|history| history.forget_devices_of(player, &self.class));
    }

    fn change(&self, change: impl FnOnce(&History) -> Result<(), HistoryError>) {
        if let Ok(history) = self.profile.writable() {
            self.profile.notes.tolerate(change(history));
        }
    }
}
