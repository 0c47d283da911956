//! Storm on screen.

mod city;
mod menu_entry;
mod messages;
mod sky;
mod status;
mod view;

pub use menu_entry::MENU_ENTRY;
