//! Storm on screen.

mod boss;
mod city;
mod creature;
mod labels;
mod menu_entry;
mod messages;
mod sky;
mod status;
mod view;

pub use menu_entry::MENU_ENTRY;
