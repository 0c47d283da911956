//! The pause menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::keys::Key;
use crate::tui::route::Go;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::area::cycled;
use crate::tui::widgets::text::{centred, item};

/// Each line of the pause menu, and the key that it stands for.
const ITEMS: [(&str, Key); 4] = [
    ("Resume", Key::Esc),
    ("Restart", Key::Char('r')),
    ("End the round", Key::Char('e')),
    ("Help", Key::Char('?')),
];

#[derive(Default)]
pub struct Menu {
    picked: usize,
}

impl Menu {
    pub fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, ITEMS.len());
        Go::Stay
    }

    /// The key that the picked line stands for.
    pub fn key(&self) -> Key {
        ITEMS[self.picked].1
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let items = ITEMS.iter().enumerate().map(|(index, (name, key))| {
            item(&format!(" {name:<15}{:>3} ", key.name()), index == self.picked, theme)
        });
        let title = [Line::styled("Paused", theme.strong(Tone::Plain)), Line::default()];
        centred(title.into_iter().chain(items).collect(), area, buffer);
    }
}
