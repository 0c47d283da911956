//! One race after another against the same rivals, and the keys for each part. Nothing pauses.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::heat::Heat;
use super::lobby::Party;
use super::podium::RISING;
use crate::engine::{Input, Millis};
use crate::games::race::GhostRace;
use crate::room::{Host, News, Place, Start};
use crate::session::Haunting;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, bind};
use crate::ui::screens::play::keys;
use crate::ui::theme::Tone;

enum Rivals {
    Room(Box<Party>),
    Ghosts(Box<GhostRace>),
}

pub struct Race {
    rivals: Rivals,
    /// `None` in the lobby.
    heat: Option<Heat>,
    /// Whether Esc has asked if the player means to leave.
    is_leaving: bool,
    /// Whether the podium is too new for a key to be meant for it.
    is_deaf: bool,
}

impl Race {
    pub fn in_room(place: Place, cx: &Context) -> Self {
        Self {
            rivals: Rivals::Room(Party::new(place, cx).into()),
            heat: None,
            is_leaving: false,
            is_deaf: false,
        }
    }

    pub fn of_ghosts(Haunting { launch, ghosts }: Haunting, cx: &Context) -> Self {
        let mut race = GhostRace::new(cx.player(), &launch.round, ghosts);
        let go = cx.now + Millis::from_seconds(cx.session.config.ui.count_in);
        let mut heat = Heat::new(launch, Some(GhostRace::SEAT), go, cx);
        heat.standings = race.follow(heat.round());
        Self {
            rivals: Rivals::Ghosts(race.into()),
            heat: Some(heat),
            is_leaving: false,
            is_deaf: false,
        }
    }

    fn party(&self) -> Option<&Party> {
        if let Rivals::Room(party) = &self.rivals { Some(party) } else { None }
    }

    /// Whether there can be no more races here.
    fn is_closed(&self) -> bool {
        self.party().is_some_and(|party| party.closed.is_some())
    }

    /// Brings the player's round up to now with any `input`, and lets the rivals know.
    fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        self.is_leaving &= input.is_none();
        let Some(heat) = self.heat.as_mut().filter(|heat| heat.ended.is_none()) else {
            return Go::Stay;
        };
        heat.update(input, cx);
        match &mut self.rivals {
            Rivals::Room(party) if heat.seat.is_some() => party.place.report(heat.round()),
            Rivals::Room(_) => {}
            Rivals::Ghosts(race) => {
                heat.standings = race.follow(heat.round());
                heat.ended = heat.played.is_some().then_some(cx.now);
            }
        }
        self.is_deaf = heat.ended.is_some();
        Go::Stay
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        if !matches!(news, News::Lanes(_)) {
            self.update(Some(Input::End), cx);
        }
        match (news, &mut self.heat) {
            (News::Start(Start { round, go, seat }), heat) => {
                let go = go.saturating_duration_since(cx.epoch).into();
                *heat = Some(Heat::new(cx.session.heat(round), seat, go, cx));
            }
            (News::Lanes(standings), Some(heat)) => heat.standings = standings,
            (News::Podium(standings), Some(heat)) => {
                (heat.standings, heat.ended) = (standings, Some(cx.now))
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
        let played = self.heat.take().and_then(|heat| heat.played);
        played.map_or(Go::Back, |played| Go::Replace(Route::Results(played.into())))
    }

    fn haunt_again(&mut self, cx: &mut Context) -> Go {
        let Some(plan) = self.heat.as_ref().map(|heat| heat.launch.plan.clone()) else {
            return Go::Stay;
        };
        Go::Replace(
            cx.fetch(move |session| {
                Ok(Route::Ghosts(session.haunt(session.again(&plan)?)?.into()))
            }),
        )
    }

    fn host_keys(&self) -> Vec<Binding<Self>> {
        let hosting = |key, label, act: fn(&mut Party, &Host)| {
            bind(key, label, move |race: &mut Self, _| {
                if let Rivals::Room(party) = &mut race.rivals
                    && let Some(host) = party.place.host.clone()
                {
                    act(party, &host);
                }
                Go::Stay
            })
        };
        match &self.heat {
            None => vec![
                hosting(Key::Enter, "start", |_, host| host.start()),
                hosting(Key::Char('h'), "handicap", |party, host| {
                    host.set_handicap(!party.lobby.handicap)
                }),
                hosting(Key::Up, "pick", |party, _| party.step(-1)),
                hosting(Key::Down, "pick", |party, _| party.step(1)),
                hosting(Key::Char('x'), "remove", |party, host| {
                    party.picked_guest().into_iter().for_each(|guest| host.remove(guest))
                }),
            ],
            Some(heat) if heat.ended.is_none() => {
                vec![hosting(Key::Char('x'), "end the race", |_, host| host.end_race())]
            }
            Some(_) => vec![
                hosting(Key::Enter, "rematch", |_, host| host.start()),
                bind(Key::Char('l'), "lobby", |race: &mut Self, _| {
                    race.heat = None;
                    Go::Stay
                }),
            ],
        }
    }

    /// Whether leaving would cost the player a round, or others their room.
    fn has_stakes(&self) -> bool {
        let has_guests = |party: &Party| {
            party.place.host.is_some()
                && party.present().len() > usize::from(party.player.is_some())
        };
        self.heat.as_ref().is_some_and(Heat::is_playing) || self.party().is_some_and(has_guests)
    }
}

impl Bindings for Race {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let esc = bind(
            Key::Esc,
            if self.is_leaving { "stay" } else { "leave" },
            |race: &mut Self, cx| {
                race.is_leaving = !race.is_leaving;
                if race.is_leaving && !race.has_stakes() { race.leave(cx) } else { Go::Stay }
            },
        );
        let mut bindings = match (&self.heat, self.party()) {
            _ if self.is_leaving => vec![bind(Key::Char('y'), "leave", Self::leave)],
            (Some(heat), _) if heat.is_playing() => keys::playing(heat.round(), Self::update),
            (_, None) => vec![
                bind(Key::Enter, "again", Self::haunt_again),
                bind(Key::Char('v'), "results", Self::results),
            ],
            (Some(_), _) if self.is_closed() => vec![bind(Key::Enter, "results", Self::results)],
            (_, Some(party)) if party.place.host.is_some() => self.host_keys(),
            _ => Vec::new(),
        };
        if self.is_deaf {
            bindings = bindings.into_iter().map(Binding::disabled).collect();
        }
        bindings.push(esc);
        bindings
    }
}

