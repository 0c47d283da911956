//! Playing any game: the count-in, the round and the pause menu.

mod menu;
mod screen;

pub use screen::Play;
