//! Everyone's games, and replay files. It is for the person at this computer.

mod class;
mod everyone;
mod games;
mod hand_in;
mod homework;
mod marks;
mod races;

pub use games::Archive;
pub use homework::{ImportedFile, ImportedRound};
