//! What the player last chose on the title screen and in the options.

use super::record::Profile;
use crate::store::Choice;

impl Profile {
    pub fn choice(&self) -> Choice {
        let found = self.read_or_default(|player| self.history.find_player(Some(player)));
        found.map(|(_, choice)| choice).unwrap_or_default()
    }

    pub fn choose(&self, change: impl FnOnce(&mut Choice)) {
        if self.saving {
            let mut choice = self.choice();
            change(&mut choice);
            let player = self.player();
            self.notes.tolerate(player.and_then(|it| self.history.remember_choice(&it, &choice)));
        }
    }
}
