//! The plain front end: lines in, lines out, for pipes, scripts and screen readers.

mod console;
mod dialogue;
mod games;
mod play;
mod transcript;

pub use play::{play, welcome};
pub use transcript::transcript;
