//! A table of high scores.

use itertools::Itertools;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::area::window;
use super::text::fit;
use crate::games::daily::days_between;
use crate::store::{GameId, HistoryRow};
use crate::ui::theme::{Theme, Tone};

/// A narrower table has no room for the day.
const DATED_WIDTH: u16 = 44;
const PLACE_WIDTH: u16 = 3;
const DAY_WIDTH: u16 = 10;

pub struct Scores<'a> {
    pub table: &'a [HistoryRow],
    /// The game just played, which is picked out and kept in sight.
    pub own: Option<GameId>,
    pub today: Date,
    pub theme: Theme,
}

/// `today`, `Tuesday`, `12 Dec`.
fn day(played_at: &str, today: Date) -> Option<String> {
    let day: Date = played_at.split('T').next()?.parse().ok()?;
    let format = match days_between(day, today) {
        0 => "today",
        1..7 => "%A",
        _ if day.year() == today.year() => "%-d %b",
        _ => "%b %Y",
    };
    Some(day.strftime(format).to_string())
}

impl Widget for Scores<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { table, own, today, theme } = self;
        let results = table.iter().map(|listed| listed.game.result(&listed.summary)).collect_vec();
        let widest = results.iter().map(String::len).max().unwrap_or(0) as u16;
        let dated = (area.width >= DATED_WIDTH).then_some(DAY_WIDTH);
        let others = [PLACE_WIDTH, widest].into_iter().chain(dated).map(|width| width + 1);
        let name_width = area.width.saturating_sub(others.sum());
        let widths = [PLACE_WIDTH, name_width, widest].into_iter().chain(dated);
        let rows = table.iter().zip(results).enumerate().map(|(index, (listed, result))| {
            let is_own = own == Some(listed.id);
            let ink = |tone| if is_own { Style::new() } else { theme.ink(tone) };
            let tone = if index == 0 { Tone::Cheer } else { Tone::Plain };
            let cells = [
                Line::styled(
                    format!("{}{:>2}", if is_own { '▸' } else { ' ' }, index + 1),
                    ink(Tone::Muted),
                ),
                Line::styled(fit(&listed.player, name_width.into()), ink(tone).bold()),
                Line::styled(result, ink(tone)).right_aligned(),
                Line::styled(day(&listed.played_at, today).unwrap_or_default(), ink(Tone::Muted))
                    .right_aligned(),
            ];
            Row::new(cells).style(if is_own { theme.fill(Tone::Accent) } else { Style::new() })
        });
        let picked = table.iter().position(|listed| own == Some(listed.id)).unwrap_or(0);
        let first = window(picked, table.len(), area.height.into()).start;
        Widget::render(Table::new(rows.skip(first), widths), area, buffer);
    }
}
