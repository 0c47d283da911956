//! Text in big block letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::middle;

/// How many rows the smaller sizes take.
pub const ROWS: u16 = 4;

/// Each size with the columns and rows of one character, largest first.
const SIZES: [(PixelSize, u16, u16); 3] =
    [(PixelSize::Full, 8, 8), (PixelSize::HalfHeight, 8, ROWS), (PixelSize::Quadrant, 4, ROWS)];

/// Draws `text` in the middle of `area`, in the largest size at which `room_for` characters would
/// fit, so that texts of different lengths can share a size. Draws nothing if none fits.
pub fn draw(text: &str, room_for: usize, style: Style, area: Rect, buffer: &mut Buffer) {
    let count = text.chars().count();
    let fits = |count: usize| {
        SIZES.into_iter().find(|&(_, columns, rows)| {
            count * usize::from(columns) <= area.width.into() && rows <= area.height
        })
    };
    if let Some((size, columns, rows)) =
        fits(room_for.max(count)).or_else(|| fits(count).and(SIZES.last().copied()))
    {
        let big = BigText::builder()
            .pixel_size(size)
            .style(style)
            .lines(vec![Line::from(text.to_string())])
            .build();
        big.render(middle(area, count as u16 * columns, rows), buffer);
    }
}
