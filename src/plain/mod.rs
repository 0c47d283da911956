//! The plain front end: lines in, lines out, for pipes, scripts and screen readers.

mod console;
mod dialogue;
mod games;
mod ladder;
mod play;
mod race;
mod transcript;

pub use ladder::stage;
pub use play::{play, welcome};
pub use race::{ask_name, ask_which, attend};
pub use transcript::transcript;
