//! What surrounds every screen: its place in the window, the header, the footer and any notice.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::keys::Hint;
use super::theme::{Theme, Tone};
use super::widgets::area::{Rows, middle};
use super::widgets::text;
use super::widgets::text::{centred, fit};
use crate::games::{Origin, Player};

const SMALLEST: Size = Size::new(40, 12);
const LARGEST: Size = Size::new(124, 34);
const SIDE_MARGIN: Margin = Margin::new(1, 0);

/// The header, and a footer of one line.
const FRAME_ROWS: u16 = 2;

const HINT_GAP: &str = "  ";
const SEPARATOR: &str = " · ";

/// The part of the window that is drawn on: centred, and capped in a huge one.
pub fn area(window: Size) -> Rect {
    middle(Rect::from((Default::default(), window)), LARGEST.width, LARGEST.height)
}

/// The size to ask for, if `window` is too small for a body of `rows_at(width)` rows.
pub fn needed(window: Size, rows_at: impl FnOnce(u16) -> u16) -> Option<Size> {
    let width = window.width.max(SMALLEST.width);
    let body_width = width.min(LARGEST.width) - 2 * SIDE_MARGIN.horizontal;
    let height = rows_at(body_width).saturating_add(FRAME_ROWS).max(SMALLEST.height);
    let too_small = window.width < width || window.height.min(LARGEST.height) < height;
    too_small
        .then_some(Size { width: if window.width < width { width } else { window.width }, height })
}

pub fn draw_too_small(needed: Size, window: Size, buffer: &mut Buffer) {
    let message = format!(
        "Paused. Needs {}×{}, has {}×{}.",
        needed.width, needed.height, window.width, window.height
    );
    let lines = text::wrapped(&message, buffer.area.width, Style::new());
    centred(lines, buffer.area, buffer);
}

/// The two ends of the header.
pub struct Heading {
    pub title: String,
    /// Dropped from the front when there is no room for all.
    pub details: Vec<String>,
}

pub struct Frame {
    header: Rect,
    pub body: Rect,
    footer: Rect,
    hints: Vec<Vec<Hint>>,
}

impl Frame {
    pub fn new(window: Size, hints: &[Hint]) -> Self {
        let mut rows = Rows(area(window).inner(SIDE_MARGIN));
        let hints = footer_lines(hints, rows.0.width.into());
        let (header, footer) = (rows.top(1), rows.bottom(hints.len() as u16));
        Self { header, body: rows.0, footer, hints }
    }

    pub fn draw(&self, heading: &Heading, notice: Option<&str>, buffer: &mut Buffer, theme: Theme) {
        let title = Line::from(vec![
            Span::styled("reckon", theme.strong(Tone::Accent)),
            Span::styled(SEPARATOR, theme.ink(Tone::Muted)),
            Span::styled(heading.title.as_str(), theme.strong(Tone::Plain)),
        ]);
        let room = usize::from(self.header.width).saturating_sub(title.width() + HINT_GAP.len());
        let details = &heading.details;
        let mut choices = (0..details.len()).map(|dropped| details[dropped..].join(SEPARATOR));
        let shown = choices
            .find(|text| text.width() <= room)
            .or_else(|| details.last().map(|last| fit(last, room)));
        Line::from(Span::styled(shown.unwrap_or_default(), theme.ink(Tone::Muted)))
            .right_aligned()
            .render(self.header, buffer);
        title.render(self.header, buffer);

        for (hints, row) in self.hints.iter().zip(self.footer.rows()) {
            let spans = hints.iter().flat_map(|hint| {
                let label = format!(" {}{HINT_GAP}", hint.label);
                [
                    Span::styled(hint.key.as_str(), theme.strong(Tone::Plain)),
                    Span::styled(label, theme.ink(Tone::Muted)),
                ]
            });
            Line::from_iter(spans).render(row, buffer);
        }
        if let Some(notice) = notice {
            let lines = text::wrapped(notice, self.body.width.saturating_sub(2), Style::new());
            let area = Rows(self.body).bottom(lines.len() as u16);
            Clear.render(area, buffer);
            buffer.set_style(area, theme.fill(Tone::Near));
            centred(lines, area, buffer);
        }
    }
}

fn footer_lines(hints: &[Hint], width: usize) -> Vec<Vec<Hint>> {
    let mut lines: Vec<Vec<Hint>> = Vec::new();
    let mut used = 0;
    for hint in hints.iter().filter(|hint| !hint.minor) {
        let needs = hint.key.width() + 1 + hint.label.width();
        match lines.last_mut().filter(|_| used + needs <= width) {
            Some(line) => line.push(hint.clone()),
            None => {
                lines.push(vec![hint.clone()]);
                used = 0;
            }
        }
        used += needs + HINT_GAP.len();
    }
    lines
}

/// A header's details for a round: who plays it if they have a name, its rules and its seed.
pub fn round_details(player: &str, label: &str, origin: &Origin) -> Vec<String> {
    let named =
        Some(player).filter(|name| !name.is_empty() && *name != Player::default().to_string());
    named.into_iter().chain([label]).map(String::from).chain([origin.to_string()]).collect()
}
