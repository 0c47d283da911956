//! The worlds as the rungs of a ladder, the first at the bottom, each with its stages along it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::games::ladder::{Climb, Rung};
use crate::ui::keys::Key;
use crate::ui::taps::{Taps, moves};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{middle, window};
use crate::ui::widgets::text::{fit, stars};

/// The columns from one stage to the next that leave room for its stars, and for its name too.
const PITCH_FOR_STARS: u16 = 8;
const PITCH_FOR_NAMES: u16 = 17;
const WIDEST_PITCH: u16 = 26;
/// The columns beside a world's name, for the arrow that says there are more worlds.
const BESIDE_A_NAME: u16 = 3;
const MOST_IN_A_ROW: usize = 6;

pub struct Worlds<'a> {
    pub climb: &'a Climb,
    pub picked: usize,
    /// The places of the stages that have just won a star.
    pub won: &'a [usize],
    pub theme: Theme,
    /// `None` for a map that is only looked at.
    pub taps: Option<&'a Taps>,
}

/// For each world, the places of its stages on the ladder.
pub fn world_ranges(climb: &Climb) -> Vec<Range<usize>> {
    let (mut ranges, mut start) = (Vec::new(), 0);
    for world in climb.worlds() {
        ranges.push(start..start + world.len());
        start += world.len();
    }
    ranges
}

impl Worlds<'_> {
    fn badge(&self, place: usize, pitch: u16) -> Span<'static> {
        let (Rung { stage, stars: won, is_open, .. }, theme) =
            (&self.climb.rungs[place], self.theme);
        let [left, right] = match stage {
            _ if self.won.contains(&place) => ['+', ' '],
            _ if place == self.picked => ['▸', '◂'],
            _ if stage.is_boss => ['◆'; 2],
            _ if stage.is_optional() => ['≈'; 2],
            _ => [' '; 2],
        };
        let middle = match (pitch >= PITCH_FOR_STARS, is_open, won) {
            (true, true, _) => stars(*won),
            (true, false, _) => " ○ ".into(),
            (false, false, _) => "○".into(),
            (false, true, 0) => "☆".into(),
            (false, true, _) => won.to_string(),
        };
        let style = match (is_open, won) {
            _ if self.won.contains(&place) => theme.fill(Tone::Cheer),
            _ if place == self.picked => theme.fill(Tone::Accent),
            (false, _) => theme.ink(Tone::Muted),
            (true, 0) if stage.is_boss => theme.fill(Tone::Faint).patch(theme.strong(Tone::Glow)),
            (true, 0) => theme.fill(Tone::Faint),
            (true, _) => theme.fill(Tone::Faint).patch(theme.strong(Tone::Cheer)),
        };
        Span::styled(format!("{left}{middle}{right}"), style)
    }
}

impl Widget for Worlds<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, worlds) = (self.theme, world_ranges(self.climb));
        let longest = self.climb.rungs.iter().map(|rung| rung.stage.world.width()).max();
        let name_width = (area.width * 3 / 7).min(longest.unwrap_or(0) as u16 + BESIDE_A_NAME);
        let across = worlds.iter().map(Range::len).max().unwrap_or(1).clamp(1, MOST_IN_A_ROW);
        let pitch =
            (area.width.saturating_sub(name_width + 2) / across as u16).clamp(3, WIDEST_PITCH);
        let rows: u16 = if pitch >= PITCH_FOR_NAMES && area.height >= 24 {
            3
        } else if area.height >= 12 {
            2
        } else {
            1
        };
        let area = middle(area, name_width + 2 + pitch * across as u16, area.height);
        let picked = worlds.iter().position(|world| world.contains(&self.picked)).unwrap_or(0);
        let shown = window(picked, worlds.len(), (area.height / rows).into());
        let bottom = middle(area, 0, shown.len() as u16 * rows).bottom();
        for (index, step) in shown.clone().zip(1..) {
            let (world, y) = (&worlds[index], bottom - step * rows);
            let rungs = &self.climb.rungs[world.clone()];
            let is_reached = rungs.first().is_some_and(|rung| rung.is_open);
            let hue = theme.between(Tone::Accent, Tone::Glow, index as f32 / worlds.len() as f32);
            let color = if is_reached { hue } else { theme.between(Tone::Faint, Tone::Muted, 0.2) };
            let rail = Rect::new(area.x + name_width, y, pitch * across as u16 + 2, rows)
                .intersection(area);
            for (row, line) in rail.rows().enumerate() {
                let [left, rung, right] =
                    if row == 0 { ["┣", "━", "┫"] } else { ["┃", " ", "┃"] };
                Span::styled(
                    [left, &rung.repeat(line.width.saturating_sub(2).into()), right].concat(),
                    color,
                )
                .render(line, buffer);
            }
            let more = match index {
                _ if index + 1 == shown.end && shown.end < worlds.len() => "▲ ",
                _ if index == shown.start && index > 0 => "▼ ",
                _ => "",
            };
            let name = format!("{more}{}", rungs[0].stage.world);
            let name = fit(&name, usize::from(name_width).saturating_sub(1)) + " ";
            let style = if is_reached { Style::from(hue).bold() } else { hue.into() };
            Line::styled(name, style)
                .right_aligned()
                .render(Rect { y, height: 1, width: name_width, ..area }, buffer);
            let first = world.start
                + window(self.picked.saturating_sub(world.start), world.len(), across).start;
            let gaps = world.len().min(across) as u16 - 1;
            for (place, along) in (first..world.end).take(across).zip(0..) {
                // Spread along the rung, so that the bosses stand in a column at its end.
                let x = rail.x
                    + 1
                    + (along * pitch * (across as u16 - 1)).checked_div(gaps).unwrap_or(0);
                let (badge, spot) =
                    (self.badge(place, pitch), Rect::new(x, y, pitch, 1).intersection(area));
                let way = moves(self.picked, place, [Key::Left, Key::Right]);
                if let Some(taps) = self.taps {
                    taps.add(Rect { height: rows, ..spot }, way.chain([Key::Enter]));
                }
                let under = middle(spot, badge.width() as u16, 1);
                Clear.render(under, buffer);
                badge.render(under, buffer);
                let name = fit(&self.climb.rungs[place].stage.name, usize::from(pitch) - 1);
                let tone = if self.climb.rungs[place].is_open { Tone::Plain } else { Tone::Muted };
                if rows > 2 {
                    Line::styled(name, theme.ink(tone))
                        .centered()
                        .render(Rect { y: y + 1, ..spot }, buffer);
                }
            }
        }
    }
}
