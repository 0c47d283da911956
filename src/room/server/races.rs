//! Starting races, seating players in them, and sending out lanes and podiums.

use itertools::Itertools;

use super::clients::{Attendee, Outlet, broadcast};
use super::state::Server;
use crate::engine::Seed;
use crate::games::race::{Lane, Move, Presence, RoomMember, SeatId, most_missed};
use crate::room::client_id::ClientId;
use crate::room::live_race::{LiveRace, unused_seed};
use crate::room::message::{Encoded, ToGuest};

impl Server {
    /// Whether a member is in the room, and has no round to finish first.
    fn is_free(&self, member: &RoomMember) -> bool {
        member.is_in() && !self.races.iter().any(|live| live.awaits(member.seat))
    }

    pub(super) fn free_seats(&self) -> Vec<SeatId> {
        self.members.iter().filter(|it| self.is_free(it)).map(|member| member.seat).collect()
    }

    pub(super) fn start_race(&mut self, seats: &[SeatId]) {
        let Some(format) = self.format.clone() else { return };
        if self.is_racing() || seats.is_empty() {
            return;
        }
        let given = self.next_seed.take().filter(|seed| !self.seeds.contains(seed));
        let seed = given.unwrap_or_else(|| unused_seed(&self.seeds));
        let format = format.with_overtime(self.options.overtime);
        let (number, count_in) = (self.seeds.len(), self.timing.count_in);
        // The last race's final lanes must go out before anyone is moved on from it.
        self.send_changes();
        self.races.retain(|old| old.waits_until(self.timing.patience).is_some());
        self.races.push(LiveRace::new(number, format, seed, count_in, self.options.handicap));
        self.seeds.push(seed);
        self.options.starts_at = None;
        self.clear_activities();
        self.seat_in_latest_race(seats);
    }

    pub(super) fn seat_in_latest_race(&mut self, seats: &[SeatId]) {
        for &seat in seats {
            if let (Some(live), Some(member)) = (self.races.last_mut(), self.members.get(seat)) {
                live.seat(member);
                live.has_podium = false;
                self.start_keeping(seat);
            }
        }
        self.set_targets();
        (self.lobby_changed, self.seating_changed) = (true, true);
    }

    /// A pace may come as late as the count-in, and still set a target.
    pub(super) fn set_targets(&mut self) {
        self.lobby_changed |= self.options.handicap;
        if let Some(live) = self.races.last_mut().filter(|live| live.is_of_the_work) {
            live.set_targets(&self.members);
        }
    }

    pub(super) fn play(&mut self, seat: SeatId, seed: Seed, played: Move) {
        let is_theirs = |live: &&mut LiveRace| live.seed == seed && live.awaits(seat);
        let Some(live) = self.races.iter_mut().find(is_theirs) else { return };
        live.race.play(seat, played, live.now());
        self.seating_changed |= !live.awaits(seat);
        if let Some((autosave, round)) =
            self.autosaves.get_mut(&(live.number, seat)).zip(live.race.round(seat))
        {
            autosave.update(round);
        }
    }

    /// Ends a member's round where it stands.
    pub(super) fn stop_round(&mut self, seat: SeatId) {
        for seat in self.races.iter_mut().filter_map(|live| live.race.seat(seat)) {
            seat.stop();
        }
    }

    pub(super) fn remove_from_races(&mut self, seat: SeatId) {
        for index in self.races.iter().positions(|live| live.has(seat)).collect_vec() {
            self.races[index].race.remove(seat);
            if let Some(autosave) = self.autosaves.remove(&(self.races[index].number, seat)) {
                self.history.discard(autosave);
            }
            let lanes = self.races[index].race.standings().lanes().to_vec();
            self.publish(index, lanes, ToGuest::AllLanes);
        }
    }

    pub(in crate::room) fn show_podium(&mut self) {
        if !self.is_racing() {
            return;
        }
        self.send_changes();
        let index = self.races.len() - 1;
        self.races[index].has_podium = true;
        self.count_results(index);
        self.send_lobby();
        let seed = self.races[index].seed;
        broadcast(&mut self.clients, &ToGuest::Podium, |_, client| follows(client, seed));
    }

    pub(super) fn has_changes(&self) -> bool {
        self.lobby_changed
            || self.activities_changed
            || self.races.iter().any(|live| live.race.has_changes())
    }

