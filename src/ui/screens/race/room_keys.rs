//! The keys for each part of a room. Nearly all are the host's.

use super::lobby::listed;
use super::room::{RoomPage, RoomScreen};
use super::view::RaceView;
use crate::room::Control;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, bind};
use crate::ui::screens::play::playing_keys;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::name::NameField;

type RoomKey = Binding<RoomScreen>;

/// A key that changes this screen, and stays on it.
fn key(key: Key, label: &'static str, act: impl Fn(&mut RoomScreen) + 'static) -> RoomKey {
    bind(key, label, move |screen, _| {
        act(screen);
        Go::Stay
    })
}

fn control(on: Key, label: &'static str, control: Control) -> RoomKey {
    key(on, label, move |screen| screen.room.control(control.clone()))
}

fn turn_to(on: Key, label: &'static str, page: RoomPage) -> RoomKey {
    key(on, label, move |screen| (screen.page, screen.is_leaving) = (page, false))
}

impl RoomScreen {
    fn pick(&mut self, by: isize) {
        let listed = listed(&self.status);
        let at = listed.iter().position(|member| Some(member.seat) == self.picked).unwrap_or(0);
        self.picked = listed.get(cycled(at, by, listed.len())).map(|member| member.seat);
    }

    /// Puts in the field the next of the known names that the picked player may have meant.
    fn suggest_name(&mut self) {
        let likely = self.roster.get().zip(self.picked()).map(|(all, it)| all.suggest(&it.player));
        let likely: Vec<String> = likely.into_iter().flatten().map(ToString::to_string).collect();
        let typed = self.new_name.as_ref().map(|name| &name.0);
        let next = likely.iter().position(|name| Some(name) == typed).map_or(0, |at| at + 1);
        if let Some(name) = likely.get(next).or(likely.first()) {
            self.new_name = Some(NameField(name.clone()));
        }
    }

    fn finish_renaming(&mut self) {
        let name = self.new_name.take().and_then(|name| name.0.parse().ok());
        if let Some((seat, name)) = self.picked.zip(name) {
            self.room.control(Control::Rename(seat, name));
        }
    }

    fn renaming_keys() -> Vec<RoomKey> {
        let edit = |on, label, edit: fn(&mut String)| {
            key(on, label, move |it| it.new_name.iter_mut().for_each(|name| edit(&mut name.0)))
        };
        vec![
            key(Key::Enter, "rename", Self::finish_renaming),
            key(Key::Tab, "suggest", Self::suggest_name).minor(),
            edit(Key::Backspace, "erase", |name| _ = name.pop()).minor(),
            edit(Key::Clear, "clear", String::clear).minor(),
            key(Key::Esc, "cancel", |screen| screen.new_name = None),
        ]
    }

    /// The host's keys that work in the lobby, on the board and on the podium.
    fn general_keys(&self) -> impl Iterator<Item = RoomKey> {
        let lobby = &self.status.lobby;
        let leaders_only = lobby.options.leaders_only;
        let label = if leaders_only { "everyone" } else { "top only" };
        let admit = control(Key::Char('a'), "admit", Control::AdmitAll);
        let leaders = control(Key::Char('t'), label, Control::LeadersOnly(!leaders_only));
        admit.when(lobby.waiting().next().is_some()).into_iter().chain([leaders])
    }

    fn lobby_keys(&self) -> Vec<RoomKey> {
        let options = self.status.lobby.options;
        let mut keys = vec![match self.status.lobby.is_racing() || self.is_playing() {
            true => turn_to(Key::Enter, "back to the race", RoomPage::Race),
            false => control(Key::Enter, "start", Control::Start),
        }];
        if listed(&self.status).len() > 1 {
            keys.push(key(Key::Up, "pick", |screen| screen.pick(-1)));
            keys.push(key(Key::Down, "pick", |screen| screen.pick(1)));
        }
        if let Some(guest) = self.picked.filter(|&seat| Some(seat) != self.status.seat) {
            let rename = |screen: &mut Self| screen.new_name = Some(NameField::default());
            keys.push(key(Key::Char('r'), "rename", rename));
            keys.push(control(Key::Char('x'), "remove", Control::Remove(guest)));
        }
        let has_web = self.status.host.as_ref().is_some_and(|host| host.web.is_some());
        keys.extend(control(Key::Char('w'), "tablets", Control::OpenToBrowsers).when(!has_web));
        let lock = if options.locked { "unlock" } else { "lock" };
        keys.extend([
            control(Key::Char('k'), lock, Control::Lock(!options.locked)),
            control(Key::Char('h'), "handicap", Control::Handicap(!options.handicap)),
            // The lobby names this key beside the addresses.
            control(Key::Char('n'), "next address", Control::NextAddress).minor(),
        ]);
        keys.extend(self.general_keys());
        keys
    }

