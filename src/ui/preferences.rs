//! What the player has chosen on the title screen and in the options.

use super::abilities::Abilities;
use super::theme::Theme;
use crate::config::{ThemeName, Ui};
use crate::games::GameKind;
use crate::session::{Jobs, Later, Profile};
use crate::store::{Format, Preferences};

/// Stands for today's daily where a seed is typed.
pub const DAILY: &str = "daily";

pub struct PlayerPreferences {
    /// The seed typed for the next round, or [`DAILY`]. It is not stored.
    pub seed: Option<String>,
    stored: Preferences,
    /// What the history holds, while that is on its way.
    arriving: Option<Later<Preferences>>,
    abilities: Abilities,
}

impl PlayerPreferences {
    pub fn new(jobs: &Jobs, abilities: Abilities) -> Self {
        let arriving = Some(jobs.run(Profile::preferences));
        Self { seed: None, stored: Preferences::default(), arriving, abilities }
    }

    /// Sends for the current player's preferences.
    pub fn reload(&mut self, jobs: &Jobs) {
        self.arriving = Some(jobs.run(Profile::preferences));
    }

    pub fn is_loading(&self) -> bool {
        self.arriving.is_some()
    }

    /// Takes in the stored preferences if they have arrived, and says if they had.
    pub(super) fn take_arrived(&mut self) -> bool {
        let Some(arrived) = self.arriving.as_ref().and_then(|preferences| preferences.get()) else {
            return false;
        };
        (self.stored, self.arriving) = (arrived.clone(), None);
        true
    }

    pub(super) fn change(
        &mut self,
        jobs: &mut Jobs,
        change: impl Fn(&mut Preferences) + Send + 'static,
    ) {
        change(&mut self.stored);
        jobs.store(move |profile| profile.prefer(change));
        // What is on its way was read before this change, and would undo it.
        if self.is_loading() {
            self.reload(jobs);
        }
    }

    pub fn format(&self, game: GameKind) -> Format {
        self.stored.format(game)
    }

    /// The preset that they train for.
    pub fn goal(&self) -> Option<&str> {
        self.stored.goal.as_deref()
    }

    /// A theme picked on screen holds until the config file names another.
    pub fn theme_name(&self, ui: &Ui) -> ThemeName {
        let chosen = self.stored.theme.as_ref().filter(|theme| theme.instead_of == ui.theme.name());
        chosen.and_then(|theme| ThemeName::named(&theme.name)).unwrap_or(ui.theme)
    }

    pub(super) fn theme(&self, ui: &Ui) -> Theme {
        Theme::new(self.theme_name(ui), ui, self.abilities)
    }
}
