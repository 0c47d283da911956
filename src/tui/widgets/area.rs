//! Cutting up an area.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use crate::tui::theme::{Theme, Tone};

/// An area that rows are cut from, as many as are left.
pub struct Rows(pub Rect);

impl Rows {
    pub fn top(&mut self, count: u16) -> Rect {
        let taken = Rect { height: count.min(self.0.height), ..self.0 };
        self.0 = Rect { y: taken.bottom(), height: self.0.height - taken.height, ..self.0 };
        taken
    }

    pub fn bottom(&mut self, count: u16) -> Rect {
        let height = count.min(self.0.height);
        self.0.height -= height;
        Rect { y: self.0.bottom(), height, ..self.0 }
    }
}

/// `area` parted so that the right side has `width` columns.
pub fn split_right(area: Rect, width: u16) -> [Rect; 2] {
    let left = Rect { width: area.width.saturating_sub(width), ..area };
    [left, Rect { x: left.right(), width: area.width - left.width, ..area }]
}

/// The middle of `area`, at most this large.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Draws a rounded box, and gives the area inside it.
pub fn panel(title: &str, area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.ink(Tone::Muted))
        .padding(Padding::horizontal(1));
    if !title.is_empty() {
        block = block.title(Line::styled(format!(" {title} "), theme.strong(Tone::Accent)));
    }
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

/// Which of `count` items to show in `rows` rows, keeping `picked` near the middle.
pub fn window(picked: usize, count: usize, rows: usize) -> Range<usize> {
    let first = picked.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}

/// `index` moved by `by` among `count` items, going round at the ends.
pub fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).checked_rem_euclid(count as isize).unwrap_or(0) as usize
}
