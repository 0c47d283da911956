//! A lane for each racer, in as many columns as it takes. What still doesn't fit scrolls.

use std::cell::Cell;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::short_names::short_names;
use crate::engine::text::counted;
use crate::games::race::{Lane, RoomMember, SeatId, Status, nearest_lanes};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::columns;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::cell;

/// The track is this long until the leader nears its end, so that a first answer doesn't fill it.
const LEAST_TRACK: f64 = 10.0;
/// Under a handicap the track runs to between these shares of target, so that one player who is far
/// past theirs doesn't shrink every other bar.
const HANDICAP_TRACK: (f64, f64) = (100.0, 150.0);
/// How far the track runs on ahead of a leader who is still racing.
const OPEN_ROAD: f64 = 1.15;
const PLACE_WIDTH: u16 = 3;
const COLUMN_GAP: u16 = 2;
/// A name is cut as short as this to get everyone on the screen, and no shorter.
const SHORT_NAME: u16 = 10;
/// A shorter bar shows nothing, so it is left out.
const LEAST_BAR: u16 = 4;
const RIVALS: [[Tone; 2]; 3] =
    [[Tone::Glow, Tone::Accent], [Tone::Accent, Tone::Good], [Tone::Glow, Tone::Bad]];

/// Where a list of lanes has been scrolled to.
#[derive(Default)]
pub struct LaneScroll {
    /// The first lane shown. Until it is set, the lanes are those that matter most to the player.
    first: Option<usize>,
    /// How many didn't fit when they were last drawn.
    hidden: Cell<usize>,
}

impl LaneScroll {
    pub fn step(&mut self, by: isize) {
        let moved = self.first.map_or(0, |first| first.saturating_add_signed(by));
        self.first = Some(moved.min(self.hidden.get()));
    }
}

pub struct Lanes<'a> {
    /// Leader first.
    pub lanes: &'a [Lane],
    pub seat: Option<SeatId>,
    /// On a podium, everyone's wins are shown.
    pub podium_members: Option<&'a [RoomMember]>,
    /// Lanes that have the screen to themselves spread out, and scroll.
    pub scroll: Option<&'a LaneScroll>,
    pub theme: Theme,
}

fn made(lane: &Lane) -> f64 {
    lane.percent.unwrap_or(lane.ranking_score).into()
}

impl Lanes<'_> {
    /// What a full bar stands for.
    fn track(&self) -> f64 {
        let lanes = self.lanes;
        let lead = lanes.iter().map(made).fold(1.0, f64::max);
        let is_over = !lanes.iter().any(Lane::is_unfinished);
        let track = if is_over { lead } else { (lead * OPEN_ROAD).max(LEAST_TRACK) };
        match lanes.iter().any(|lane| lane.percent.is_some()) {
            true => track.clamp(HANDICAP_TRACK.0, HANDICAP_TRACK.1),
            false => track,
        }
    }

    fn result(&self, lane: &Lane) -> String {
        let Some(members) = self.podium_members else { return lane.result() };
        match members.iter().find(|member| member.seat == lane.seat && member.wins > 0) {
            Some(member) => format!("{} · {}", lane.podium_result(), counted(member.wins, "win")),
            None => lane.podium_result(),
        }
    }

    fn widest(&self, text: impl Fn(&Lane) -> String) -> u16 {
        self.lanes.iter().map(|lane| text(lane).width() as u16).max().unwrap_or(0)
    }

    pub fn longest_name(&self) -> u16 {
        self.widest(|lane| lane.player.to_string())
    }

    /// How many columns go in `width`, with this much for each name.
    fn columns_in(&self, width: u16, name: u16) -> usize {
        let column = PLACE_WIDTH + 1 + name + 1 + self.widest(|lane| self.result(lane));
        usize::from((width + COLUMN_GAP) / (column + COLUMN_GAP)).max(1)
    }

    /// The fewest rows that show every lane with its whole name.
    pub fn rows_needed(&self, width: u16) -> u16 {
        self.lanes.len().div_ceil(self.columns_in(width, self.longest_name())) as u16
    }

    /// As few columns as show everyone. If no number does, as many as leave the names whole.
    fn columns(&self, area: Rect) -> usize {
        let needed = self.lanes.len().div_ceil(area.height.max(1).into()).max(1);
        if self.scroll.is_none() {
            return 1;
        }
        let longest = self.longest_name();
        match needed <= self.columns_in(area.width, longest.min(SHORT_NAME)) {
            true => needed,
            false => self.columns_in(area.width, longest),
        }
    }

    /// The lanes to draw in `spots` places.
    fn shown(&self, spots: usize) -> Vec<&Lane> {
        let all = self.lanes;
        let hidden = all.len().saturating_sub(spots);
        if let Some(scroll) = self.scroll {
            scroll.hidden.set(hidden);
        }
        match self.scroll.and_then(|scroll| scroll.first) {
            Some(first) => all.iter().skip(first.min(hidden)).take(spots).collect(),
            None => nearest_lanes(all, spots, self.seat),
        }
    }

    /// Every lane's name in `width`, in the order of the lanes.
    pub fn names(&self, width: u16) -> Vec<String> {
        let names = self.lanes.iter().map(|lane| lane.player.to_string());
        short_names(&names.collect_vec(), width.into())
    }
}

