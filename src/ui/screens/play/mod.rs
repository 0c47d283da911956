//! Playing any game: the count-in, the round and the pause menu.

mod count_in;
mod driver;
mod keys;
mod screen;
pub mod sound_keys;
mod sounds;

pub use driver::RoundDriver;
pub use keys::playing_keys;
pub use screen::Play;
