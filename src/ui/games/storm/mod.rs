//! Storm on screen.

mod ground;
mod menu_entry;
mod news;
mod sky;
mod status;
mod view;

pub use menu_entry::POSTER;
