//! What plain mode needs from a game.

use crate::engine::Millis;
use crate::games::{Event, Ghost, Round};
use crate::questions::Notation;

pub trait Dialogue {
    fn opening(&self) -> Vec<String> {
        Vec::new()
    }

    /// The text before the cursor. Empty in a game that prints its questions as they come, as Storm does.
    fn prompt(&self) -> String;

    /// What is noted ahead of the prompt, where a script won't take it for a question.
    fn card(&self) -> Vec<String> {
        Vec::new()
    }

    /// False in the gap between two questions, so that a piped answer waits for its question.
    fn is_listening(&self) -> bool {
        true
    }

    fn withholds_verdicts(&self) -> bool {
        false
    }

    /// The word that stands for [`Input::Skip`], in a game that has that move.
    fn skip_word(&self) -> Option<&'static str> {
        None
    }

    /// What to hand in instead of `line`, such as the first choice for the `&` of a French keyboard.
    fn meant(&self, _line: &str) -> Option<String> {
        None
    }

    /// How the player stands against the ghost, which is noted after each reply.
    fn against(&self, _ghost: &Ghost, _now: Millis) -> Option<String> {
        None
    }

    /// Advice or a review for after the results.
    fn afterword(&self, _round: &Round) -> Option<String> {
        None
    }
}

/// The line that asks for a hint.
pub const HINT: &str = "?";

/// What the game says to `events`.
pub fn replies(events: Vec<(Millis, Event)>) -> impl Iterator<Item = String> {
    events.into_iter().filter_map(|(_, event)| event.reply(Notation::Ascii))
}
