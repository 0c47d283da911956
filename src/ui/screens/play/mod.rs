//! Playing any game: the count-in, the round and the pause menu.

mod count_in;
pub mod keys;
mod saving;
mod screen;

pub use count_in::CountIn;
pub use saving::save;
pub use screen::Play;
