//! Number: find the secret in the fewest guesses.

mod event;
mod game;
mod rules;
mod settings;

pub use event::{Event, Guess};
pub use game::NumberGame;
pub use settings::Rules;
