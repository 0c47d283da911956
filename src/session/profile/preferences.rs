//! What the player last chose on the title screen and in the options.

use super::record::Profile;
use crate::session::options::{PlayerOptions, follow_file, header};
use crate::store::{OptionsOf, OwnOption, Preferences};

impl Profile {
    pub fn preferences(&self) -> Preferences {
        let found = self.read_or_default(|player| self.history.find_player(Some(player)));
        found.map(|(_, preferences)| preferences).unwrap_or_default()
    }

    pub fn prefer(&self, change: impl FnOnce(&mut Preferences)) {
        if self.saving {
            let mut preferences = self.preferences();
            change(&mut preferences);
            let stored = self.player().map(|player| [(player, preferences)]);
            self.notes.tolerate(stored.and_then(|it| self.history.remember_preferences(&it)));
        }
    }

    /// Each of the player's options that is in force and is not as the config file has it.
    pub fn options_unlike_the_file(&self) -> Vec<String> {
        self.upgrade_options();
        let mut preferences = self.preferences();
        follow_file(&mut preferences, &self.config);
        let mut lines = Vec::new();
        let options = PlayerOptions { file: &self.config, preferences: &preferences };
        for OwnOption { of, preset, name, value, instead_of, .. } in options.holding() {
            if let Some(in_file) = instead_of.as_ref().filter(|&in_file| in_file != value) {
                let table = header(*of, preset.as_deref()).join(".");
                let game = match of {
                    OptionsOf::Game(game) if preset.is_some() => {
                        format!(", in {}", game.about().title)
                    }
                    _ => String::new(),
                };
                lines.push(format!("[{table}] {name} = {value}, not {in_file}{game}"));
            }
        }
        lines.sort();
        lines
    }

    /// Notes the config file's values beside everyone's options from earlier releases, so that from
    /// now on a change to the file wins over them.
    pub fn upgrade_options(&self) {
        if !self.saving || self.config.is_partial || self.history.is_for_browser() {
            return;
        }
        let mut everyone = self.notes.tolerate(self.history.preferences_of_earlier_releases());
        for (_, preferences) in &mut everyone {
            follow_file(preferences, &self.config);
        }
        if !everyone.is_empty() {
            self.notes.tolerate(self.history.remember_preferences(&everyone));
        }
    }
}