    pub(super) fn send_changes(&mut self) {
        for index in self.races.iter().positions(|live| live.race.has_changes()).collect_vec() {
            let lanes = self.races[index].race.changes();
            self.publish(index, lanes, ToGuest::Lanes);
        }
        if self.lobby_changed {
            self.send_lobby();
        }
        if self.activities_changed {
            self.send_activities();
        }
    }

    /// Sends out `lanes` that have changed, and acts on the results among them.
    fn publish(&mut self, index: usize, lanes: Vec<Lane>, message: fn(Vec<Lane>) -> ToGuest) {
        let LiveRace { seed, has_podium, .. } = self.races[index];
        for lane in lanes.iter().filter(|lane| !lane.is_unfinished()) {
            self.finish_keeping(index, lane);
        }
        if has_podium {
            self.count_results(index);
            self.send_lobby();
        }
        let live = &mut self.races[index];
        let followers = self.clients.values_mut().filter(|client| follows(client, seed));
        if live.format.is_test() {
            for client in followers {
                client.outlet.send(&message(live.lanes_for(client.seat, &lanes)));
            }
            return;
        }
        let (standings, encoded) = (live.race.standings(), Encoded::of(&message(lanes)));
        for client in followers {
            match &mut client.outlet {
                Outlet::Socket(writer) => writer.send(&encoded),
                Outlet::Local(news, _) => news.set_standings(standings.clone()),
            }
        }
    }

    fn count_results(&mut self, index: usize) {
        let is_latest = index + 1 == self.races.len();
        let live = &mut self.races[index];
        live.record(&mut self.members);
        if is_latest {
            let seats = live.race.seat_ids().into_iter();
            let missed = most_missed(seats.filter_map(|seat| live.race.round(seat)));
            self.inbox.update_host(|host| host.most_missed = missed);
        }
    }

    /// Brings every client into the race that it belongs in, whether that has just started, or the
    /// client has come late, reconnected, or only now finished the race before.
    pub(super) fn update_seating(&mut self) {
        self.seating_changed = false;
        self.give_up_unstarted_rounds();
        self.seat_latecomers();
        let out_of_step = |id: &ClientId| {
            let index = self.race_for(*id)?;
            let is_in_step =
                self.clients.get(id).is_some_and(|it| follows(it, self.races[index].seed));
            (!is_in_step).then_some((*id, index))
        };
        let clients = self.clients.keys().filter_map(out_of_step).collect_vec();
        if !clients.is_empty() {
            self.send_changes();
        }
        for (id, index) in clients {
            let (Some(client), live) = (self.clients.get_mut(&id), &mut self.races[index]) else {
                continue;
            };
            let is_new = client.race != Some(live.seed);
            let mut messages = if is_new { live.start_messages(client.seat) } else { Vec::new() };
            let standings = live.race.standings();
            messages.push(ToGuest::AllLanes(live.lanes_for(client.seat, standings.lanes())));
            messages.extend(live.has_podium.then_some(ToGuest::Podium));
            for message in &messages {
                client.outlet.send(message);
            }
            (client.race, client.has_lanes) = (Some(live.seed), true);
        }
    }

    /// The latest race that a client has a seat in. A host who watches follows every race.
    fn race_for(&self, id: ClientId) -> Option<usize> {
        let seat = self.seat_of(id);
        self.races.iter().rposition(|live| seat.is_none_or(|seat| live.has(seat)))
    }

    /// A guest who was cut off for the whole of a race has no round to finish. A test waits for them.
    fn give_up_unstarted_rounds(&mut self) {
        for live in self.races.iter_mut().filter(|it| it.has_podium && !it.format.is_test()) {
            let never_told = self.clients.values().filter(|client| client.race != Some(live.seed));
            for seat in never_told.filter_map(|client| client.seat) {
                if live.race.clock(seat, live.now()).is_none()
                    && let Some(seat) = live.race.seat(seat)
                {
                    seat.stop();
                }
            }
        }
    }

    fn seat_latecomers(&mut self) {
        // In a lesson, each player starts a test for themselves.
        if !self.is_racing() || (self.sitting().is_some() && self.options.is_lesson) {
            return;
        }
        for seat in self.free_seats() {
            if !self.has_sat(seat)
                && let (Some(live), Some(member)) = (self.races.last_mut(), self.members.get(seat))
                && member.presence == Presence::Here
                && !live.has(seat)
            {
                live.seat_late(member);
                self.start_keeping(seat);
                self.set_targets();
            }
        }
    }
}

fn follows(client: &Attendee, seed: Seed) -> bool {
    client.has_lanes && client.race == Some(seed)
}
