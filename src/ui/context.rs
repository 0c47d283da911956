//! What every screen shares. It reaches only the current player's own record; a screen that needs
//! more is handed that when it opens.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;

use super::abilities::Abilities;
use super::look::{Animation, Look};
use super::messages::{ExitText, Messages};
use super::preferences::PlayerPreferences;
use super::route::{Go, Route};
use super::taps::Taps;
use super::theme::Theme;
use crate::config::Config;
use crate::engine::Millis;
use crate::engine::text::printable;
use crate::games::Player;
use crate::games::ladder::Climb;
use crate::room::Room;
use crate::session::{Jobs, Plan, PlayerOptions, Profile, SessionError};
use crate::settings::{SettingError, Value};
use crate::store::{OptionsOf, Preferences};

pub struct Context {
    /// The config file's settings, with the player's own look and length of Train laid over them.
    pub config: Arc<Config>,
    /// The config file's settings alone.
    file: Arc<Config>,
    /// What is wrong with the config file, since it was last saved.
    pub config_fault: Option<String>,
    abilities: Abilities,
    pub jobs: Jobs,
    pub now: Millis,
    /// The room that the screen has.
    pub body: Size,
    /// Follows [`Self::config`].
    pub theme: Theme,
    pub preferences: PlayerPreferences,
    /// The ladder that is open, with the rounds played on it since.
    pub climb: Option<Climb>,
    /// The room that the player is in, which is told of the rounds that they play alone.
    pub room: Option<Room>,
    /// Whether a browser's page has stopped answering.
    pub is_cut_off: bool,
    pub animation: Animation,
    pub taps: Taps,
    pub messages: Messages,
}

impl Context {
    pub fn new(jobs: Jobs, abilities: Abilities) -> Self {
        let (config, preferences) = (jobs.config(), PlayerPreferences::new(&jobs));
        Self {
            theme: Theme::new(&config.ui, abilities),
            file: Arc::clone(&config),
            config_fault: None,
            abilities,
            messages: Messages::new(jobs.notes().clone()),
            now: Millis::ZERO,
            body: Size::ZERO,
            climb: None,
            room: None,
            is_cut_off: false,
            animation: Animation::default(),
            taps: Taps::default(),
            config,
            preferences,
            jobs,
        }
    }

    pub fn advance(&mut self, to: Millis) {
        self.now = self.now.max(to);
        if self.preferences.take_arrived() {
            self.follow_file();
        }
    }

    /// Takes in any change to the config file, and says if there was one.
    pub fn reread_config(&mut self) -> bool {
        let fault = self.jobs.reread_config();
        let fault = fault.map(|fault| printable(&format!("The last good settings stay: {fault}.")));
        if let Some(new) = &fault
            && fault != self.config_fault
        {
            self.messages.show(new.clone());
        }
        let (file, fault_before) = (self.jobs.config(), self.config_fault.take());
        self.config_fault = fault;
        if file == self.file {
            return self.config_fault != fault_before;
        }
        self.file = file;
        self.follow_file();
        true
    }

    fn follow_file(&mut self) {
        self.preferences.follow(Arc::clone(&self.file), &mut self.jobs);
        self.apply_options();
    }

    fn apply_options(&mut self) {
        let mut config = self.options().config();
        // A browser draws every sign.
        config.ui.ascii &= !self.jobs.is_for_browser();
        self.config = config.into();
        self.theme = Theme::new(&self.config.ui, self.abilities);
    }

    pub fn options(&self) -> PlayerOptions<'_> {
        PlayerOptions { file: &self.file, preferences: self.preferences.in_force() }
    }

    /// Gives the player's own value to a setting, unless the setting can't take it.
    pub fn set_option(
        &mut self,
        of: OptionsOf,
        name: &str,
        value: Value,
    ) -> Result<(), SettingError> {
        let change = self.options().setting(of, name, value)?;
        match of {
            OptionsOf::Ui => self.preferences.change_both(&mut self.jobs, change),
            _ => self.preferences.change(&mut self.jobs, change),
        }
        self.apply_options();
        Ok(())
    }

    /// While a host picks a room's work, their own formats and options are left as they are.
    pub fn set_picking_work(&mut self, is_picking: bool) {
        (self.preferences.is_picking_work, self.preferences.seed) = (is_picking, None);
        self.apply_options();
    }

    pub fn look(&self) -> Look<'_> {
        self.animation.look(self.theme, self.now, self.config.ui.motion, &self.taps)
    }

    /// The current player's name, or `guest` until that is known.
    pub fn player(&self) -> Player {
        self.jobs.known_player().unwrap_or_default()
    }

    /// Changes a preference, here and in the history.
    pub fn prefer(&mut self, change: impl Fn(&mut Preferences) + Send + 'static) {
        self.preferences.change(&mut self.jobs, change);
        self.apply_options();
    }

    /// The way to a screen that needs something from the history.
    pub fn fetch(
        &self,
        job: impl FnOnce(&Profile) -> Result<Route, SessionError> + Send + 'static,
    ) -> Route {
        Route::Waiting(self.jobs.run(|profile| job(profile).map_err(|why| why.to_string())))
    }

    /// Takes the player to a round of `plan` by way of `go`, or stays and shows why not.
    pub fn play(&mut self, go: fn(Route) -> Go, plan: Result<Plan, SessionError>) -> Go {
        let route = plan.and_then(|plan| match self.jobs.start_now(&plan) {
            Some(round) => Ok(Route::Play(plan.into(), round?.into())),
            None => Ok(self.fetch(|profile| Route::play(profile, plan))),
        });
        self.attempt(route.map(go))
    }

    pub fn into_exit_text(self) -> ExitText {
        if !self.jobs.has_stored_all(Duration::ZERO) {
            let why = "another program has the history locked";
            self.messages.notes.add(format!("Your latest play could not be saved: {why}."));
        }
        self.messages.into_exit_text()
    }

    /// Goes where `result` says, or stays and shows why not.
    pub fn attempt(&mut self, result: Result<Go, impl Display>) -> Go {
        result.unwrap_or_else(|why| {
            self.messages.show(format!("Can't do that: {why}."));
            Go::Stay
        })
    }
}
