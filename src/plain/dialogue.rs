//! What plain mode needs from a game.

use crate::coach::Turn;
use crate::engine::Millis;
use crate::games::{Event, Ghost, Round};
use crate::questions::Notation;
use crate::store::GameId;

pub trait Dialogue {
    fn opening(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the player types after. Empty where lines come by themselves.
    fn prompt(&self) -> String;

    /// False while a line would come too soon, and a pipe's next one must wait.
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

    /// What `line` was meant as, where that is not what was typed.
    fn meant(&self, _line: &str) -> Option<String> {
        None
    }

    /// What is noted beside each reply while a ghost is raced.
    fn against(&self, _ghost: &Ghost, _now: Millis) -> Option<String> {
        None
    }

    /// What to look at after the round, which was saved as `id` if it was saved.
    fn afterword(&self, _round: &Round, _id: Option<GameId>) -> Option<String> {
        None
    }
}

/// The line that asks for a hint.
pub const HINT: &str = "?";

/// What the game says to `events`.
pub fn replies(events: Vec<(Millis, Event)>) -> impl Iterator<Item = String> {
    events.into_iter().filter_map(|(_, event)| event.reply(Notation::Ascii))
}

pub fn go_over_misses(round: &Round, id: Option<GameId>) -> Option<String> {
    let id = id.filter(|_| round.turns().iter().any(Turn::was_missed))?;
    Some(format!("Go over the misses with `reckon review {id}` and `reckon math --practise {id}`."))
}