    /// For someone who is watching, or has finished.
    fn race_keys(&self, race: &RaceView) -> Vec<RoomKey> {
        let mut keys = Vec::new();
        if self.status.closed.is_some() {
            keys.push(bind(Key::Enter, "results", Self::results));
        } else if self.room.is_host() {
            if race.shows_podium() {
                let missed = turn_to(Key::Char('m'), "most missed", RoomPage::MostMissed(0));
                keys.push(control(Key::Enter, "rematch", Control::Start));
                keys.extend(missed.when(!self.most_missed().is_empty()));
            } else {
                keys.push(control(Key::Char('x'), "go on without them", Control::GoOn));
            }
            keys.push(turn_to(Key::Char('l'), "lobby", RoomPage::Lobby));
            keys.extend(self.general_keys());
        }
        // The lanes name these keys when they are needed.
        let scrolls = [(Key::Up, -1), (Key::Down, 1), (Key::PageUp, -10), (Key::PageDown, 10)];
        keys.extend(scrolls.map(|(on, by)| {
            key(on, "scroll", move |it| it.race.iter_mut().for_each(|it| it.scroll.step(by)))
                .minor()
        }));
        keys.into_iter()
            .map(|it| if race.is_podium_rising() { it.disabled() } else { it })
            .collect()
    }

    fn most_missed_keys(&self, index: usize) -> Vec<RoomKey> {
        let page = |by| RoomPage::MostMissed(cycled(index, by, self.most_missed().len()));
        let others = [turn_to(Key::Left, "more", page(-1)), turn_to(Key::Right, "more", page(1))];
        let mut keys = vec![control(Key::Enter, "rematch", Control::Start)];
        keys.extend(others.into_iter().filter(|_| self.most_missed().len() > 1));
        keys.push(turn_to(Key::Esc, "podium", RoomPage::Race));
        keys
    }

    /// A host who is playing has no letters to spare, and so reaches the lobby this way.
    fn leaving_keys(&self) -> Vec<RoomKey> {
        let lobby = turn_to(Key::Char('l'), "lobby", RoomPage::Lobby);
        let mut keys = vec![bind(Key::Char('y'), "leave", Self::leave)];
        keys.extend(lobby.when(self.room.is_host() && self.page == RoomPage::Race));
        keys.push(key(Key::Esc, "stay", |screen| screen.is_leaving = false));
        keys
    }
}

impl Bindings for RoomScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let mut keys = match (self.page, &self.race) {
            _ if self.is_leaving => return self.leaving_keys(),
            _ if self.new_name.is_some() => return Self::renaming_keys(),
            (RoomPage::MostMissed(index), _) => return self.most_missed_keys(index),
            (RoomPage::Race, Some(race)) if race.is_playing() => {
                playing_keys(race.round(), Self::update)
            }
            (RoomPage::Race, Some(race)) => self.race_keys(race),
            _ if self.room.is_host() => self.lobby_keys(),
            _ => Vec::new(),
        };
        let is_between_races = self.keeps_seat && !self.is_playing();
        let label = if is_between_races { "other games" } else { "leave" };
        keys.push(bind(Key::Esc, label, |screen: &mut Self, cx| {
            screen.is_leaving = screen.question_on_leaving().is_some();
            if screen.is_leaving { Go::Stay } else { screen.leave(cx) }
        }));
        keys
    }
}
