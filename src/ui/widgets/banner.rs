//! The coloured strip that says how an answer went, such as "Correct!".

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::area::middle;
use super::split::Part::{Fill, Length};
use super::split::Split;
use super::text::{Centred, fit};
use crate::ui::theme::{Theme, Tone};

#[derive(Clone)]
pub struct Banner {
    pub tone: Tone,
    /// What leads up to the message, such as the rejected number. It gives way when room is short.
    pub lead: String,
    pub message: String,
    pub theme: Theme,
}

impl Banner {
    pub fn new(tone: Tone, message: impl Into<String>, theme: Theme) -> Self {
        Self { tone, lead: String::new(), message: message.into(), theme }
    }

    pub fn after(self, lead: String) -> Self {
        Self { lead, ..self }
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const PADDING: u16 = 4;
        let width = usize::from(area.width);
        let text = fit(
            &(fit(&self.lead, width.saturating_sub(self.message.width())) + &self.message),
            width,
        );
        let strip = middle(area, text.width() as u16 + PADDING, 1);
        Clear.render(strip, buffer);
        buffer.set_style(strip, self.theme.fill(self.tone));
        Line::from(text).centered().render(strip, buffer);
    }
}

/// Draws `lines` on a strip across the bottom of `area`, over whatever is there.
pub fn render_notice(lines: Vec<Line>, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let [_, strip] = Split::rows([Fill(1), Length(lines.len() as u16)]).areas(area);
    Clear.render(strip, buffer);
    buffer.set_style(strip, theme.fill(Tone::Near));
    Centred(lines).render(strip, buffer);
}
