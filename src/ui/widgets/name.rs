//! A player's name, while it is being typed.

use unicode_width::UnicodeWidthStr;

use super::text::entry;
use crate::games::Player;

#[derive(Clone, Default)]
pub struct NameField(pub String);

impl NameField {
    /// Adds `c` if a name may have it.
    pub fn push(&mut self, c: char) {
        let longer = format!("{}{c}", self.0);
        if longer.chars().count() <= Player::MAX_CHARS && longer.parse::<Player>().is_ok() {
            self.0 = longer;
        }
    }

    /// `label`, and as much of the name and the caret as fits in `width`.
    pub fn after(&self, label: &str, width: u16) -> String {
        format!("{label}{}", entry(&self.0, usize::from(width).saturating_sub(label.width())))
    }
}
