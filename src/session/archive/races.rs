//! What a room needs from the history.

use std::path::PathBuf;

use super::games::Archive;
use crate::class::Roster;
use crate::files::data_folder;

impl Archive {
    /// Where a guest keeps the tokens for their seats, unless nothing is to be saved.
    pub fn seat_token_folder(&self) -> Option<PathBuf> {
        data_folder().filter(|_| self.profile.saving).map(|data| data.join("seats"))
    }

    /// The players whom a guest's name may match. A failure is only noted.
    pub fn roster(&self) -> Roster {
        self.profile.notes.tolerate(self.profile.history.roster())
    }
}
