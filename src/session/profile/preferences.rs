//! What the player last chose on the title screen and in the options.

use super::record::Profile;
use crate::store::Preferences;

impl Profile {
    pub fn preferences(&self) -> Preferences {
        let found = self.read_or_default(|player| self.history.find_player(Some(player)));
        found.map(|(_, preferences)| preferences).unwrap_or_default()
    }

    pub fn prefer(&self, change: impl FnOnce(&mut Preferences)) {
        if self.saving {
            let mut preferences = self.preferences();
            change(&mut preferences);
            let player = self.player();
            self.notes.tolerate(
                player.and_then(|it| self.history.remember_preferences(&it, &preferences)),
            );
        }
    }
}
