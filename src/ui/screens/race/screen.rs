//! One race after another against the same rivals, and the keys for each part. Nothing pauses.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::lobby::RoomState;
use super::podium::RISING;
use super::view::RaceView;
use crate::engine::{Input, Millis};
use crate::games::race::GhostRace;
use crate::games::{Player, Replay, Round};
use crate::room::{Host, News, RaceStart, Room};
use crate::session::{Archive, Plan};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, bind};
use crate::ui::screens::play::{RoundDriver, playing_keys};
use crate::ui::theme::Tone;

enum Rivals {
    Room(Box<RoomState>),
    Ghosts(Box<GhostRace>),
}

pub struct RaceScreen {
    rivals: Rivals,
    archive: Archive,
    /// `None` in the lobby.
    current: Option<RaceView>,
    /// Whether Esc has asked if the player means to leave.
    is_leaving: bool,
    /// Whether the podium is too new for a key to be meant for it.
    is_deaf: bool,
}

impl RaceScreen {
    pub fn in_room(room: Room, archive: Archive, cx: &Context) -> Self {
        Self {
            rivals: Rivals::Room(RoomState::new(room, cx).into()),
            archive,
            current: None,
            is_leaving: false,
            is_deaf: false,
        }
    }

    pub fn of_ghosts(
        plan: Plan,
        round: Round,
        ghosts: Vec<(Player, Replay)>,
        archive: Archive,
        cx: &Context,
    ) -> Self {
        let mut race = GhostRace::new(cx.player(), &round, ghosts);
        let go = cx.now + Millis::from_seconds(cx.config.ui.count_in);
        let mut current =
            RaceView::new(RoundDriver::new(plan, round, go, cx), Some(GhostRace::SEAT));
        current.standings = race.follow(current.round());
        Self {
            rivals: Rivals::Ghosts(race.into()),
            archive,
            current: Some(current),
            is_leaving: false,
            is_deaf: false,
        }
    }

    fn state(&self) -> Option<&RoomState> {
        if let Rivals::Room(state) = &self.rivals { Some(state) } else { None }
    }

    /// Whether there can be no more races here.
    fn is_closed(&self) -> bool {
        self.state().is_some_and(|state| state.closed.is_some())
    }

    /// Brings the player's round up to now with any `input`, and lets the rivals know.
    fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        self.is_leaving &= input.is_none();
        let Some(current) = self.current.as_mut().filter(|current| current.ended.is_none()) else {
            return Go::Stay;
        };
        current.update(input, cx);
        match &mut self.rivals {
            Rivals::Room(state) if current.seat.is_some() => state.room.report(current.round()),
            Rivals::Room(_) => {}
            Rivals::Ghosts(race) => {
                current.standings = race.follow(current.round());
                current.ended = current.driver.finished.is_some().then_some(cx.now);
            }
        }
        self.is_deaf = current.ended.is_some();
        Go::Stay
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        if !matches!(news, News::Lanes(_)) {
            self.update(Some(Input::End), cx);
        }
        match (news, &mut self.current) {
            (News::Start(RaceStart { round, go, seat }), current) => {
                let driver = RoundDriver::new(Plan::like(&round), round, cx.jobs.time_of(go), cx);
                *current = Some(RaceView::new(driver, seat));
            }
            (News::Lanes(standings), Some(current)) => current.standings = standings,
            (News::Podium(standings), Some(current)) => {
                (current.standings, current.ended) = (standings, Some(cx.now))
            }
            _ => {}
        }
    }

    fn leave(&mut self, cx: &mut Context) -> Go {
        self.quit(cx);
        Go::Back
    }

    fn results(&mut self, cx: &mut Context) -> Go {
        self.quit(cx);
        let played = self.current.take().and_then(|current| current.driver.finished);
        played.map_or(Go::Back, |played| Go::Replace(Route::Results(played.into())))
    }

    fn race_ghosts_again(&mut self, cx: &mut Context) -> Go {
        let Some(plan) = self.current.as_ref().map(|current| current.driver.plan.again()) else {
            return Go::Stay;
        };
        let archive = self.archive.clone();
        Go::Replace(cx.fetch(move |profile| Route::ghosts(profile, &archive, plan)))
    }

    fn host_keys(&self) -> Vec<Binding<Self>> {
        let hosting = |key, label, act: fn(&mut RoomState, &Host)| {
            bind(key, label, move |race: &mut Self, _| {
                if let Rivals::Room(state) = &mut race.rivals
                    && let Some(host) = state.room.host.clone()
                {
                    act(state, &host);
                }
                Go::Stay
            })
        };
        match &self.current {
            None => vec![
                hosting(Key::Enter, "start", |_, host| host.start()),
                hosting(Key::Char('h'), "handicap", |state, host| {
                    host.set_handicap(!state.lobby.handicap)
                }),
                hosting(Key::Up, "pick", |state, _| state.step(-1)),
                hosting(Key::Down, "pick", |state, _| state.step(1)),
                hosting(Key::Char('x'), "remove", |state, host| {
                    state.picked_guest().into_iter().for_each(|guest| host.remove(guest))
                }),
            ],
            Some(current) if current.ended.is_none() => {
                vec![hosting(Key::Char('x'), "end the race", |_, host| host.end_race())]
            }
            Some(_) => vec![
                hosting(Key::Enter, "rematch", |_, host| host.start()),
                bind(Key::Char('l'), "lobby", |race: &mut Self, _| {
                    race.current = None;
                    Go::Stay
                }),
            ],
        }
    }

    /// Whether leaving would cost the player a round, or others their room.
    fn has_stakes(&self) -> bool {
        let has_guests = |state: &RoomState| {
            state.room.host.is_some() && state.present().len() > usize::from(state.player.is_some())
        };
        self.current.as_ref().is_some_and(RaceView::is_playing)
            || self.state().is_some_and(has_guests)
    }
}

