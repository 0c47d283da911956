//! Number on screen.

mod track;
mod view;

pub use view::POSTER;
