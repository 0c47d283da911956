//! The options: every setting of a game, and how things look. Each change is kept as it is made.

mod list;
mod preview;
mod screen;

pub use screen::Options;
