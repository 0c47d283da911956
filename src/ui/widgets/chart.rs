//! A column chart.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::split::Part::{Fill, Length};
use super::split::Split;
use crate::coach::Turn;
use crate::engine::Millis;
use crate::ui::theme::{Theme, Tone};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_COLUMN: usize = 8;
const WIDEST_AXIS: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartColumn {
    pub value: f64,
    pub tone: Tone,
    /// Shown under the column, where there is a row for it, so that the tone is not the only sign.
    pub sign: Option<char>,
}

impl ChartColumn {
    /// The time that a question took.
    pub fn of_turn(turn: &Turn) -> Self {
        Self::of_answer(turn.time, !turn.is_first_try())
    }

    pub fn of_answer(time: Millis, was_missed: bool) -> Self {
        let (tone, sign) = if was_missed { (Tone::Bad, Some('✗')) } else { (Tone::Accent, None) };
        Self { value: Duration::from(time).as_secs_f64(), tone, sign }
    }
}

/// Columns from left to right. When there are too many, neighbours are averaged.
pub struct Chart<'a> {
    pub columns: &'a [ChartColumn],
    /// What follows the figures on the axis; `None` for no axis.
    pub unit: Option<&'a str>,
    pub theme: Theme,
}

impl Chart<'_> {
    /// How many columns fit beside an axis without being averaged.
    pub fn most_columns(area: Rect) -> usize {
        area.width.saturating_sub(WIDEST_AXIS).into()
    }
}

/// The top and the bottom of an axis that takes in zero.
fn range(columns: &[ChartColumn]) -> [f64; 2] {
    [f64::max, f64::min].map(|extreme| columns.iter().map(|column| column.value).fold(0.0, extreme))
}

/// At most `most` columns. A group keeps the sign of any that has one.
fn averaged(columns: &[ChartColumn], most: usize) -> Vec<ChartColumn> {
    let mean = |group: &[ChartColumn]| ChartColumn {
        value: group.iter().map(|column| column.value).sum::<f64>() / group.len() as f64,
        ..*group.iter().find(|column| column.sign.is_some()).unwrap_or(&group[0])
    };
    columns.chunks(columns.len().div_ceil(most).max(1)).map(mean).collect()
}

impl Widget for Chart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let has_signs = area.height > 1 && self.columns.iter().any(|column| column.sign.is_some());
        let [plot, signs] = Split::rows([Fill(1), Length(has_signs.into())]).areas(area);
        let unit = if plot.height > 1 { self.unit } else { None };
        let room = plot.width.saturating_sub(unit.map_or(0, |_| WIDEST_AXIS));
        let columns = averaged(self.columns, room.max(1).into());
        let [high, low] = range(&columns);
        let labels =
            unit.map(|unit| [high, low].map(|it| format!("{}{unit} ", (it * 10.0).round() / 10.0)));
        let axis = labels.iter().flatten().map(String::len).max().unwrap_or(0);
        let axis = WIDEST_AXIS.min(axis as u16);
        let [axis, plot] = Split::columns([Length(axis), Fill(1)]).areas(plot);
        for (label, y) in
            labels.into_iter().flatten().zip([axis.top(), axis.bottom().saturating_sub(1)])
        {
            let row = Rect { y, height: 1, ..axis }.intersection(axis);
            // Part of a number would read as another number.
            if label.len() <= row.width.into() {
                Line::styled(label, theme.ink(Tone::Muted)).right_aligned().render(row, buffer);
            }
        }
        if plot.is_empty() || columns.is_empty() {
            return;
        }
        let pitch = if self.unit.is_some() {
            (usize::from(plot.width) / columns.len()).min(WIDEST_COLUMN)
        } else {
            1
        };
        let thickness = (pitch - 1).max(1);
        for (column, x) in columns.iter().zip((plot.x..).step_by(pitch)) {
            // Even the lowest value shows, so that no question or round seems to be missing.
            let eighths = (((column.value - low) / (high - low) * f64::from(plot.height * 8))
                .round() as usize)
                .max(1);
            for (below, y) in (plot.top()..plot.bottom()).rev().enumerate() {
                let block = EIGHTHS[eighths.saturating_sub(below * 8).min(8)];
                buffer.set_string(x, y, block.repeat(thickness), theme.ink(column.tone));
            }
            if !signs.is_empty()
                && let Some(sign) = column.sign
            {
                buffer.set_string(
                    x + (thickness as u16 - 1) / 2,
                    signs.y,
                    sign.to_string(),
                    theme.strong(column.tone),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(values: &[f64], unit: Option<&str>, width: u16, height: u16) -> Buffer {
        let columns: Vec<_> = values
            .iter()
            .map(|&value| ChartColumn { value, tone: Tone::Plain, sign: None })
            .collect();
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        Chart { columns: &columns, unit, theme: Theme::default() }.render(buffer.area, &mut buffer);
        buffer
    }

    #[test]
    fn columns_rise_from_zero_and_are_averaged_to_fit() {
        assert_eq!(
            drawn(&[1.0, 4.0, 3.0], Some("s"), 12, 2),
            Buffer::with_lines(["4s    ██ ▄▄ ", "0s ▄▄ ██ ██ "])
        );
        assert_eq!(
            drawn(&[1.0, 4.0, 1.0, 1.5], Some("s"), 11, 2),
            Buffer::with_lines(["2.5s ██    ", "  0s ██ ██ "])
        );
        assert_eq!(
            drawn(&[12345.6], Some(" s"), 11, 2),
            Buffer::with_lines(["         █ ", "     0 s █ "])
        );
        assert_eq!(drawn(&[0.0, 4.0, 4.0, 4.0], None, 2, 1), Buffer::with_lines(["▄█"]));
        assert_eq!(drawn(&[0.0, 0.0], None, 2, 1), Buffer::with_lines(["▁▁"]));
        assert_eq!(drawn(&[1.0], Some("s"), 0, 0), Buffer::empty(Rect::ZERO));
    }
}
