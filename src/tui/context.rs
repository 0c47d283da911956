//! What every screen shares.

use std::fmt::Display;
use std::time::Duration;

use ratatui::layout::Size;

use super::errands::{Errands, Later};
use super::route::{Go, Played, Route};
use super::theme::Theme;
use crate::engine::Millis;
use crate::engine::text::printable;
use crate::games::Round;
use crate::session::{Launch, Session, SessionError, remarks};

/// What is left in the terminal on exit.
#[derive(Debug, Default, PartialEq)]
pub struct Parting {
    pub results: Vec<String>,
    pub notes: Vec<String>,
}

pub struct Context {
    /// For what needs no history. Anything that does is an errand.
    pub session: Session,
    pub errands: Errands,
    pub theme: Theme,
    /// Since the program started.
    pub now: Millis,
    /// The room that the screen has.
    pub body: Size,
    notice: Option<String>,
    /// The session's notes, which are left in the terminal as well as shown.
    notes: Vec<String>,
    results: Vec<String>,
    last_played: Option<Played>,
    /// The latest errand that stores something. Those before it are done when it is.
    last_write: Option<Later<()>>,
}

impl Context {
    pub fn new(session: Session, errands: Errands, theme: Theme) -> Self {
        let (now, body, notice, notes, results, last_played, last_write) = Default::default();
        Self { session, errands, theme, now, body, notice, notes, results, last_played, last_write }
    }

    /// The way to a screen that needs something from the history.
    pub fn fetch(
        &self,
        job: impl FnOnce(&Session) -> Result<Route, SessionError> + Send + 'static,
    ) -> Route {
        Route::Waiting(self.errands.run(|session| job(session).map_err(|why| why.to_string())))
    }

    /// Runs an errand that stores something, which is waited for on quitting.
    pub fn store<T: Send + Sync + 'static>(
        &mut self,
        job: impl FnOnce(&Session) -> T + Send + 'static,
    ) -> Later<T> {
        let later = self.errands.run(job);
        self.last_write = Some(self.errands.run(|_| ()));
        later
    }

    /// Takes the player to a round by way of `go`. Only a `drill` waits for the history.
    pub fn play(
        &mut self,
        go: fn(Route) -> Go,
        drill: bool,
        launch: impl FnOnce(&Session) -> Result<Launch, SessionError> + Send + 'static,
    ) -> Go {
        let route = move |session: &Session| launch(session).map(Route::play);
        let route = if drill { Ok(self.fetch(route)) } else { route(&self.session) };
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
    pub fn part_with(&mut self, round: &Round, keepsake: Vec<String>, played: Option<Played>) {
        if round.was_played() || self.results.is_empty() {
            (self.results, self.last_played) = ([round.closing(), keepsake].concat(), played);
        }
    }

    /// Waits for whatever has yet to be stored, and says if that is all done.
    pub fn has_stored_all(&self, patience: Duration) -> bool {
        self.last_write
            .as_ref()
            .is_none_or(|write| write.get().is_some() || self.errands.finish(patience))
    }

    pub fn into_parting(self) -> Parting {
        let unsaved = (!self.has_stored_all(Duration::ZERO)).then(|| {
            "Your latest play could not be saved: another program has the history locked.".into()
        });
        let remarks = self.last_played.iter().flat_map(|Played { round, saved, .. }| {
            let saved = saved.get().copied().flatten();
            [remarks::standing(round, saved), remarks::repeat(round, saved)]
        });
        let notes = self.notes.into_iter().chain(self.session.take_notes()).chain(unsaved);
        Parting { results: self.results, notes: notes.chain(remarks.flatten()).collect() }
    }
}
