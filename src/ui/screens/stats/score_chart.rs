//! Scores by date, with their running average and the target.

use itertools::Itertools;
use jiff::SignedDuration;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::export::progress::short_date;
use crate::games::Progress;
use crate::games::daily::days_between;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::fit;

/// Older rounds than this many are left off.
const MOST_ROUNDS: usize = 300;
/// `23 Dec` and a gap.
const DATE_COLUMNS: u16 = 9;

pub struct ScoreChart<'a> {
    pub progress: &'a Progress,
    pub target: Option<u32>,
    pub theme: Theme,
}

/// One round. `across` is from 0 to 1.
struct Point {
    across: f64,
    score: f64,
    average: f64,
}

impl ScoreChart<'_> {
    /// Every day is as wide as any other, and its rounds are spread evenly across it.
    fn points(&self, days: &[Date]) -> Vec<Point> {
        let (Some(&first), Some(&last)) = (days.first(), days.last()) else { return Vec::new() };
        let span = (days_between(first, last) + 1) as f64;
        let (mut points, skipped) = (Vec::new(), self.progress.scores.len() - days.len());
        for rounds in days.chunk_by(|a, b| a == b) {
            for (number, &day) in rounds.iter().enumerate() {
                let within = (number as f64 + 0.5) / rounds.len() as f64;
                let place = skipped + points.len();
                points.push(Point {
                    across: (days_between(first, day) as f64 + within) / span,
                    score: self.progress.scores[place],
                    average: self.progress.average_up_to(place).unwrap_or_default(),
                });
            }
        }
        points
    }

    fn render_dates(&self, days: &[Date], area: Rect, buffer: &mut Buffer) {
        let (Some(&first), Some(&last)) = (days.first(), days.last()) else { return };
        let (span, mut free) = ((days_between(first, last) + 1) as f64, area.x);
        let step = (span / f64::from((area.width / DATE_COLUMNS).max(2))).ceil() as usize;
        // The last day always has its date.
        for after in (0..span as i64).rev().step_by(step).collect_vec().into_iter().rev() {
            let day = first.saturating_add(SignedDuration::from_hours(24 * after));
            let text = short_date(day);
            let room = area.width.saturating_sub(text.len() as u16);
            let middle = ((after as f64 + 0.5) / span * f64::from(area.width)) as u16;
            let x = area.x + middle.saturating_sub(text.len() as u16 / 2).min(room);
            if x >= free && room > 0 && !area.is_empty() {
                buffer.set_string(x, area.y, &text, self.theme.ink(Tone::Muted));
                free = x + text.len() as u16 + 1;
            }
        }
    }
}

/// Where scores go in an area.
struct Plot {
    area: Rect,
    low: f64,
    /// The points from one row to the next.
    step: f64,
}

impl Plot {
    fn x(&self, across: f64) -> u16 {
        self.area.x + ((across * f64::from(self.area.width)) as u16).min(self.area.width - 1)
    }

    fn y(&self, score: f64) -> u16 {
        let up = ((score - self.low) / self.step).round() as u16;
        self.area.bottom() - 1 - up.min(self.area.height - 1)
    }

    /// The running average, as a line with rounded corners.
    fn draw_average(&self, points: &[Point], style: Style, buffer: &mut Buffer) {
        let mut heights = Vec::new();
        for (from, to) in points.iter().tuple_windows() {
            let (left, right) = (self.x(from.across), self.x(to.across));
            for x in left + 1..=right {
                let share = f64::from(x - left) / f64::from(right - left);
                heights.push((x, self.y(from.average + share * (to.average - from.average))));
            }
        }
        let mut before = heights.first().map_or(0, |&(_, y)| y);
        for (x, y) in heights {
            let [leaving, arriving] = if y < before { ['╯', '╭'] } else { ['╮', '╰'] };
            for row in y.min(before)..=y.max(before) {
                let sign = match (row == before, row == y) {
                    (true, true) => '─',
                    (true, false) => leaving,
                    (false, true) => arriving,
                    (false, false) => '│',
                };
                buffer[(x, row)].set_char(sign).set_style(style);
            }
            before = y;
        }
    }
}

/// The lowest score on an axis of `rows` that takes in `low` and `high`, and a round step for a row.
fn axis(low: f64, high: f64, rows: u16) -> (f64, f64) {
    let gaps = f64::from(rows - 1);
    let round_steps =
        (0..12).flat_map(|power| [1.0, 2.0, 3.0, 5.0].map(|it| it * 10f64.powi(power)));
    let mut steps = [0.25, 0.5].into_iter().chain(round_steps);
    let step = steps.find(|step| (high / step).round() - (low / step).round() <= gaps);
    let step = step.unwrap_or(high - low);
    let spare = gaps - ((high / step).round() - (low / step).round());
    let bottom = ((low / step).round() - (spare / 2.0).floor()) * step;
    (if low >= 0.0 { bottom.max(0.0) } else { bottom }, step)
}

impl Widget for ScoreChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, days) = (self.theme, &self.progress.days);
        let days = &days[days.len().saturating_sub(MOST_ROUNDS)..];
        let (points, target) = (self.points(days), self.target.map(f64::from));
        let scores = points.iter().flat_map(|point| [point.score, point.average]).chain(target);
        let [body, dates] = Split::rows([Fill(1), Length((area.height > 3).into())]).areas(area);
        let Some((low, high)) = scores.minmax_by(f64::total_cmp).into_option() else { return };
        if body.height < 2 {
            return;
        }
        let (low, step) = axis(low, high, body.height);
        let top = low + step * f64::from(body.height - 1);
        let widths = [low, top, high].map(|it| (it as i64).to_string().len());
        let width = widths.into_iter().max().unwrap_or(0);
        let [labels, area] = Split::columns([Length(width as u16 + 2), Fill(1)]).areas(body);
        if area.is_empty() {
            return;
        }
        let plot = Plot { area, low, step };
        for (up, y) in (area.top()..area.bottom()).rev().enumerate() {
            let score = low + step * up as f64;
            let has_label = score.fract() == 0.0 && (step < 1.0 || up.is_multiple_of(2));
            // A row spans several scores, and the target's row goes by the target.
            let score = target.filter(|&target| plot.y(target) == y).unwrap_or(score);
            let label = if has_label {
                format!("{score:>width$} ┤")
            } else {
                format!("{:width$} │", "")
            };
            buffer.set_string(labels.x, y, label, theme.ink(Tone::Muted));
        }
        if let Some(target) = target {
            let line = "╌".repeat(area.width.into());
            buffer.set_string(area.x, plot.y(target), line, theme.ink(Tone::Cheer));
        }
        plot.draw_average(&points, theme.strong(Tone::Glow), buffer);
        for point in &points {
            let cell = &mut buffer[(plot.x(point.across), plot.y(point.score))];
            // A dot hides no corner of the line.
            if matches!(cell.symbol(), " " | "╌" | "─") {
                cell.set_char('•').set_style(theme.strong(Tone::Accent));
            }
        }
        // On the left, since scores come up to it on the right, and last, so that nothing cuts it.
        if let Some(target) = target {
            let label = fit(&format!(" target {target} "), area.width.into());
            buffer.set_string(area.x, plot.y(target), label, theme.ink(Tone::Cheer));
        }
        self.render_dates(days, Rect { x: area.x, width: area.width, ..dates }, buffer);
    }
}
