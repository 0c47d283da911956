//! Storm on screen.

mod ground;
mod news;
mod poster;
mod sky;
mod status;
mod view;

pub use poster::POSTER;
