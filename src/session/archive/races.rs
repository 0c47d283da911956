//! What a room needs from the history.

use std::path::PathBuf;

use super::games::Archive;
use crate::class::Roster;
use crate::files::data_folder;
use crate::games::Player;
use crate::session::profile::Profile;

impl Archive {
    /// Where a guest keeps the tokens for their seats, unless nothing is to be saved.
    pub fn seat_token_folder(&self) -> Option<PathBuf> {
        if self.profile.saving { Some(data_folder()?.join("seats")) } else { None }
    }

    /// The record of a player at this computer, who may not be the one that was chosen last.
    pub fn profile_of(&self, player: Player) -> Profile {
        self.profile.of_player(player)
    }

    /// The players whom a guest's name may match. A failure is only noted.
    pub fn roster(&self) -> Roster {
        self.profile.notes.tolerate(self.profile.history.roster())
    }
}
