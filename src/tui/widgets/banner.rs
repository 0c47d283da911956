//! The strip that answers the player.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::text::{centred, fit};
use crate::tui::theme::{Theme, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub tone: Tone,
    /// What the message is about, such as the rejected number. It gives way when room is short.
    pub subject: String,
    pub message: String,
}

impl Banner {
    pub fn new(tone: Tone, message: impl Into<String>) -> Self {
        Self { tone, subject: String::new(), message: message.into() }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        const GAP: &str = "  ";
        let width = usize::from(area.width);
        let subject = fit(&self.subject, width.saturating_sub(self.message.width() + GAP.len()));
        let gap = if subject.is_empty() { "" } else { GAP };
        buffer.set_style(area, theme.fill(self.tone));
        let line = fit(&format!("{subject}{gap}{}", self.message), width);
        centred(vec![ratatui::text::Line::styled(line, Style::new())], area, buffer);
    }
}
