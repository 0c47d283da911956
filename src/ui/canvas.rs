//! What a draw gives back.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// A whole screen. Where a cell has no colour of its own, it has one of these.
pub struct Canvas {
    pub cells: Buffer,
    pub text: Color,
    pub background: Color,
    /// Whether the player wants it drawn with ASCII signs, whatever the terminal can show.
    pub wants_ascii: bool,
}

impl Canvas {
    /// The cells, with the canvas's colours given to those that have none.
    pub fn into_colored_cells(mut self) -> Buffer {
        for cell in &mut self.cells.content {
            if cell.fg == Color::Reset {
                cell.fg = self.text;
            }
            if cell.bg == Color::Reset {
                cell.bg = self.background;
            }
        }
        self.cells
    }
}
