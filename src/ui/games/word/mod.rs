//! Word on screen.

mod grid;
mod tile;
mod view;

pub use view::POSTER;
