//! Word: find the secret from the marks that each guess earns.

mod daily;
mod event;
mod game;
mod letters;
mod list;
mod mark;
mod refusal;
mod rules;
pub mod score;
mod settings;
mod solver;
mod vocabulary;

pub use event::Event;
pub use game::WordGame;
pub use letters::Word;
pub use mark::{Mark, Marks, Row};
pub use settings::Rules;
