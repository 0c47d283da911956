//! What the player has chosen on the title screen and in the options.

use std::sync::Arc;

use crate::config::Config;
use crate::session::{Jobs, Later, Profile, follow_file};
use crate::store::Preferences;

/// Stands for today's daily where a seed is typed.
pub const DAILY: &str = "daily";

pub struct PlayerPreferences {
    /// The seed typed for the next round, or [`DAILY`]. It is not stored.
    pub seed: Option<String>,
    stored: Preferences,
    /// What the history holds, while that is on its way.
    arriving: Option<Later<Preferences>>,
    /// What a host has picked as a room's work. It starts as a copy of their own, and is not stored.
    for_work: Option<Preferences>,
    /// Whether that is in force in place of their own.
    pub(super) is_picking_work: bool,
}

impl PlayerPreferences {
    pub fn new(jobs: &Jobs) -> Self {
        let arriving = Some(jobs.run(|profile| {
            profile.upgrade_options();
            profile.preferences()
        }));
        let stored = Preferences::default();
        Self { seed: None, stored, arriving, for_work: None, is_picking_work: false }
    }

    /// Sends for the current player's preferences.
    pub fn reload(&mut self, jobs: &Jobs) {
        (self.arriving, self.for_work) = (Some(jobs.run(Profile::preferences)), None);
    }

    pub fn is_loading(&self) -> bool {
        self.arriving.is_some()
    }

    /// Takes in the stored preferences if they have arrived, and says if they had.
    pub(super) fn take_arrived(&mut self) -> bool {
        let Some(arrived) = self.arriving.as_ref().and_then(|arriving| arriving.get()) else {
            return false;
        };
        (self.stored, self.arriving) = (arrived.clone(), None);
        true
    }

    /// Changes those that are in force.
    pub(super) fn change(
        &mut self,
        jobs: &mut Jobs,
        change: impl Fn(&mut Preferences) + Send + 'static,
    ) {
        match self.is_picking_work {
            true => change(self.for_work.get_or_insert_with(|| self.stored.clone())),
            false => self.change_own(jobs, change),
        }
    }

    /// Changes their own, and those for a room's work.
    pub(super) fn change_both(
        &mut self,
        jobs: &mut Jobs,
        change: impl Fn(&mut Preferences) + Send + 'static,
    ) {
        if let Some(for_work) = &mut self.for_work {
            change(for_work);
        }
        self.change_own(jobs, change);
    }

    fn change_own(&mut self, jobs: &mut Jobs, change: impl Fn(&mut Preferences) + Send + 'static) {
        change(&mut self.stored);
        jobs.store(move |profile| profile.prefer(change));
        // What is on its way was read before this change, and would undo it.
        if self.is_loading() {
            self.reload(jobs);
        }
    }

    /// Drops the options that a change to `file` has overtaken.
    pub(super) fn follow(&mut self, file: Arc<Config>, jobs: &mut Jobs) {
        let before = self.stored.clone();
        for preferences in self.for_work.iter_mut().chain([&mut self.stored]) {
            follow_file(preferences, &file);
        }
        // Rules that were left unread say nothing of what the file has.
        if self.stored != before && !file.is_partial {
            self.change_own(jobs, move |preferences| follow_file(preferences, &file));
        }
    }

    /// Their own, unless they are picking a room's work.
    pub fn in_force(&self) -> &Preferences {
        match &self.for_work {
            Some(for_work) if self.is_picking_work => for_work,
            _ => &self.stored,
        }
    }

    /// The preset that they train for.
    pub fn goal(&self) -> Option<&str> {
        self.in_force().goal.as_deref()
    }
}
