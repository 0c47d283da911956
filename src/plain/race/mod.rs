//! A room, a line at a time.

mod commands;
mod lines;
mod name;
mod view;

pub use name::{ask_name, ask_which};
pub use view::attend;
