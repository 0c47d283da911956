//! Word on screen.

mod grid;
mod tile;
mod view;

pub use view::MENU_ENTRY;
