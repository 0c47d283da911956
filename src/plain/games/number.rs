//! Number, a line at a time.

use crate::games::number::NumberGame;
use crate::plain::dialogue::Dialogue;

impl Dialogue for NumberGame {
    fn opening(&self) -> Vec<String> {
        vec![format!(
            "I'm thinking of a number between {} and {}.",
            self.rules().min,
            self.rules().max
        )]
    }

    fn prompt(&self) -> String {
        "Enter your guess: ".into()
    }
}
