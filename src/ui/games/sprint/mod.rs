//! The sprint on screen.

mod boss;
mod countdown;
mod menu_entry;
mod panels;
mod question_area;
mod reaction;
mod train_panels;
mod view;

pub use menu_entry::MENU_ENTRY;
