//! What every screen shares.

use std::cell::Cell;
use std::fmt::Display;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::abilities::Abilities;
use super::jobs::{Jobs, Later};
use super::look::Look;
use super::route::{FinishedRound, Go, Route};
use super::theme::Theme;
use crate::config::ThemeName;
use crate::engine::Millis;
use crate::engine::text::printable;
use crate::games::ladder::Climb;
use crate::games::{Player, Records, Round, Standing};
use crate::session::{Launch, Session, SessionError, remarks};
use crate::store::{Choice, SaveResult};

/// What is left in the terminal on exit.
#[derive(Debug, Default, PartialEq)]
pub struct ExitText {
    pub results: Vec<String>,
    pub notes: Vec<String>,
}

pub const DAILY: &str = "daily";

pub struct Context {
    /// For what needs no history. Anything that does is a job.
    pub session: Session,
    pub jobs: Jobs,
    pub theme: Theme,
    /// What the player has chosen on the title screen. Changed by [`Self::choose`].
    pub choice: Choice,
    /// The seed typed for the next round, or [`DAILY`].
    pub seed: Option<String>,
    /// The ladder that is open, with the rounds played on it since.
    pub climb: Option<Climb>,
    pub bell: bool,
    /// Until when there are no effects.
    pub calm_until: Millis,
    abilities: Abilities,
    stored_choice: Option<Later<Choice>>,
    /// When the last picture was drawn, and how long it stays true.
    drawn: (Cell<Millis>, Cell<Option<Millis>>),
    pub epoch: Instant,
    /// Since the epoch.
    pub now: Millis,
    /// The room that the screen has.
    pub body: Size,
    notice: Option<String>,
    /// The session's notes, which are left in the terminal as well as shown.
    notes: Vec<String>,
    results: Vec<String>,
    last_played: Option<FinishedRound>,
    /// The latest job that stores something. Those before it are done when it is.
    last_write: Option<Later<()>>,
}

impl Context {
    pub fn new(session: Session, jobs: Jobs, abilities: Abilities) -> Self {
        let (now, body, notice, notes, results, last_played, last_write) = Default::default();
        let (theme, choice, seed, climb, bell, calm_until, stored_choice, drawn) =
            Default::default();
        let mut cx = Self {
            session,
            jobs,
            theme,
            choice,
            seed,
            climb,
            bell,
            calm_until,
            abilities,
            stored_choice,
            drawn,
            epoch: Instant::now(),
            now,
            body,
            notice,
            notes,
            results,
            last_played,
            last_write,
        };
        cx.apply_theme();
        cx.fetch_choice();
        cx
    }

    pub fn advance(&mut self, to: Millis) {
        self.now = self.now.max(to);
        let arrived = self.stored_choice.take_if(|choice| choice.get().is_some());
        if let Some(choice) = arrived
            .as_ref()
            .and_then(|choice| choice.get())
            .filter(|choice| **choice != self.choice)
        {
            self.choice = choice.clone();
            self.apply_theme();
        }
    }