impl Widget for Lanes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, all, count) = (self.theme, self.lanes, self.columns(area));
        let scrolls = self.scroll.is_some() && all.len() > count * usize::from(area.height);
        let [area, more] = Split::rows([Fill(1), Length(scrolls.into())]).areas(area);
        let height = all.len().div_ceil(count).min(area.height.into());
        let step = 1 + usize::from(self.scroll.is_some() && 2 * height <= area.height.into());
        let columns = columns(area, count, COLUMN_GAP).collect_vec();
        let rows = columns.iter().flat_map(|column| column.rows().step_by(step).take(height));
        let shown = self.shown(count * height);

        let width = columns.iter().map(|column| column.width).min().unwrap_or(0);
        let room = width.saturating_sub(PLACE_WIDTH + 2);
        // The few lanes above a round are drawn many times a second, so only they are measured.
        let measured = if self.scroll.is_some() { all.iter().collect() } else { shown.clone() };
        let results =
            measured.iter().map(|lane| self.result(lane).width() as u16).fold(2, u16::max);
        let name_width = self.longest_name().min(room.saturating_sub(results).max(room / 3));
        let results = results.min(room - name_width);
        let names = measured.iter().map(|lane| lane.player.to_string()).collect_vec();
        let (names, track) = (short_names(&names, name_width.into()), self.track());
        let parts = Split::columns([
            Length(PLACE_WIDTH + 1),
            Length(name_width + 1),
            Fill(1),
            Length(results),
        ]);
        for (lane, row) in shown.iter().zip(rows) {
            let is_own = Some(lane.seat) == self.seat;
            let (style, tones) = match lane.status {
                _ if is_own => (theme.strong(Tone::Cheer), [Tone::Near, Tone::Cheer]),
                Status::Racing | Status::Finished => {
                    (theme.ink(Tone::Plain), RIVALS[lane.seat.0 as usize % RIVALS.len()])
                }
                _ => (theme.ink(Tone::Muted), [Tone::Muted; 2]),
            };
            let [place, name, bar, result] = parts.areas(Rect { width, ..row });
            let marker = if is_own { '▸' } else { ' ' };
            let number = lane.place.map(|place| place.to_string()).unwrap_or_default();
            Line::styled(format!("{marker}{number:>2}"), style).render(place, buffer);
            let short = measured.iter().zip(&names).find(|(it, _)| it.seat == lane.seat);
            short.map(|(_, short)| Line::styled(short, style)).render(name, buffer);
            if bar.width > LEAST_BAR {
                let bar = Rect { width: bar.width - 1, ..bar };
                Bar { share: (made(lane) / track) as f32, tones, theme }.render(bar, buffer);
            }
            Line::styled(cell(&self.result(lane), results.into()), style).render(result, buffer);
        }
        let hint = format!("↑↓ {} more", all.len() - shown.len());
        Line::styled(hint, theme.ink(Tone::Muted)).centered().render(more, buffer);
    }
}
