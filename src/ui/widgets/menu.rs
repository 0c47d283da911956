//! A list with one line picked.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::area::{middle, window};
use super::text::{Centred, cell};
use crate::ui::keys::Key;
use crate::ui::taps::{Taps, UP_DOWN, moves};
use crate::ui::theme::{Theme, Tone};

pub struct Menu {
    pub items: Vec<String>,
    pub picked: usize,
    pub width: u16,
    pub theme: Theme,
}

impl Menu {
    /// The lines that fit in `rows`, the picked one among them.
    pub fn lines(&self, rows: u16) -> Vec<Line<'static>> {
        self.lines_over(rows, Style::new())
    }

    fn lines_over(&self, rows: u16, unpicked: Style) -> Vec<Line<'static>> {
        let line = |index: usize| {
            let (pointer, style) = match index == self.picked {
                true => ('▸', self.theme.fill(Tone::Accent)),
                false => (' ', unpicked),
            };
            Span::styled(
                cell(&format!(" {pointer} {}", self.items[index]), self.width.into()),
                style,
            )
            .into()
        };
        self.shown(rows).map(line).collect()
    }

    /// The places in the list of the items that fit in `rows`.
    pub fn shown(&self, rows: u16) -> Range<usize> {
        window(self.picked, self.items.len(), rows.into())
    }
}

/// A menu in the middle of an area, between a title and a line of advice.
pub struct Dialog<'a> {
    pub title: &'a str,
    pub menu: Menu,
    pub advice: Line<'a>,
    pub taps: &'a Taps,
}

impl Widget for Dialog<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, menu, advice, taps } = self;
        let advice = Some(advice).filter(|advice| advice.width() > 0);
        let fixed = 1 + u16::from(advice.is_some());
        let rows = area.height.saturating_sub(fixed);
        // A finger needs more than one row, so an item gets three where there is room.
        let tallest = if taps.is_touch { 3 } else { 1 };
        let pitch = (usize::from(rows) / menu.items.len().max(1)).clamp(1, tallest);
        let unpicked = taps.wording(Style::new(), menu.theme.fill(Tone::Faint));
        let mut items = Vec::new();
        for (line, item) in menu.lines_over(rows, unpicked).into_iter().zip(menu.shown(rows)) {
            let tone = if item == menu.picked { Tone::Accent } else { Tone::Faint };
            let edge =
                |half: &str| Line::styled(half.repeat(menu.width.into()), menu.theme.ink(tone));
            match pitch {
                3 => items.extend([edge("▄"), line, edge("▀")]),
                2 => items.extend([line, Line::default()]),
                _ => items.push(line),
            }
        }
        let gap = (area.height >= items.len() as u16 + 2 * fixed).then(Line::default);
        let mut lines = vec![Line::styled(title, menu.theme.strong(Tone::Cheer))];
        lines.extend(gap.clone());
        lines.extend(items);
        if let Some(advice) = advice {
            lines.extend(gap.clone());
            lines.push(advice);
        }
        let places = middle(area, menu.width, lines.len() as u16).rows();
        let places = places.skip(1 + usize::from(gap.is_some()) + usize::from(pitch == 3));
        for (place, item) in places.step_by(pitch).zip(menu.shown(rows)) {
            taps.add(place, moves(menu.picked, item, UP_DOWN).chain([Key::Enter]));
        }
        Centred(lines).render(area, buffer);
    }
}
