//! The sprint on screen.

mod boss;
mod countdown;
mod panels;
mod poster;
mod reaction;
mod stage;
mod view;

pub use poster::POSTER;
