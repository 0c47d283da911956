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
use crate::session::Launch;
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::route::FinishedRound;
use crate::ui::scene::Scene;
use crate::ui::screens::play::{CountIn, keys, save};
use crate::ui::theme::Tone;

/// The lanes above a round get this many rows, or a sixth of a taller window.
const LANE_ROWS: u16 = 3;
/// But they leave the round at least this many.
const ROUND_ROWS: u16 = 8;

pub struct RaceView {
    pub launch: Launch,
    /// A host who only watches has none.
    pub seat: Option<usize>,
    pub standings: Standings,
    /// The player's round, once it is over.
    pub played: Option<FinishedRound>,
    /// When the podium was reached.
    pub ended: Option<Millis>,
    go: Millis,
    scene: Scene,
}

impl RaceView {
    pub fn new(launch: Launch, seat: Option<usize>, go: Millis, cx: &Context) -> Self {
        let (mut scene, round) =
            (Scene::new(launch.round.clone(), &cx.session.config.ui), launch.round.clone());
        scene.targets = cx.jobs.run(move |session| session.targets(&round));
        scene.is_covered = true;
        Self { launch, seat, standings: Standings::default(), played: None, ended: None, go, scene }
    }

    pub fn round(&self) -> &Round {
        &self.scene.round
    }

    pub fn is_counting_in(&self) -> bool {
        self.scene.is_covered
    }

    /// Whether the player has a round to finish.
    pub fn is_playing(&self) -> bool {
        self.seat.is_some() && self.played.is_none()
    }

    pub fn remark(&mut self, remark: &str) {
        self.scene.remark = Some(remark.into());
    }

    /// Brings the round up to now, with any `input`, and saves it once it is over.
    pub fn update(&mut self, input: Option<Input>, cx: &mut Context) {
        self.scene.is_covered = cx.now < self.go;
        if self.is_playing() && (!self.is_counting_in() || input == Some(Input::End)) {
            keys::update(&mut self.scene, cx.now.max(self.go) - self.go, input, cx);
            self.played =
                self.round().engine.is_over().then(|| save(&self.launch, self.round(), cx));
        }
    }

    /// When the count-in ends, or else the next of the round's deadline and `other` on its clock.
    pub fn deadline(&self, other: Option<Millis>) -> Option<Millis> {
        let due = self.round().engine.deadline().into_iter().chain(other).min();
        if self.is_counting_in() {
            Some(self.go)
        } else {
            due.filter(|_| self.is_playing()).map(|due| self.go + due)
        }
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
        let count_in = CountIn { until: self.go, remark: None, look };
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
            let stage = view.render(&self.scene, rest, buffer, self.scene.look(look));
            self.is_counting_in().then_some(count_in).render(stage, buffer);
        } else if self.is_counting_in() {
            count_in.render(area, buffer);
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
