//! Asking whether the player means to leave, across the bottom of a race that goes on above.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ui::theme::Theme;
use crate::ui::widgets::banner::render_notice;
use crate::ui::widgets::text::wrapped;

pub const LEAVE_A_ROUND: &str = "Leave? The clock is still running.";

pub fn render_question(question: &str, area: Rect, buffer: &mut Buffer, theme: Theme) {
    render_notice(wrapped(question, area.width, Style::new()), area, buffer, theme);
}
