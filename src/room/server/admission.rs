//! Admitting guests and giving seats back, and the host's say in who stays and under what name.

use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;

use super::clients::{Attendee, Outlet};
use super::state::Server;
use crate::games::Player;
use crate::games::race::{Presence, SeatId};
use crate::room::client_id::{Admission, ClientId, LocalPlayer};
use crate::room::connection::MessageWriter;
use crate::room::live_race::LiveRace;
use crate::room::message::{Goodbye, Hello, ToGuest, Welcome};
use crate::room::news::Inbox;

/// How many of the pupils who share a first name a guest is told of.
const MOST_NAMES: usize = 8;

impl Server {
    /// Puts the host in their own room, with a seat unless they only watch.
    pub fn admit_host(&mut self, player: Option<Player>) {
        let seat = player.and_then(|player| self.members.add(player, Presence::Here));
        let outlet = Outlet::local(Arc::clone(&self.inbox));
        self.clients.insert(ClientId::HOST, Attendee::new(outlet, seat, None));
        self.welcome(ClientId::HOST);
    }

    /// A guest who has the code gets back the seat that their token is for, or else a new one.
    pub(super) fn admit_guest(&mut self, id: ClientId, hello: Hello, writer: MessageWriter) {
        let known = self.tokens.get(&hello.token).copied();
        let seat = match known.filter(|&seat| self.members.get(seat).is_some()) {
            Some(seat) => Ok(seat),
            // They were removed while cut off, and must not slip back in as someone new.
            None if hello.is_reconnecting => Err(Goodbye::Removed),
            None if self.class.is_some() => self.add_pupil(hello.player),
            None => self.add_member(hello.player, self.options.locked),
        };
        let mut outlet = Outlet::Socket(writer);
        let seat = match seat {
            Ok(seat) => seat,
            Err(why) => return outlet.send(&ToGuest::Goodbye(why)),
        };
        self.tokens.retain(|_, seat| self.members.get(*seat).is_some());
        self.tokens.insert(hello.token, seat);
        // The guest may have given up on a connection that still looks alive from here.
        self.clients.retain(|_, client| client.seat != Some(seat));
        self.clients.insert(id, Attendee::new(outlet, Some(seat), hello.race));
        self.welcome(id);
    }

    /// As a browser does, a guest in a class's room goes by their name on its list, and waits.
    fn add_pupil(&mut self, typed: Player) -> Result<SeatId, Goodbye> {
        let Some(class) = &self.class else { return self.add_member(typed, true) };
        // A listed name is taken as it stands if its pupil has no fuller one to give.
        let is_plain = class.member(&typed).is_some_and(|pupil| pupil.fullest_name() == typed);
        let name = match &class.fitting(&typed)[..] {
            [pupil] => Player::clone(pupil),
            several @ [_, _, ..] if !is_plain && !self.options.locked => {
                let pupils = several.iter().filter_map(|name| class.member(name));
                return Err(Goodbye::WhichName(
                    pupils.take(MOST_NAMES).map(|it| it.fullest_name()).collect(),
                ));
            }
            _ => typed,
        };
        self.add_under_own_name(name, Admission::ByHost)
    }

    /// For someone whose rounds are filed by their name, so that a number after it would not do.
    fn add_under_own_name(
        &mut self,
        name: Player,
        admission: Admission,
    ) -> Result<SeatId, Goodbye> {
        // Someone who has only asked for the name gives way to the device that was admitted with it.
        if admission == Admission::Remembered
            && let Some(holder) = self.members.named(&name)
            && holder.presence == Presence::Waiting
        {
            self.members.remove(holder.seat);
        }
        if !self.free_name(&name) {
            return Err(Goodbye::NameInUse);
        }
        let must_wait = match admission {
            Admission::ByHost => true,
            Admission::UnlessLocked => self.options.locked,
            Admission::Remembered => false,
        };
        self.add_member(name, must_wait)
    }

    pub(super) fn admit_local(&mut self, id: ClientId, local: LocalPlayer, inbox: Arc<Inbox>) {
        let seat = self.add_under_own_name(local.player, local.admission);
        let mut outlet = Outlet::local(inbox);
        match seat {
            Ok(seat) => {
                self.clients.insert(id, Attendee::new(outlet, Some(seat), None));
                self.welcome(id);
            }
            Err(why) => outlet.send(&ToGuest::Goodbye(why)),
        }
    }

    fn add_member(&mut self, name: Player, must_wait: bool) -> Result<SeatId, Goodbye> {
        if !must_wait {
            self.free_name(&name);
        }
        let presence = if must_wait { Presence::Waiting } else { Presence::Here };
        self.members.add(name, presence).ok_or(Goodbye::Full)
    }

