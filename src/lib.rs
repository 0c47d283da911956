//! Reckon is a terminal arcade: a timed mental-arithmetic sprint, guess the number, and guess the
//! word.
//!
//! [`run`] is the whole program. Beside it stand the few rules that make sense alone.

mod api;
mod cli;
mod config;
mod files;
mod game;
mod history;
mod launch;
mod plain;
mod report;
mod signals;
mod tui;

pub use api::{Equation, Error, best_time, grade, mark_word, score_marks};
pub use cli::run;
pub use game::math::Verdict;
pub use game::word::Mark;
