//! Reading the command line, and handing it to a front end or a command that prints.

mod args;
mod class;
mod config;
mod error;
mod explain;
mod flags;
mod game_args;
mod globals;
mod history;
mod homework;
mod ladder;
mod licences;
#[cfg(test)]
mod man;
mod past;
mod play;
mod players;
mod race;
mod run;
mod score;
mod sheet;
mod top;
mod train;
mod work;
mod workbook_path;

pub use run::run;
