//! Reckon is a terminal arcade of mental arithmetic, which teaches as well as tests.
//!
//! [`run`] is the whole program. Beside it stand the few rules that make sense alone.

mod api;
mod class;
mod cli;
mod coach;
mod config;
mod engine;
mod export;
mod files;
mod games;
mod plain;
mod questions;
mod room;
mod session;
mod settings;
mod signals;
mod stderr;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;
mod web;

pub use api::{Equation, Error, Mark, Verdict, best_time, grade, mark_word, score_marks};
pub use cli::run;
