//! The sprint, a line at a time.

mod dialogue;
mod setup;

pub use setup::set_up;
