//! A list with one line picked.

use std::ops::Range;

use itertools::Itertools;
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
        // A finger needs a row of its own between the items.
        let pitch = if taps.is_touch && usize::from(rows) >= 2 * menu.items.len() { 2 } else { 1 };
        let spacer = (pitch == 2).then(Line::default);
        let items = menu.lines_over(rows, taps.wording(Style::new(), menu.theme.fill(Tone::Faint)));
        let items =
            Itertools::intersperse(items.into_iter().map(Some), spacer).flatten().collect_vec();
        let gap = (area.height >= items.len() as u16 + 2 * fixed).then(Line::default);
        let title = Line::styled(title, menu.theme.strong(Tone::Cheer));
        let below = advice.into_iter().flat_map(|advice| gap.clone().into_iter().chain([advice]));
        let lines: Vec<_> =
            [title].into_iter().chain(gap.clone()).chain(items).chain(below).collect();
        let places = middle(area, menu.width, lines.len() as u16).rows();
        let places = places.skip(1 + usize::from(gap.is_some())).step_by(pitch);
        for (place, item) in places.zip(menu.shown(rows)) {
            taps.add(place, moves(menu.picked, item, UP_DOWN).chain([Key::Enter]));
        }
        Centred(lines).render(area, buffer);
    }
}
