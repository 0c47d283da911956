//! The keys for each part of a room. The host's come from the room's table of commands.

use super::room::{RoomQuestion, RoomScreen};
use super::view::RaceView;
use crate::room::{
    COMMANDS, Footer, HostAction, HostCommand, Room, RoomPage, question_on_removing,
};
use crate::session::Request;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route, WorkFor};
use crate::ui::screen::{Binding, Bindings, Screen, bind, help_key};
use crate::ui::screens::play::playing_keys;
use crate::ui::screens::play::sound_keys::{read_aloud_key, sound_key};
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

fn turn_to(on: Key, label: &'static str, page: RoomPage) -> RoomKey {
    key(on, label, move |screen| (screen.page, screen.asking) = (page, None))
}

impl RoomScreen {
    fn obey(&mut self, action: HostAction) -> Go {
        match action {
            HostAction::Run(run) => run(&self.client.room),
            HostAction::Confirm(question, run) => {
                self.asking = Some(RoomQuestion::Confirm(question.into(), Box::new(run)));
            }
            HostAction::Show(page) => self.page = page,
            HostAction::SetWork => {
                return Go::Open(Route::PickWork(WorkFor::Room(self.client.room.clone())));
            }
            HostAction::Rename => self.asking = Some(RoomQuestion::NewName(NameField::default())),
            HostAction::Remove => {
                self.asking = self.picked().map(|member| {
                    let seat = member.seat;
                    let remove = Box::new(move |room: &Room| room.remove(seat));
                    RoomQuestion::Confirm(question_on_removing(&member.player), remove)
                });
            }
        }
        Go::Stay
    }

    /// The key for `command`, if it is of any use on this page.
    fn command_key(&self, command: &'static HostCommand) -> Option<RoomKey> {
        let is_in_lobby = self.page == RoomPage::Lobby;
        let fits_page = match command.action {
            HostAction::Show(page) => page != self.page,
            HostAction::Rename | HostAction::Remove | HostAction::Confirm(..) => is_in_lobby,
            HostAction::Run(_) | HostAction::SetWork => true,
        };
        if !(fits_page && command.is_open_to(&self.client) && (command.is_offered)(&self.client)) {
            return None;
        }
        let on = command.key.map_or(Key::Enter, Key::Char);
        let binding = bind(on, command.word, |screen: &mut Self, _| screen.obey(command.action));
        let is_shown =
            command.footer == Footer::Always || (command.footer == Footer::InLobby && is_in_lobby);
        Some(binding.minor_unless(is_shown))
    }

    fn pick(&mut self, by: isize) {
        let guests = self.pickable();
        let at = guests.iter().position(|member| Some(member.seat) == self.picked).unwrap_or(0);
        self.picked = guests.get(cycled(at, by, guests.len())).map(|member| member.seat);
    }

    fn edit_name(&mut self, edit: impl FnOnce(&mut String)) {
        if let Some(RoomQuestion::NewName(name)) = &mut self.asking {
            edit(&mut name.0);
        }
    }

    /// Puts in the field the next of the known names that the picked player may have meant.
    fn suggest_name(&mut self) {
        let likely = self.roster.get().zip(self.picked()).map(|(all, it)| all.suggest(&it.player));
        let likely: Vec<String> = likely.into_iter().flatten().map(ToString::to_string).collect();
        self.edit_name(|typed| {
            let next = likely.iter().position(|name| name == typed).map_or(0, |at| at + 1);
            if let Some(name) = likely.get(next).or(likely.first()) {
                typed.clone_from(name);
            }
        });
    }

    fn answer_yes(&mut self) {
        match (self.asking.take(), self.picked) {
            (Some(RoomQuestion::Confirm(_, act)), _) => act(&self.client.room),
            (Some(RoomQuestion::NewName(name)), Some(seat)) if let Ok(name) = name.0.parse() => {
                self.client.room.rename(seat, name);
            }
            _ => {}
        }
    }

