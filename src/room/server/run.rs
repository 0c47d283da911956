//! The server's loop. It sleeps until a command comes or something is due.

use std::sync::mpsc::Receiver;
use std::time::Instant;

use itertools::Itertools;

use super::clients::Outlet;
use super::state::{Server, ServerCommand};
use crate::games::race::Presence;
use crate::room::client_id::ClientId;
use crate::room::closed::Closed;
use crate::room::handshake::VERSION;
use crate::room::message::{Goodbye, ToGuest, ToHost};
use crate::room::news::News;

/// A room that is closing.
#[derive(Clone, Copy)]
enum Closing {
    /// Guests have until then to answer the goodbye.
    By(Instant),
    /// Those who finished the last race and were then cut off may still come for the standings.
    WhenHeard,
}

impl Server {
    /// Runs the room until it has closed. `next_address` is called for [`ServerCommand::NextAddress`].
    pub fn run(&mut self, commands: Receiver<ServerCommand>, mut next_address: impl FnMut()) {
        let mut closing = None;
        loop {
            let mut due = self.catch_up();
            if let Some(closing) = closing {
                self.say_goodbye();
                if self.has_closed(closing) {
                    break;
                }
                if let Closing::By(deadline) = closing {
                    due = Some(deadline);
                }
            }
            let command = match due {
                Some(due) => {
                    commands.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
                }
                None => commands.recv().ok(),
            };
            match command {
                Some(ServerCommand::Message(ClientId::HOST, ToHost::Leave)) => {
                    closing = Some(Closing::By(Instant::now() + self.timing.closing));
                }
                Some(ServerCommand::CloseWhenHeard) => {
                    closing = closing.or(Some(Closing::WhenHeard));
                }
                Some(ServerCommand::NextAddress) => next_address(),
                Some(command) => self.obey(command),
                None => {}
            }
        }
        // The host keeps what it has of the rounds that were still going.
        for seat in self.members.iter().map(|member| member.seat).collect_vec() {
            self.stop_round(seat);
        }
        self.clients.clear();
        self.send_changes();
        self.history.finish();
        for command in commands.try_iter() {
            if let ServerCommand::LocalArrived(_, _, inbox) = command {
                inbox.post(News::Closed(Closed::ByHost));
            }
        }
    }

    fn obey(&mut self, command: ServerCommand) {
        match command {
            ServerCommand::GuestArrived(id, hello, writer) => self.admit_guest(id, hello, writer),
            ServerCommand::LocalArrived(id, local, inbox) => self.admit_local(id, local, inbox),
            ServerCommand::Message(id, message) => self.hear(id, message),
            ServerCommand::Disconnected(id) => self.disconnect(id, Presence::Reconnecting),
            ServerCommand::OtherVersion(version) => {
                let warning = match version < VERSION {
                    true => "Someone with an older Reckon tried to join. They should upgrade.",
                    false => "Someone with a newer Reckon tried to join. You should upgrade.",
                };
                self.inbox.update_host(|host| host.warning = Some(warning.into()));
            }
            ServerCommand::PaceOnRecord(seat, pace) => {
                self.members.set_pace_on_record(seat, pace);
                self.set_targets();
            }
            ServerCommand::Reachable(id, is_reachable) => {
                let presence = if is_reachable { Presence::Here } else { Presence::Reconnecting };
                let admitted = |&seat: &_| self.members.presence(seat) != Some(Presence::Waiting);
                if let Some(seat) = self.seat_of(id).filter(admitted) {
                    self.set_presence(seat, presence);
                }
            }
            ServerCommand::Change(change) => {
                self.inbox.update_host(|host| host.warning = None);
                self.lobby_changed = true;
                change(self);
            }
            ServerCommand::NextAddress | ServerCommand::CloseWhenHeard => {}
        }
    }

    fn hear(&mut self, id: ClientId, message: ToHost) {
        let Some(seat) = self.seat_of(id) else { return };
        match message {
            ToHost::Pace(pace) => {
                self.members.bring(seat, pace);
                self.set_targets();
            }
            ToHost::SitTest => self.sit_test(seat),
            ToHost::Activity(activity) => self.note_activity(seat, activity),
            ToHost::RoundPart { text, is_last } => self.receive_round_part(id, &text, is_last),
            ToHost::Move(seed, played) => self.play(seat, seed, played),
            ToHost::Leave => {
                self.stop_round(seat);
                if let Some(Outlet::Local(_, inbox)) = self.clients.get(&id).map(|it| &it.outlet) {
                    inbox.post(News::Closed(Closed::Left));
                }
                self.disconnect(id, Presence::Gone);
            }
        }
    }

    /// Does what is due, and says when to be called again if nothing happens first. Changes go out
    /// at once after a quiet spell, and otherwise in batches.
    fn catch_up(&mut self) -> Option<Instant> {
        let now = Instant::now();
        let giving_up = self.give_up_on_the_lost(now);
        let stuck = self.find_the_stuck(now);
        let here = self.members.iter().filter(|member| member.presence == Presence::Here);
        if self.options.starts_at.is_some_and(|count| here.count() >= count) {
            self.start_race(&self.free_seats());
        }
        if self.seating_changed {
            self.update_seating();
        }
        let latest = self.races.last().filter(|live| !live.has_podium);
        let podium = latest.and_then(|live| live.waits_until(self.timing.patience));
        let podium = podium.filter(|&due| due > now);
        if podium.is_none() {
            self.show_podium();
        }
        if self.has_changes() && now >= self.next_batch {
            self.next_batch = now + self.timing.batch;
            self.send_changes();
        }
        let batch = self.has_changes().then_some(self.next_batch);
        [giving_up, stuck, podium, batch].into_iter().flatten().min()
    }

    fn say_goodbye(&mut self) {
        self.send_changes();
        for (_, client) in self.clients.iter_mut().filter(|(id, _)| **id != ClientId::HOST) {
            if !std::mem::replace(&mut client.has_goodbye, true) {
                client.outlet.send(&ToGuest::Goodbye(Goodbye::RoomClosed));
            }
        }
    }

    /// A guest answers the goodbye by leaving, which shows that they have heard all before it.
    fn has_closed(&self, closing: Closing) -> bool {
        let has_guests = self.clients.values().any(|it| matches!(it.outlet, Outlet::Socket(_)));
        let lacks_podium = |seat| {
            self.races.last().is_some_and(|it| it.has_podium && it.has(seat) && !it.awaits(seat))
        };
        match closing {
            Closing::By(deadline) => !has_guests || Instant::now() >= deadline,
            Closing::WhenHeard => !has_guests && !self.lost_at.keys().copied().any(lacks_podium),
        }
    }
}
