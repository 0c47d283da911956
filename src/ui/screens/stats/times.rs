//! Where the time goes in a test: each operation and skill, and the points that it would gain.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::coach::{Breakdown, PartTime};
use crate::export::stats::{answers_timed, part_name, to_gain};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{cell, spread};

/// `12.3 s  +10.2`.
const FIGURES: u16 = 13;
/// What a row has beyond a name this long and its figures goes to a bar, if there is enough.
const NAME: u16 = 30;
const LEAST_BAR: u16 = 6;
/// The rows for the titles and four operations, with gaps between those.
const AIRY_OPERATIONS: u16 = 8;

pub struct TimesTable<'a> {
    pub breakdown: &'a Breakdown,
    pub theme: Theme,
}

impl TimesTable<'_> {
    pub fn render_panel(self, area: Rect, buffer: &mut Buffer) {
        let (note, theme) = (answers_timed(self.breakdown), self.theme);
        let panel = Panel::new("Where the time goes", theme).noting(Some(note), theme);
        self.render(panel.open(area, buffer), buffer);
    }

    fn render_row(&self, time: &PartTime, has_bar: bool, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let bar = if has_bar { area.width - NAME - FIGURES } else { 0 };
        let [name, bar, figures] =
            Split::columns([Fill(1), Length(bar), Length(FIGURES)]).areas(area);
        let style = match (time.is_weak, time.part.is_narrow()) {
            (true, _) => theme.strong(Tone::Near),
            (false, true) => theme.ink(Tone::Plain),
            (false, false) => theme.strong(Tone::Plain),
        };
        Line::styled(cell(&part_name(time), name.width.saturating_sub(1).into()), style)
            .render(name, buffer);
        let longest = self.breakdown.times.iter().map(|time| time.each.0).max().unwrap_or(1);
        let tones = if time.is_weak { [Tone::Near, Tone::Bad] } else { [Tone::Accent, Tone::Glow] };
        Bar { share: time.each.0 as f32 / longest.max(1) as f32, tones, theme }.render(bar, buffer);
        let each = Span::styled(format!("{:>7}", time.each.shown(1)), theme.strong(Tone::Plain));
        let gain = Span::styled(format!("{:>6}", to_gain(time)), theme.strong(Tone::Good));
        Line::from(vec![each, gain]).render(figures, buffer);
    }
}

impl Widget for TimesTable<'_> {
    /// The rows that don't fit are those with least to gain, so they are left off.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (times, mut rows) = (&self.breakdown.times, area.rows());
        if let Some(row) = rows.next() {
            let titles = Span::styled("each  to gain", self.theme.ink(Tone::Muted));
            spread(Span::raw(""), titles, row.width).render(row, buffer);
        }
        // Bars on neighbouring rows would run into one block.
        let has_bars = area.width >= NAME + FIGURES + LEAST_BAR && area.height >= AIRY_OPERATIONS;
        let is_airy = has_bars || usize::from(area.height) > 2 * times.len().min(16);
        for group in times.chunk_by(|a, b| a.part.is_narrow() == b.part.is_narrow()) {
            for time in group {
                let Some(row) = rows.next() else { return };
                self.render_row(time, has_bars, row, buffer);
                if is_airy {
                    rows.next();
                }
            }
            if area.height > 10 {
                rows.next();
            }
        }
    }
}
