//! One race as this player sees it: the count-in, their round under the lanes, the board, the podium.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::lanes::{LaneScroll, Lanes};
use super::podium::{Podium, RISING};
use crate::engine::{Input, Millis};
use crate::games::Round;
use crate::games::race::{RoomMember, SeatId, Standings, Status};
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::screens::play::RoundDriver;
use crate::ui::theme::Tone;
use crate::ui::widgets::text::{Centred, wrapped};

/// The lanes above a round get this many rows, or a sixth of a taller window.
const LANE_ROWS: u16 = 3;
/// But they leave the round at least this many.
const ROUND_ROWS: u16 = 8;

/// What a room adds to the picture of a race.
#[derive(Default)]
pub struct RoomDetails<'a> {
    pub members: &'a [RoomMember],
    pub leaders_only: bool,
    /// Why the lanes are out of date. It is shown in their place.
    pub trouble: Option<String>,
}

pub struct RaceView {
    pub driver: RoundDriver,
    /// A host who only watches has none.
    pub seat: Option<SeatId>,
    pub standings: Standings,
    /// Whether the race has stopped waiting. The podium still waits for the player's own round.
    pub has_podium: bool,
    pub scroll: LaneScroll,
    plays: bool,
    podium_since: Option<Millis>,
    /// Whether the podium is so new that a key was probably meant for the round.
    is_podium_rising: bool,
}

impl RaceView {
    pub fn new(driver: RoundDriver, seat: Option<SeatId>, plays: bool) -> Self {
        Self {
            driver,
            seat,
            standings: Standings::default(),
            has_podium: false,
            scroll: LaneScroll::default(),
            plays,
            podium_since: None,
            is_podium_rising: false,
        }
    }

    pub fn round(&self) -> &Round {
        self.driver.round()
    }

    /// Whether the player has a round to finish.
    pub fn is_playing(&self) -> bool {
        self.plays && self.driver.finished.is_none()
    }

    /// The player's round, once its clock has started or they have left it.
    pub fn round_begun(&self) -> Option<&Round> {
        let has_begun = self.driver.has_started() || self.driver.finished.is_some();
        (self.plays && has_begun).then(|| self.round())
    }

    pub fn shows_podium(&self) -> bool {
        self.podium_since.is_some()
    }

    pub fn is_podium_rising(&self) -> bool {
        self.is_podium_rising
    }

    pub fn update(&mut self, input: Option<Input>, cx: &mut Context) {
        match input {
            _ if !self.is_playing() => self.driver.count_in(cx),
            Some(Input::End) => self.driver.leave(cx),
            _ => self.driver.update(input, cx),
        }
        if self.has_podium && !self.is_playing() {
            self.is_podium_rising = cx.now < *self.podium_since.get_or_insert(cx.now) + RISING;
        }
    }

    /// As [`RoundDriver::deadline`]. Someone who only watches has just the count-in to wait for.
    pub fn deadline(&self, other: Option<Millis>) -> Option<Millis> {
        let is_timed = self.is_playing() || !(self.driver.has_started() || self.shows_podium());
        self.driver.deadline(other).filter(|_| is_timed)
    }

    /// The rows of body that the round in play needs.
    pub fn least_rows(&self, width: u16) -> u16 {
        if self.is_playing() { view(self.round()).least_rows(width) } else { 0 }
    }

    fn hides_standings(&self) -> bool {
        self.is_playing() && view(self.round()).withholds_verdicts()
    }

    /// `Place 2 of 5`.
    pub fn placing(&self) -> Option<String> {
        let own = self.standings.of_seat(self.seat?).filter(|_| !self.hides_standings())?;
        Some(format!("Place {} of {}", own.place, self.standings.lanes().len()))
    }

    /// The player's round for a screen reader, and their place once there is a podium.
    pub fn spoken(&self) -> Vec<String> {
        let place = self.placing().filter(|_| self.shows_podium());
        self.driver.spoken().into_iter().chain(place.map(|place| place + ".")).collect()
    }

    pub fn render(&self, room: RoomDetails, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let standings = match room.leaders_only {
            true => Cow::Owned(self.standings.leaders(self.seat)),
            false => Cow::Borrowed(&self.standings),
        };
        let lanes = Lanes {
            standings: &standings,
            seat: self.seat,
            podium_members: None,
            scroll: Some(&self.scroll),
            theme: cx.theme,
        };
        match (room.trouble, self.podium_since) {
            (trouble, _) if self.is_playing() => {
                self.render_round(Lanes { scroll: None, ..lanes }, trouble, area, buffer, cx);
            }
            (Some(trouble), _) if self.plays && !self.has_own_result() => {
                let text = format!("You scored {}.\n\n{trouble}", self.round().summary().figure());
                Centred(wrapped(&text, area.width, cx.theme.strong(Tone::Near)))
                    .render(area, buffer);
            }
            (_, Some(since)) => {
                // Wins are not certain until every result is in.
                let members = if self.standings.awaited().is_empty() { room.members } else { &[] };
                let lanes = Lanes { podium_members: Some(members), ..lanes };
                let everyone = &self.standings;
                Podium { lanes, everyone, since, look: cx.look() }.render(area, buffer);
            }
            _ if !self.driver.has_started() => self.driver.render_count_in(area, buffer, cx),
            _ => self.render_board(lanes, area, buffer),
        }
    }

    /// Whether the lanes have the player's finished round.
    pub fn has_own_result(&self) -> bool {
        let own = self.seat.and_then(|seat| self.standings.of_seat(seat));
        own.is_some_and(|lane| !lane.is_unfinished())
    }

    fn render_round(
        &self,
        lanes: Lanes,
        trouble: Option<String>,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        let spare = area.height.saturating_sub(self.least_rows(area.width).max(ROUND_ROWS));
        let count = if self.hides_standings() { 0 } else { lanes.standings.lanes().len() as u16 };
        // The round keeps its place, so that a cut doesn't move the question.
        let rows = LANE_ROWS.max(area.height / 6).min(count).min(spare);
        let [top, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        match trouble {
            Some(trouble) => {
                buffer.set_style(top, cx.theme.fill(Tone::Near));
                Centred(wrapped(&trouble, top.width, Style::new())).render(top, buffer);
            }
            None => lanes.render(top, buffer),
        }
        self.driver.render(rest, buffer, cx);
    }

    /// The lanes for someone who is watching, or has finished.
    fn render_board(&self, lanes: Lanes, area: Rect, buffer: &mut Buffer) {
        let (theme, all, awaited) = (lanes.theme, self.standings.lanes(), self.standings.awaited());
        let done = if self.seat.is_some() { "You're done. " } else { "" };
        let count = format!("{done}Still racing: {}", awaited.len());
        let mut lines = wrapped(&count, area.width, theme.strong(Tone::Accent));
        if all.iter().any(|lane| lane.status != Status::Racing) {
            let waiting = self.standings.waiting_for().unwrap_or_default();
            lines.extend(wrapped(&waiting, area.width, theme.ink(Tone::Muted)));
        }
        // In a tall window the text has a fixed height, so that the lanes keep still.
        let rows = (lines.len() as u16).max(if area.height > 2 * ROUND_ROWS { 4 } else { 1 });
        let [top, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        Centred(lines).render(top, buffer);
        lanes.render(rest, buffer);
    }
}
