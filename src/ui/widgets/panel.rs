//! A rounded box with a title.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use crate::ui::theme::{Theme, Tone};

pub struct Panel<'a>(pub Block<'a>);

impl<'a> Panel<'a> {
    pub fn new(title: &str, theme: Theme) -> Self {
        Self::toned(title, Tone::Faint, theme)
    }

    pub fn toned(title: &str, border: Tone, theme: Theme) -> Self {
        let ink = if border == Tone::Faint { Tone::Accent } else { border };
        let color = if border == Tone::Faint {
            theme.between(Tone::Faint, Tone::Muted, 0.3)
        } else {
            theme.color(border)
        };
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(color)
            .padding(Padding::horizontal(1));
        Self(block.title(Line::styled(format!(" {title} "), theme.strong(ink))))
    }

    /// With a small note in its bottom edge.
    pub fn noting(self, note: Option<String>, theme: Theme) -> Self {
        let Some(note) = note else { return self };
        let note = Line::styled(format!(" {note} "), theme.ink(Tone::Muted));
        Self(self.0.title_bottom(note.right_aligned()))
    }

    /// Draws the box, and gives the area inside it.
    pub fn open(self, area: Rect, buffer: &mut Buffer) -> Rect {
        let inner = self.0.inner(area);
        Clear.render(area, buffer);
        self.0.render(area, buffer);
        inner
    }
}
