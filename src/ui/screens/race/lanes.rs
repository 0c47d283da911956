//! A lane for each racer, or for as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::games::race::{Lane, Member, Standings, Status};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::text::cell;

/// The track is this long until the leader nears its end, so that a first answer doesn't fill it.
const LEAST_TRACK: f64 = 10.0;
const FULL_TARGET: f64 = 100.0;
/// How far the track runs on ahead of a leader who is still racing.
const OPEN_ROAD: f64 = 1.15;
/// A board this wide puts a class in two columns.
const TWO_COLUMNS: u16 = 70;
const RIVALS: [[Tone; 2]; 3] =
    [[Tone::Glow, Tone::Accent], [Tone::Accent, Tone::Good], [Tone::Glow, Tone::Bad]];

pub struct Lanes<'a> {
    pub standings: &'a Standings,
    pub seat: Option<usize>,
    /// Whose wins to show.
    pub members: &'a [Member],
    /// Whether it has the screen to itself, and may spread out.
    pub is_board: bool,
    pub theme: Theme,
}

fn made(lane: &Lane) -> f64 {
    lane.percent.unwrap_or(lane.merit).into()
}

impl Lanes<'_> {
    fn track(&self) -> f64 {
        let lanes = self.standings.lanes();
        let lead = lanes.iter().map(made).fold(1.0, f64::max);
        match lanes.iter().find(|lane| lane.status == Status::Racing) {
            Some(lane) if lane.percent.is_some() => (lead * OPEN_ROAD).max(FULL_TARGET),
            Some(_) => (lead * OPEN_ROAD).max(LEAST_TRACK),
            None => lead,
        }
    }

    fn result(&self, lane: &Lane) -> String {
        let member = self.members.iter().find(|member| member.player == lane.player);
        match member.map(|member| member.tally.wins) {
            None | Some(0) => lane.result(),
            Some(1) => format!("{} · 1 win", lane.result()),
            Some(wins) => format!("{} · {wins} wins", lane.result()),
        }
    }
}

impl Widget for Lanes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, all, height) = (self.theme, self.standings.lanes(), usize::from(area.height));
        let is_split = self.is_board && all.len() > height && area.width >= TWO_COLUMNS;
        let columns =
            Layout::horizontal(vec![Fill(1); 1 + usize::from(is_split)]).spacing(2).split(area);
        let step = 1 + usize::from(self.is_board && 2 * all.len() <= height);
        let shown = self.standings.shown(height * columns.len(), self.seat);
        let widest = |text: &dyn Fn(&Lane) -> String, most: u16| {
            shown.iter().map(|lane| text(lane).width() as u16).max().unwrap_or(0).min(most)
        };
        let names = widest(&|lane| lane.player.to_string(), columns[0].width / 4);
        let results = widest(&|lane| self.result(lane), columns[0].width / 2).max(3);
        let parts =
            Layout::horizontal([Length(3), Length(names), Fill(1), Length(results)]).spacing(1);
        let rows = columns.iter().flat_map(|column| column.rows().step_by(step));
        let track = self.track();
        for (lane, row) in shown.iter().zip(rows) {
            let is_own = Some(lane.seat) == self.seat;
            let (style, tones) = match lane.status {
                _ if is_own => (theme.strong(Tone::Cheer), [Tone::Near, Tone::Cheer]),
                Status::Racing | Status::Finished => {
                    (theme.ink(Tone::Plain), RIVALS[lane.seat % RIVALS.len()])
                }
                _ => (theme.ink(Tone::Muted), [Tone::Muted; 2]),
            };
            let [place, name, bar, result] = parts.areas(row);
            let marker = if is_own { '▸' } else { ' ' };
            Line::styled(format!("{marker}{:>2}", lane.place), style).render(place, buffer);
            Line::styled(cell(&lane.player.to_string(), names.into()), style).render(name, buffer);
            Bar { share: (made(lane) / track) as f32, tones, theme }.render(bar, buffer);
            Line::styled(cell(&self.result(lane), results.into()), style).render(result, buffer);
        }
    }
}
