//! The host's side of a room. One thread owns it all, and takes [`ServerCommand`]s.

mod admission;
mod clients;
mod history;
mod races;
mod run;
mod state;
mod work;

pub use state::{Server, ServerCommand};