impl Bindings for RaceScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let esc = bind(
            Key::Esc,
            if self.is_leaving { "stay" } else { "leave" },
            |race: &mut Self, cx| {
                race.is_leaving = !race.is_leaving;
                if race.is_leaving && !race.has_stakes() { race.leave(cx) } else { Go::Stay }
            },
        );
        let mut bindings = match (&self.current, self.state()) {
            _ if self.is_leaving => vec![bind(Key::Char('y'), "leave", Self::leave)],
            (Some(current), _) if current.is_playing() => {
                playing_keys(current.round(), Self::update)
            }
            (_, None) => vec![
                bind(Key::Enter, "again", Self::race_ghosts_again),
                bind(Key::Char('v'), "results", Self::results),
            ],
            (Some(_), _) if self.is_closed() => vec![bind(Key::Enter, "results", Self::results)],
            (_, Some(state)) if state.room.host.is_some() => self.host_keys(),
            _ => Vec::new(),
        };
        if self.is_deaf {
            bindings = bindings.into_iter().map(Binding::disabled).collect();
        }
        bindings.push(esc);
        bindings
    }
}

impl Screen for RaceScreen {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let (state, current) = (self.state(), self.current.as_ref());
        let label = state.map_or(current.map(|current| current.driver.label.clone()), |state| {
            state.label.clone()
        });
        let player = state.and_then(|state| Some(state.player.as_ref()?.to_string()));
        let is_guest = state.is_some_and(|state| state.room.host.is_none());
        let state = match current {
            Some(_) if self.is_closed() => Some("The room has closed".into()),
            Some(current) if current.ended.is_some() && is_guest => {
                Some("Waiting for a rematch".into())
            }
            current => current.and_then(RaceView::placing),
        };
        Heading::new("Race", [player, label, state].into_iter().flatten())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        match (&self.current, self.state()) {
            (Some(current), state) => {
                current.render(state.map_or(&[], |state| &state.lobby.members), area, buffer, cx)
            }
            (None, Some(state)) => state.render(area, buffer, cx.theme),
            (None, None) => {}
        }
        if self.is_leaving {
            let question = match self.state().is_some_and(|state| state.room.host.is_some()) {
                true => "Close the room for everyone?",
                false => "Leave? The clock is still running.",
            };
            let [_, row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            Clear.render(row, buffer);
            Line::styled(question, cx.theme.fill(Tone::Near)).centered().render(row, buffer);
        }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        self.update(Some(Input::Type(c)), cx)
    }

    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Go {
        self.current.iter_mut().for_each(|current| current.driver.refuse_paste());
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        while let Rivals::Room(state) = &mut self.rivals
            && let Some(news) = state.next_of_a_race(&self.archive, cx)
        {
            self.hear(news, cx);
        }
        self.update(None, cx);
        let current = self.current.as_ref();
        self.is_deaf =
            current.and_then(|current| current.ended).is_some_and(|ended| cx.now < ended + RISING);
        // With the host gone there will be no podium, so a finished round goes to its own results.
        if self.is_closed()
            && current.is_some_and(|current| current.ended.is_none() && !current.is_playing())
        {
            let why = self.state().and_then(|state| state.closed.as_ref());
            why.inspect(|why| cx.messages.notes.add(format!("There is no podium: {why}.")));
            return self.results(cx);
        }
        Go::Stay
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        let ghosts = if let Rivals::Ghosts(race) = &self.rivals { race.deadline() } else { None };
        self.current.as_ref().filter(|current| current.ended.is_none())?.deadline(ghosts)
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn quit(&mut self, cx: &mut Context) {
        self.update(Some(Input::End), cx);
        if let Some(room) = self.state().map(|state| state.room.clone()) {
            room.leave();
            let archive = self.archive.clone();
            cx.jobs.store(move |_| room.close(&archive));
        }
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&Round> {
        self.current.as_ref().filter(|current| current.is_playing()).map(RaceView::round)
    }

    fn least_rows(&self, width: u16) -> u16 {
        let playing = self.current.as_ref().filter(|current| current.is_playing());
        playing.map_or(0, |current| view(current.round()).least_rows(width))
    }
}
