//! Playing any game: the count-in, the round and the pause menu.

mod count_in;
mod keys;
mod screen;

pub use screen::Play;
