//! The host's side of a room. One thread owns it all, and takes [`ServerCommand`](super::command::ServerCommand)s.

mod admission;
mod clients;
mod races;
mod run;
mod state;

pub use state::Server;