impl Screen for Race {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let (party, heat) = (self.party(), self.heat.as_ref());
        let label =
            party.map_or(heat.map(|heat| heat.launch.label.clone()), |party| party.label.clone());
        let player = party.and_then(|party| Some(party.player.as_ref()?.to_string()));
        let is_guest = party.is_some_and(|party| party.place.host.is_none());
        let state = match heat {
            Some(_) if self.is_closed() => Some("The room has closed".into()),
            Some(heat) if heat.ended.is_some() && is_guest => Some("Waiting for a rematch".into()),
            heat => heat.and_then(Heat::placing),
        };
        Heading::new("Race", [player, label, state].into_iter().flatten())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        match (&self.heat, self.party()) {
            (Some(heat), party) => {
                heat.render(party.map_or(&[], |party| &party.lobby.members), area, buffer, cx)
            }
            (None, Some(party)) => party.render(area, buffer, cx.theme),
            (None, None) => {}
        }
        if self.is_leaving {
            let question = match self.party().is_some_and(|party| party.place.host.is_some()) {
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
        self.heat.iter_mut().for_each(|heat| heat.remark("No pasting: please type it."));
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        while let Rivals::Room(party) = &mut self.rivals
            && let Some(news) = party.next_of_a_race(cx)
        {
            self.hear(news, cx);
        }
        self.update(None, cx);
        let heat = self.heat.as_ref();
        self.is_deaf =
            heat.and_then(|heat| heat.ended).is_some_and(|ended| cx.now < ended + RISING);
        // With the host gone there will be no podium, so a finished round goes to its own results.
        if self.is_closed() && heat.is_some_and(|heat| heat.ended.is_none() && !heat.is_playing()) {
            let why = self.party().and_then(|party| party.closed.as_ref());
            why.inspect(|why| cx.session.note(format!("There is no podium: {why}.")));
            return self.results(cx);
        }
        Go::Stay
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        let ghosts = if let Rivals::Ghosts(race) = &self.rivals { race.deadline() } else { None };
        self.heat.as_ref().filter(|heat| heat.ended.is_none())?.deadline(ghosts)
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn quit(&mut self, cx: &mut Context) {
        self.update(Some(Input::End), cx);
        if let Some(place) = self.party().map(|party| party.place.clone()) {
            place.leave();
            cx.store(move |session| place.close(session));
        }
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&crate::games::Round> {
        self.heat.as_ref().filter(|heat| heat.is_playing()).map(Heat::round)
    }

    fn least_rows(&self, width: u16) -> u16 {
        let playing = self.heat.as_ref().filter(|heat| heat.is_playing());
        playing.map_or(0, |heat| view(heat.round()).least_rows(width))
    }
}
