//! What a plain sprint says.

use crate::coach::Turn;
use crate::engine::Millis;
use crate::games::sprint::Sprint;
use crate::games::{Ghost, Round};
use crate::plain::dialogue::Dialogue;
use crate::questions::Notation;
use crate::store::GameId;
impl Dialogue for Sprint {
    fn prompt(&self) -> String {
        self.question().map_or_else(String::new, |question| {
            let choices = question.choice_line().map(|line| format!("Choices: {line}\n"));
            choices.unwrap_or_default() + &question.lead_in(Notation::Ascii)
        })
    }

    fn skip_word(&self) -> Option<&'static str> {
        Some("skip")
    }

    fn against(&self, ghost: &Ghost, now: Millis) -> Option<String> {
        Some(format!(
            "Ghost: {} correct. You are {}.",
            ghost.correct(now),
            ghost.lead(self.progress(), now)
        ))
    }

    fn afterword(&self, _round: &Round, id: Option<GameId>) -> Option<String> {
        let id = id.filter(|_| self.log().any(Turn::was_missed))?;
        Some(format!(
            "Go over the misses with `reckon review {id}` and `reckon math --practise {id}`."
        ))
    }
}
