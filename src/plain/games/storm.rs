//! Storm, a line at a time. A line is printed when it happens, so there is no prompt.

use super::{Dialogue, Round};
use crate::games::storm::Storm;
use crate::plain::dialogue::go_over_misses;
use crate::store::GameId;

impl Dialogue for Storm {
    fn prompt(&self) -> String {
        String::new()
    }

    fn skip_word(&self) -> Option<&'static str> {
        Some("bomb")
    }

    fn afterword(&self, round: &Round, id: Option<GameId>) -> Option<String> {
        go_over_misses(round, id)
    }
}
