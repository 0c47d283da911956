//! The sizes from which the pages of statistics are laid out differently.

use ratatui::layout::Rect;

/// Whether a page has panels.
pub fn is_boxed(area: Rect) -> bool {
    area.width >= 72 && area.height >= 18
}

/// Whether its panels have room for more.
pub fn is_grand(area: Rect) -> bool {
    area.width >= 120 && area.height >= 32
}
