//! Word: find the secret from the marks that each guess earns.

mod daily;
mod event;
mod game;
mod keyboard;
mod letter;
mod lettering;
mod list;
mod mark;
mod refusal;
mod rules;
pub mod score;
mod settings;
mod solver;
mod spelling;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

pub use event::Event;
pub use game::WordGame;
pub use letter::Letter;
pub use lettering::Lettering;
pub use mark::{GuessMarks, Mark};
pub use settings::Rules;
pub use spelling::Word;
