//! One race as this player sees it: the count-in, their round under the lanes, the board, the podium.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::lanes::Lanes;
use super::podium::Podium;
use crate::engine::{Input, Millis};
use crate::games::Round;
use crate::games::race::{Member, Standings, Status};
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::screens::play::RoundDriver;
use crate::ui::theme::Tone;

/// The lanes above a round get this many rows, or a sixth of a taller window.
const LANE_ROWS: u16 = 3;
/// But they leave the round at least this many.
const ROUND_ROWS: u16 = 8;

pub struct RaceView {
    pub driver: RoundDriver,
    /// A host who only watches has none.
    pub seat: Option<usize>,
    pub standings: Standings,
    /// When the podium was reached.
    pub ended: Option<Millis>,
}

impl RaceView {
    pub fn new(driver: RoundDriver, seat: Option<usize>) -> Self {
        Self { driver, seat, standings: Standings::default(), ended: None }
    }

    pub fn round(&self) -> &Round {
        self.driver.round()
    }

    /// Whether the player has a round to finish.
    pub fn is_playing(&self) -> bool {
        self.seat.is_some() && self.driver.finished.is_none()
    }

    pub fn update(&mut self, input: Option<Input>, cx: &mut Context) {
        match input {
            _ if !self.is_playing() => self.driver.count_in(cx),
            Some(Input::End) => self.driver.leave(cx),
            _ => self.driver.update(input, cx),
        }
    }

    /// As [`RoundDriver::deadline`]. Someone who only watches has just the count-in to wait for.
    pub fn deadline(&self, other: Option<Millis>) -> Option<Millis> {
        self.driver.deadline(other).filter(|_| self.is_playing() || !self.driver.has_started())
    }

    fn hides_standings(&self) -> bool {
        self.is_playing() && view(self.round()).withholds_verdicts()
    }

    /// `Place 2 of 5`.
    pub fn placing(&self) -> Option<String> {
        let own = self.standings.of_seat(self.seat?).filter(|_| !self.hides_standings())?;
        Some(format!("Place {} of {}", own.place, self.standings.lanes().len()))
    }

    pub fn render(&self, members: &[Member], area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (theme, look) = (cx.theme, cx.look());
        let lanes = Lanes {
            standings: &self.standings,
            seat: self.seat,
            members: &[],
            is_board: true,
            theme,
        };
        if let Some(since) = self.ended {
            Podium { lanes: Lanes { members, ..lanes }, since, look }.render(area, buffer);
        } else if self.is_playing() {
            let view = view(self.round());
            let spare = area.height.saturating_sub(view.least_rows(area.width).max(ROUND_ROWS));
            let count =
                if self.hides_standings() { 0 } else { self.standings.lanes().len() as u16 };
            let rows = LANE_ROWS.max(area.height / 6).min(count).min(spare);
            let [top, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
            Lanes { is_board: false, ..lanes }.render(top, buffer);
            self.driver.render(rest, buffer, cx);
        } else if !self.driver.has_started() {
            self.driver.render_count_in(area, buffer, cx);
        } else {
            let racing =
                self.standings.lanes().iter().filter(|lane| lane.status == Status::Racing).count();
            let [top, rest] =
                Layout::vertical([Length(2), Fill(1)]).areas(area.inner(Margin::new(0, 1)));
            let done = if self.seat.is_some() { "You're done. " } else { "" };
            Line::styled(format!("{done}Still racing: {racing}"), theme.strong(Tone::Accent))
                .centered()
                .render(top, buffer);
            lanes.render(rest, buffer);
        }
    }
}
