//! Number on screen.

mod range_bar;
mod view;

pub use view::MENU_ENTRY;
