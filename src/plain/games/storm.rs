//! Storm, a line at a time. A line is printed when it happens, so there is no prompt.

use super::Dialogue;
use crate::games::storm::Storm;

impl Dialogue for Storm {
    fn prompt(&self) -> String {
        String::new()
    }

    fn skip_word(&self) -> Option<&'static str> {
        Some("bomb")
    }
}
