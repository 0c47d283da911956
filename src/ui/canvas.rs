//! What a draw gives back.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// A whole screen. Where a cell has no colour of its own, it has one of these.
pub struct Canvas {
    pub cells: Buffer,
    pub text: Color,
    pub background: Color,
}