    fn asking_keys(&self, asking: &RoomQuestion) -> Vec<RoomKey> {
        let cancel = |on, label| key(on, label, |screen| screen.asking = None);
        let no = |label| [Key::Char('n'), Key::Esc].map(|on| cancel(on, label));
        match asking {
            RoomQuestion::NewName(_) => vec![
                key(Key::Enter, "rename", Self::answer_yes),
                key(Key::Tab, "suggest", Self::suggest_name).minor(),
                key(Key::Backspace, "erase", |it| it.edit_name(|name| _ = name.pop())).minor(),
                key(Key::Clear, "clear", |it| it.edit_name(String::clear)).minor(),
                cancel(Key::Esc, "cancel"),
            ],
            RoomQuestion::Confirm(..) => {
                [key(Key::Char('y'), "yes", Self::answer_yes)].into_iter().chain(no("no")).collect()
            }
            RoomQuestion::Leave => {
                let mut keys = vec![bind(Key::Char('y'), "leave", Self::leave)];
                // A host who is playing has no letters to spare, and so reaches the lobby this way.
                let lobby = turn_to(Key::Char('l'), "lobby", RoomPage::Lobby);
                keys.extend(lobby.when(self.client.is_host() && self.page != RoomPage::Lobby));
                keys.extend(no("stay"));
                keys
            }
        }
    }

    /// For someone who is not playing.
    fn idle_keys(&self) -> Vec<RoomKey> {
        let race = self.race_on_show().map(|(race, _)| race);
        let mut keys = Vec::new();
        if self.client.status.closed.is_some() {
            keys.extend(bind(Key::Enter, "results", Self::results).when(race.is_some()));
        } else {
            let begin = bind(Key::Enter, "start", |screen: &mut Self, cx| {
                screen.client.begin();
                screen.advance(cx)
            });
            keys.extend(begin.when(self.client.can_begin()));
            let back = turn_to(Key::Enter, "back to the race", RoomPage::Standings);
            keys.extend(back.when(self.is_playing()));
            keys.extend(COMMANDS.iter().filter_map(|command| self.command_key(command)));
        }
        match self.page {
            RoomPage::Lobby if self.pickable().len() > 1 => {
                keys.push(key(Key::Up, "pick", |screen| screen.pick(-1)));
                keys.push(key(Key::Down, "pick", |screen| screen.pick(1)));
            }
            RoomPage::MostMissed if self.client.most_missed().len() > 1 => {
                for (on, by) in [(Key::Left, -1), (Key::Right, 1)] {
                    keys.push(key(on, "more", move |it| {
                        it.missed = cycled(it.missed, by, it.client.most_missed().len());
                    }));
                }
            }
            // The lanes name these keys when they are needed.
            RoomPage::Standings => {
                for (on, by) in
                    [(Key::Up, -1), (Key::Down, 1), (Key::PageUp, -10), (Key::PageDown, 10)]
                {
                    let scroll = move |screen: &mut Self| {
                        if let Some(race) = &mut screen.race {
                            race.scroll.step(by);
                        }
                    };
                    keys.push(key(on, "scroll", scroll).minor());
                }
            }
            RoomPage::Lobby | RoomPage::MostMissed => {}
        }
        // A race can't be paused, and a lesson may hide the title screen.
        if self.is_browser && self.page == RoomPage::Lobby {
            keys.extend([sound_key(), read_aloud_key()]);
        }
        keys.extend(help_key().when(self.client.is_host()));
        if race.is_some_and(RaceView::is_podium_rising) {
            return keys.into_iter().map(Binding::disabled).collect();
        }
        keys
    }

    fn way_out(&self) -> RoomKey {
        if self.page == RoomPage::MostMissed {
            turn_to(Key::Esc, "back", RoomPage::Standings)
        } else if !self.is_browser || self.is_playing() {
            bind(Key::Esc, "leave", |screen: &mut Self, cx| {
                if screen.question_on_leaving().is_none() {
                    return screen.leave(cx);
                }
                screen.asking = Some(RoomQuestion::Leave);
                Go::Stay
            })
        } else if self.client.status.lobby.options.work_only {
            bind(Key::Char('q'), "sign out", |_, _| Go::Quit).asking("Sign out?")
        } else {
            bind(Key::Esc, "other games", |_, _| Go::Open(Route::Title(Request::default())))
        }
    }
}

impl Bindings for RoomScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let mut keys = match (&self.asking, self.race_on_show()) {
            (Some(asking), _) => return self.asking_keys(asking),
            (None, Some((race, _))) if race.is_playing() => {
                playing_keys(race.round(), Self::update)
            }
            (None, _) => self.idle_keys(),
        };
        keys.push(self.way_out());
        keys
    }
}
