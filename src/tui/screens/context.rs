//! What every screen shares.

use std::fmt::Display;

use ratatui::layout::Size;

use super::Go;
use crate::game::text::printable;
use crate::game::{Engine, Millis, Round};
use crate::launch::Arcade;
use crate::report::lines;
use crate::tui::Theme;

/// What is left in the terminal on exit.
#[derive(Debug, Default, PartialEq)]
pub struct Parting {
    pub results: Vec<String>,
    pub notes: Vec<String>,
}

pub struct Context {
    pub arcade: Arcade,
    pub theme: Theme,
    /// Since the program started.
    pub now: Millis,
    /// The room that the screen has.
    pub body: Size,
    notice: Option<String>,
    /// The arcade's notes, which are left in the terminal as well as shown.
    notes: Vec<String>,
    last_round: Parting,
}

impl Context {
    pub fn new(arcade: Arcade, theme: Theme) -> Self {
        let (now, body, last_round) = Default::default();
        Self { arcade, theme, now, body, notice: None, notes: Vec::new(), last_round }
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
        let notes = self.arcade.take_notes();
        let news: Vec<_> = notes.iter().cloned().chain(self.notice.take()).collect();
        self.notes.extend(notes);
        (!news.is_empty()).then(|| printable(&news.join(" ")))
    }

    /// Makes this the round that is left in the terminal, unless it was given up untouched after
    /// one that was played.
    pub fn part_with(&mut self, engine: &Engine, notes: Vec<String>) {
        if engine.summary().answers == 0 && !self.last_round.results.is_empty() {
            return;
        }
        let mut results = lines::ending(engine);
        if let (Round::Word(round), 1..) = (engine.round(), engine.summary().answers) {
            results.extend(lines::share_grid(round, engine, self.arcade.config.ui.color_blind));
        }
        self.last_round = Parting { results, notes };
    }

    pub fn into_parting(self) -> Parting {
        Parting { notes: [self.notes, self.last_round.notes].concat(), ..self.last_round }
    }
}
