//! Asking whether the player means to leave, across the bottom of a race that goes on above.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

pub const LEAVE_A_ROUND: &str = "Leave? The clock is still running.";

pub fn render_question(question: &str, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let lines = wrapped(question, area.width, Style::new());
    let [_, rows] = Split::rows([Fill(1), Length(lines.len() as u16)]).areas(area);
    Clear.render(rows, buffer);
    buffer.set_style(rows, theme.fill(Tone::Near));
    Centred(lines).render(rows, buffer);
}
