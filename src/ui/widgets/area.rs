//! Places on the screen.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

/// The middle of `area`, at most this large.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn centre(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}

/// `area` cut into columns of one width, `gap` apart.
pub fn columns(area: Rect, count: usize, gap: u16) -> impl Iterator<Item = Rect> {
    let count = u16::try_from(count).unwrap_or(u16::MAX);
    let step = area.width.saturating_add(gap) / count.max(1);
    let width = step.saturating_sub(gap);
    (0..count).map(move |index| Rect { x: area.x.saturating_add(index * step), width, ..area })
}

/// The cell at a place that may have been worked out to lie outside `area`.
pub fn cell_at(buffer: &mut Buffer, area: Rect, x: f32, y: f32) -> Option<&mut Cell> {
    let spot = Position::new(x.round() as u16, y.round() as u16);
    if x >= 0.0 && y >= 0.0 && area.contains(spot) { buffer.cell_mut(spot) } else { None }
}

/// Colours one square pixel. There are two to a cell, so `y` counts half rows.
pub fn plot(buffer: &mut Buffer, x: u16, y: u16, color: Color) {
    let Some(cell) = buffer.cell_mut((x, y / 2)) else { return };
    let (fg, bg) = (Some(cell.fg), Some(cell.bg).filter(|&bg| bg != Color::Reset));
    let mut halves = match cell.symbol() {
        "█" => [fg, fg],
        "▀" => [fg, bg],
        "▄" => [None, fg],
        _ => [None, None],
    };
    halves[usize::from(y % 2)] = Some(color);
    cell.reset();
    match halves {
        [Some(top), Some(bottom)] if top != bottom => cell.set_char('▀').set_fg(top).set_bg(bottom),
        [Some(_), Some(_)] => cell.set_char('█').set_fg(color),
        [Some(_), None] => cell.set_char('▀').set_fg(color),
        [None, _] => cell.set_char('▄').set_fg(color),
    };
}

/// `index` moved by `by` among `count` items, going round at the ends.
pub fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).checked_rem_euclid(count as isize).unwrap_or(0) as usize
}

/// The same, stopping at the ends.
pub fn stepped(index: usize, by: isize, count: usize) -> usize {
    index.saturating_add_signed(by).min(count.saturating_sub(1))
}

/// Which of `count` items to show in `rows` rows, keeping `picked` near the middle.
pub fn window(picked: usize, count: usize, rows: usize) -> Range<usize> {
    let first = picked.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}
