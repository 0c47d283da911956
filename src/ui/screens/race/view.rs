//! One race as this player sees it: the count-in, their round under the lanes, the board, the podium.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::lanes::{LaneScroll, Lanes};
use super::podium::{Podium, RISING};
use super::test_board::TestBoard;
use crate::engine::{Input, Millis};
use crate::games::Round;
use crate::games::race::{Board, RoomMember, Status};
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::screens::play::RoundDriver;
use crate::ui::sound::Sound;
use crate::ui::theme::Tone;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

/// The lanes above a round get this many rows, or a sixth of a taller window.
const LANE_ROWS: u16 = 3;
/// But they leave the round at least this many.
const ROUND_ROWS: u16 = 8;

/// The most time that a browser is given back in one race, for being cut off.
const MOST_TIME_BACK: Millis = Millis::from_seconds(60);

/// What a room adds to the picture of a race.
#[derive(Default)]
pub struct RoomDetails<'a> {
    pub members: &'a [RoomMember],
    /// Why the lanes are out of date. It is shown in their place.
    pub trouble: Option<String>,
}

pub struct RaceView {
    pub driver: RoundDriver,
    pub scroll: LaneScroll,
    plays: bool,
    podium_since: Option<Millis>,
    /// Whether the podium is so new that a key was probably meant for the round.
    is_podium_rising: bool,
    /// How much longer the round's clock may stand still.
    time_back: Millis,
    last_update: Millis,
    is_cut_off: bool,
}

impl RaceView {
    pub fn new(driver: RoundDriver, plays: bool, board: &Board, cx: &Context) -> Self {
        Self {
            driver,
            scroll: LaneScroll::default(),
            plays,
            podium_since: None,
            is_podium_rising: false,
            time_back: if board.is_test { Millis::ZERO } else { MOST_TIME_BACK },
            last_update: cx.now,
            is_cut_off: false,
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

    pub fn update(&mut self, input: Option<Input>, board: &Board, cx: &mut Context) {
        let passed = cx.now - std::mem::replace(&mut self.last_update, cx.now);
        if cx.is_cut_off && self.is_playing() {
            let given_back = passed.min(self.time_back);
            self.driver.postpone(given_back);
            self.time_back = self.time_back - given_back;
        }
        match input {
            _ if !self.is_playing() => self.driver.count_in(cx),
            Some(Input::End) => self.driver.leave(cx),
            _ => self.driver.update(input, cx),
        }
        self.is_cut_off = cx.is_cut_off;
        if (board.has_podium || board.is_test) && !self.is_playing() {
            if self.podium_since.is_none() && !board.is_test {
                cx.messages.sounds.add(Sound::Record);
            }
            self.is_podium_rising = cx.now < *self.podium_since.get_or_insert(cx.now) + RISING;
        }
    }

    /// As [`RoundDriver::deadline`]. Someone who only watches has just the count-in to wait for.
    pub fn deadline(&self, other: Option<Millis>) -> Option<Millis> {
        let is_timed = self.is_playing() || !(self.driver.has_started() || self.shows_podium());
        let held = if self.is_cut_off { self.time_back } else { Millis::ZERO };
        if is_timed { Some(self.driver.deadline(other)? + held) } else { None }
    }

    /// The rows of body that the round in play needs.
    pub fn least_rows(&self, width: u16) -> u16 {
        if self.is_playing() { view(self.round()).least_rows(width) } else { 0 }
    }

    fn hides_standings(&self) -> bool {
        self.is_playing() && view(self.round()).withholds_verdicts()
    }

    /// `Place 2 of 5`.
    pub fn placing(&self, board: &Board) -> Option<String> {
        if self.hides_standings() { None } else { board.placing() }
    }

    /// The player's round for a screen reader, and their place once there is a podium.
    pub fn spoken(&self, board: &Board) -> Vec<String> {
        let mut lines = self.driver.spoken();
        if self.shows_podium() {
            lines.extend(self.placing(board).map(|place| place + "."));
        }
        lines
    }

    pub fn render(
        &self,
        board: &Board,
        room: RoomDetails,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        let (shown, theme) = (board.lanes(), cx.theme);
        let scroll = Some(&self.scroll);
        let lanes = Lanes { lanes: &shown, seat: board.seat, podium_members: None, scroll, theme };
        let mut say = |text: &str| {
            Centred(wrapped(text, area.width, theme.strong(Tone::Near))).render(area, buffer)
        };
        match (room.trouble, self.podium_since) {
            _ if self.is_playing() && cx.is_cut_off => say("Reconnecting…"),
            (trouble, _) if self.is_playing() => {
                self.render_round(Lanes { scroll: None, ..lanes }, trouble, area, buffer, cx);
            }
            (Some(trouble), _) if self.plays && !board.has_own_result() => say(&trouble),
            _ if board.is_test => {
                let round = self.plays.then(|| self.round());
                TestBoard { board, members: room.members, round, theme }.render(area, buffer);
            }
            (_, Some(since)) => {
                // Wins are not certain until every result is in.
                let members = if board.standings.awaited().is_empty() { room.members } else { &[] };
                let lanes = Lanes { podium_members: Some(members), ..lanes };
                Podium { lanes, board, since, look: cx.look() }.render(area, buffer);
            }
            _ if !self.driver.has_started() => self.driver.render_count_in(area, buffer, cx),
            _ => render_board(board, lanes, area, buffer),
        }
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
        let count = if self.hides_standings() { 0 } else { lanes.lanes.len() as u16 };
        // The round keeps its place, so that a cut doesn't move the question.
        let rows = LANE_ROWS.max(area.height / 6).min(count).min(spare);
        let [top, rest] = Split::rows([Length(rows), Fill(1)]).areas(area);
        match trouble {
            Some(trouble) => {
                buffer.set_style(top, cx.theme.fill(Tone::Near));
                Centred(wrapped(&trouble, top.width, Style::new())).render(top, buffer);
            }
            None => lanes.render(top, buffer),
        }
        self.driver.render(rest, buffer, cx);
    }
}

/// The lanes for someone who is watching, or has finished.
fn render_board(board: &Board, lanes: Lanes, area: Rect, buffer: &mut Buffer) {
    let (theme, all, awaited) = (lanes.theme, board.standings.lanes(), board.standings.awaited());
    let done = if board.seat.is_some() { "You're done. " } else { "" };
    let count = format!("{done}Still racing: {}", awaited.len());
    let mut lines = wrapped(&count, area.width, theme.strong(Tone::Accent));
    if !board.leaders_only && all.iter().any(|lane| lane.status != Status::Racing) {
        let waiting = board.waiting_for().unwrap_or_default();
        lines.extend(wrapped(&waiting, area.width, theme.ink(Tone::Muted)));
    }
    // In a tall window the text has a fixed height, so that the lanes keep still.
    let rows = (lines.len() as u16).max(if area.height > 2 * ROUND_ROWS { 4 } else { 1 });
    let [top, rest] = Split::rows([Length(rows), Fill(1)]).areas(area);
    Centred(lines).render(top, buffer);
    lanes.render(rest, buffer);
}
