//! Guess the word.

mod coach;
mod letters;
mod list;
mod mark;
mod round;
mod rules;
pub mod score;
mod vocabulary;

pub use coach::Lesson;
pub use letters::Word;
pub use list::WordList;
pub use mark::{Mark, Marks, Row};
pub use round::Round;
pub use rules::Rules;
pub use vocabulary::Vocabulary;