    /// Forgets a member called `name` who has gone, unless a race still needs them. Gives whether
    /// the name is now free.
    fn free_name(&mut self, name: &Player) -> bool {
        let Some(holder) = self.members.named(name) else { return true };
        let seat = holder.seat;
        // A test has no winner, so a pupil who has finished it needn't wait for the rest.
        let may_win = |it: &LiveRace| it.has(seat) && !it.has_podium && !it.format.is_test();
        let is_needed = self.races.iter().any(|it| it.awaits(seat) || may_win(it));
        let can_go = holder.presence == Presence::Gone && !is_needed;
        if can_go {
            self.members.remove(seat);
        }
        can_go
    }

    /// A local player who was away for long may have lost their seat to a newcomer.
    pub(super) fn dismiss_the_seatless(&mut self) {
        self.clients.retain(|_, client| {
            let has_lost_seat = client.seat.is_some_and(|seat| self.members.get(seat).is_none());
            if has_lost_seat {
                client.outlet.send(&ToGuest::Goodbye(Goodbye::NameInUse));
            }
            !has_lost_seat
        });
    }

    /// Tells a client that it is in, or that it must wait.
    fn welcome(&mut self, id: ClientId) {
        let Some(client) = self.clients.get_mut(&id) else { return };
        let seat = client.seat;
        self.lobby_changed = true;
        if seat.is_some_and(|seat| self.members.presence(seat) == Some(Presence::Waiting)) {
            return client.outlet.send(&ToGuest::Wait);
        }
        let its_race = self.races.iter().find(|live| Some(live.seed) == client.race);
        let round = its_race.zip(seat).and_then(|(live, seat)| live.race.round(seat));
        let inputs = round.map(|round| round.engine.log().len());
        client.outlet.send(&ToGuest::Welcome(Welcome { seat, inputs }));
        client.outlet.send(&ToGuest::Work(self.work.clone()));
        if let Some(member) = seat.and_then(|seat| self.members.get(seat)) {
            let seat = member.seat;
            self.history.note_arrival(seat, &member.player);
            self.look_up_pace(seat);
            self.set_presence(seat, Presence::Here);
        }
    }

    pub(in crate::room) fn admit_waiting(&mut self) {
        let waiting = self.members.iter().filter(|member| member.presence == Presence::Waiting);
        for seat in waiting.map(|member| member.seat).collect_vec() {
            self.members.set_presence(seat, Presence::Here);
            if let Some(id) = self.client_in(seat) {
                self.welcome(id);
            }
        }
    }

    /// A client's connection has ended. Its seat is kept for it.
    pub(super) fn disconnect(&mut self, id: ClientId, presence: Presence) {
        let Some(seat) = self.clients.remove(&id).and_then(|client| client.seat) else { return };
        if self.members.presence(seat) == Some(Presence::Waiting) {
            self.members.remove(seat);
            self.lobby_changed = true;
        } else {
            self.set_presence(seat, presence);
        }
    }

    /// Stops expecting those who have been cut off for long, and says when next to look.
    pub(super) fn give_up_on_the_lost(&mut self, now: Instant) -> Option<Instant> {
        let patience = self.timing.patience;
        let overdue = self.lost_at.iter().filter(|(_, lost)| now >= **lost + patience);
        for seat in overdue.map(|(&seat, _)| seat).collect_vec() {
            self.set_presence(seat, Presence::Gone);
        }
        self.lost_at.values().min().map(|&lost| lost + patience)
    }

    /// It locks the room, or else a removed guest could come straight back under another name.
    pub(in crate::room) fn remove(&mut self, seat: SeatId) {
        if self.seat_of(ClientId::HOST) == Some(seat) {
            return;
        }
        let Some(presence) = self.members.presence(seat) else { return };
        if let Some(mut client) = self.client_in(seat).and_then(|id| self.clients.remove(&id)) {
            let was_in = presence != Presence::Waiting;
            let why = if was_in { Goodbye::Removed } else { Goodbye::NotAdmitted };
            client.outlet.send(&ToGuest::Goodbye(why));
        }
        // This is how a pupil is given another go at a test.
        if presence != Presence::Waiting
            && let Some(earlier) = self.seat_in_sitting(seat)
        {
            self.remove_from_races(earlier);
        }
        self.members.remove(seat);
        self.lost_at.remove(&seat);
        self.remove_from_races(seat);
        (self.options.locked, self.lobby_changed) = (true, true);
    }

    pub(in crate::room) fn rename(&mut self, seat: SeatId, name: Player) {
        let Some(old) = self.members.get(seat).map(|member| member.player.clone()) else { return };
        if old != name {
            self.free_name(&name);
        }
        if self.members.rename(seat, name.clone()) {
            for seat in self.races.iter_mut().filter_map(|live| live.race.seat(seat)) {
                seat.rename(name.clone());
            }
            self.follow_renaming(seat, &old, &name);
            self.lobby_changed = true;
        } else {
            let warning = format!("Someone in the room is already called {name}.");
            self.inbox.update_host(|host| host.warning = Some(warning));
        }
    }
}
