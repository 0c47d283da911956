//! The strip that answers the player.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::text::{centred, fit};
use crate::tui::theme::{Theme, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub tone: Tone,
    /// What leads up to the message, such as the rejected number. It gives way when room is short.
    pub lead: String,
    pub message: String,
}

impl Banner {
    pub fn new(tone: Tone, message: impl Into<String>) -> Self {
        Self { tone, lead: String::new(), message: message.into() }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let width = usize::from(area.width);
        let lead = fit(&self.lead, width.saturating_sub(self.message.width()));
        buffer.set_style(area, theme.fill(self.tone));
        centred(vec![fit(&(lead + &self.message), width).into()], area, buffer);
    }
}
