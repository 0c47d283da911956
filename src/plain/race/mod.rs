//! Hosting and joining a race, a line at a time.

mod attend;
mod commands;
mod lines;

pub use attend::{ask_name, race};
