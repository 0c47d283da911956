//! Word, a line at a time.

use crate::engine::text::counted;
use crate::games::Round;
use crate::games::word::WordGame;
use crate::plain::dialogue::{Dialogue, HINT};

impl Dialogue for WordGame {
    fn opening(&self) -> Vec<String> {
        let (length, guesses) = (self.rules().length, counted(self.guesses_left(), "guess"));
        vec![
            format!("I'm thinking of a word of {length} letters. You have {guesses}."),
            format!(
                "Marks: 2 right place, 1 wrong place, 0 not in the word. Type {HINT} for a hint."
            ),
        ]
    }

    fn prompt(&self) -> String {
        format!("Guess {}: ", self.rows().len() + 1)
    }

    fn afterword(&self, round: &Round) -> Option<String> {
        round.summary().ending.is_finished().then(|| crate::export::review::text(round))
    }
}