    pub fn look(&self) -> Look<'_> {
        let motion = self.session.config.ui.motion && self.now >= self.calm_until;
        Look { theme: self.theme, now: self.now, motion, wake: Some(&self.drawn.1) }
    }

    pub fn begin_picture(&self) {
        self.drawn.0.set(self.now);
        self.drawn.1.set(None);
    }

    pub fn next_picture(&self) -> Option<Millis> {
        self.drawn.1.get().map(|wait| self.drawn.0.get() + wait)
    }

    /// The current player's name, or `guest` until that is known.
    pub fn player(&self) -> Player {
        self.session.known_player().unwrap_or_default()
    }

    /// Sends for the current player's choices.
    pub fn fetch_choice(&mut self) {
        self.stored_choice = Some(self.jobs.run(Session::choice));
    }

    pub fn awaits_choice(&self) -> bool {
        self.stored_choice.is_some()
    }

    /// Makes a choice here and in the history, where others may be stored that have yet to arrive.
    pub fn choose(&mut self, change: impl Fn(&mut Choice) + Send + 'static) {
        change(&mut self.choice);
        self.store(move |session| session.choose(change));
        if self.awaits_choice() {
            self.fetch_choice();
        }
        self.apply_theme();
    }

    pub fn theme_name(&self) -> ThemeName {
        let configured = self.session.config.ui.theme;
        let chosen =
            self.choice.theme.as_ref().filter(|theme| theme.instead_of == configured.name());
        chosen.and_then(|theme| ThemeName::named(&theme.name)).unwrap_or(configured)
    }

    fn apply_theme(&mut self) {
        self.theme = Theme::new(self.theme_name(), &self.session.config.ui, self.abilities);
    }

    /// The way to a screen that needs something from the history.
    pub fn fetch(
        &self,
        job: impl FnOnce(&Session) -> Result<Route, SessionError> + Send + 'static,
    ) -> Route {
        Route::Waiting(self.jobs.run(|session| job(session).map_err(|why| why.to_string())))
    }

    /// Runs a job that stores something, which is waited for on quitting.
    pub fn store<T: Send + Sync + 'static>(
        &mut self,
        job: impl FnOnce(&Session) -> T + Send + 'static,
    ) -> Later<T> {
        let later = self.jobs.run(job);
        self.last_write = Some(self.jobs.run(|_| ()));
        later
    }

    /// Takes the player to a round by way of `go`. It is a job only if it `reads` the history.
    pub fn play(
        &mut self,
        go: fn(Route) -> Go,
        reads: bool,
        launch: impl FnOnce(&Session) -> Result<Launch, SessionError> + Send + 'static,
    ) -> Go {
        let route = move |session: &Session| launch(session).map(Route::play);
        let route = if reads { Ok(self.fetch(route)) } else { route(&self.session) };
        self.attempt(route.map(go))
    }

    /// Goes where `result` says, or stays and shows why not.
    pub fn attempt(&mut self, result: Result<Go, impl Display>) -> Go {
        result.unwrap_or_else(|why| {
            self.notice = Some(format!("Can't do that: {why}."));
            Go::Stay
        })
    }

    /// Anything new to show over the screen.
    pub fn take_notice(&mut self) -> Option<String> {
        let notes = self.session.take_notes();
        let news: Vec<_> = notes.iter().cloned().chain(self.notice.take()).collect();
        self.notes.extend(notes);
        (!news.is_empty()).then(|| printable(&news.join(" ")))
    }

    /// Makes this the round that is left in the terminal, unless it was given up untouched after
    /// one that was played.
    pub fn show_on_exit(
        &mut self,
        round: &Round,
        exit_lines: Vec<String>,
        played: Option<FinishedRound>,
    ) {
        if round.was_played() || self.results.is_empty() {
            (self.results, self.last_played) = ([round.closing(), exit_lines].concat(), played);
        }
    }

    /// Waits for whatever has yet to be stored, and says if that is all done.
    pub fn has_stored_all(&self, patience: Duration) -> bool {
        self.last_write
            .as_ref()
            .is_none_or(|write| write.get().is_some() || self.jobs.finish(patience))
    }

    pub fn into_exit_text(self) -> ExitText {
        let unsaved = (!self.has_stored_all(Duration::ZERO)).then(|| {
            "Your latest play could not be saved: another program has the history locked.".into()
        });
        let remarks = self.last_played.iter().flat_map(|FinishedRound { round, saved, .. }| {
            let saved = saved.get().copied().flatten();
            [record_line(round, saved), remarks::repeat(round, saved)]
        });
        let notes = self.notes.into_iter().chain(self.session.take_notes()).chain(unsaved);
        ExitText { results: self.results, notes: notes.chain(remarks.flatten()).collect() }
    }
}

/// What a round did to the player's records. A first round only sets a score to beat.
pub fn record_line(round: &Round, saved: Option<SaveResult>) -> Option<String> {
    let is_first =
        matches!(saved?.standing, Standing::Counted { before: Records { best: None, .. }, .. });
    remarks::standing(round, saved).filter(|_| !is_first)
}
