//! The home screen.

mod field;
mod form;
mod screen;

pub use screen::Home;
