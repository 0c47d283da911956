//! A race against the ghosts of the high scores. Nothing pauses.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::leaving::{LEAVE_A_ROUND, render_question};
use super::view::{RaceView, RoomDetails};
use crate::engine::{Input, Millis};
use crate::games::race::{Board, GhostRace};
use crate::games::{Player, Replay, Round};
use crate::session::{Archive, Plan};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, bind};
use crate::ui::screens::play::{RoundDriver, playing_keys};

pub struct GhostRaceScreen {
    race: GhostRace,
    board: Board,
    view: RaceView,
    archive: Archive,
    /// Whether Esc has asked if the player means to leave.
    is_leaving: bool,
}

impl GhostRaceScreen {
    pub fn new(
        plan: Plan,
        round: Round,
        ghosts: Vec<(Player, Replay)>,
        archive: Archive,
        cx: &Context,
    ) -> Self {
        let mut race = GhostRace::new(cx.player(), &round, ghosts);
        let go = cx.now + Millis::from_seconds(cx.config.ui.count_in);
        let driver = RoundDriver::new(plan, round, go, cx);
        let (standings, seat) = (race.follow(driver.round()), Some(GhostRace::SEAT));
        // The ghosts finish when the player does, so there is nobody else to wait for.
        let board = Board { standings, seat, has_podium: true, ..Board::default() };
        let view = RaceView::new(driver, true, &board, cx);
        Self { race, board, view, archive, is_leaving: false }
    }

    fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        self.is_leaving &= input.is_none();
        self.view.update(input, &self.board, cx);
        self.board.standings = self.race.follow(self.view.round());
        Go::Stay
    }

    fn leave(&mut self, cx: &mut Context) -> Go {
        self.quit(cx);
        Go::Back
    }

    fn results(&mut self, _cx: &mut Context) -> Go {
        let played = self.view.driver.finished.clone();
        played.map_or(Go::Back, |played| Go::Replace(Route::Results(played.into())))
    }

    fn again(&mut self, cx: &mut Context) -> Go {
        let (plan, archive) = (self.view.driver.plan.again(), self.archive.clone());
        Go::Replace(cx.fetch(move |profile| Route::ghosts(profile, &archive, plan)))
    }
}

impl Bindings for GhostRaceScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let ask = |screen: &mut Self, _: &mut Context| {
            screen.is_leaving = !screen.is_leaving;
            Go::Stay
        };
        if self.is_leaving {
            return vec![
                bind(Key::Char('y'), "leave", Self::leave),
                bind(Key::Char('n'), "stay", ask),
                bind(Key::Esc, "stay", ask),
            ];
        }
        if self.view.is_playing() {
            let keys = playing_keys(self.view.round(), Self::update).into_iter();
            return keys.chain([bind(Key::Esc, "leave", ask)]).collect();
        }
        let keys =
            [bind(Key::Enter, "again", Self::again), bind(Key::Tab, "results", Self::results)];
        let keys = keys.map(|key| if self.view.is_podium_rising() { key.disabled() } else { key });
        keys.into_iter().chain([bind(Key::Esc, "leave", Self::leave)]).collect()
    }
}

impl Screen for GhostRaceScreen {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        Heading::new(
            "Race",
            [self.view.driver.label.clone()].into_iter().chain(self.view.placing(&self.board)),
        )
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        self.view.render(&self.board, RoomDetails::default(), area, buffer, cx);
        if self.is_leaving {
            render_question(LEAVE_A_ROUND, area, buffer, cx.theme);
        }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        self.update(Some(Input::Type(c)), cx)
    }

    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Go {
        self.view.driver.refuse_paste();
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.update(None, cx)
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        self.view.deadline(self.race.deadline())
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn quit(&mut self, cx: &mut Context) {
        self.update(Some(Input::End), cx);
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&Round> {
        self.view.is_playing().then(|| self.view.round())
    }

    fn least_rows(&self, width: u16) -> u16 {
        self.view.least_rows(width)
    }
}
