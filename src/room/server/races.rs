//! Starting races, seating players in them, and sending out lanes and podiums.

use itertools::Itertools;

use super::clients::{Client, broadcast};
use super::state::Server;
use crate::engine::Seed;
use crate::games::race::{Lane, Move, Presence, RacePace, RoomMember, SeatId, most_missed};
use crate::room::command::ClientId;
use crate::room::live_race::{LiveRace, seed_after};
use crate::room::message::ToGuest;
use crate::room::news::{GuestRound, News};

impl Server {
    /// Whether a member is in the room, and has no round to finish first.
    fn is_free(&self, member: &RoomMember) -> bool {
        member.is_in() && !self.races.iter().any(|live| live.awaits(member.seat))
    }

    pub(super) fn start_race(&mut self) {
        let racers = self.members.iter().filter(|member| self.is_free(member)).collect_vec();
        if self.is_racing() || racers.is_empty() {
            return;
        }
        let number = self.races.last().map_or(0, |last| last.number + 1);
        let (seed, count_in) = (self.next_seed, self.timing.count_in);
        let mut live = LiveRace::new(number, seed, count_in, self.options.handicap);
        for member in racers {
            live.seat(member, &self.format);
            if let Some(seat) = live.race.seat(member.seat) {
                seat.set_connected(member.presence == Presence::Here);
            }
        }
        live.set_targets(&self.members);
        // The last race's final lanes must go out before anyone is moved on from it.
        self.send_changes();
        self.races.retain(|old| old.waits_until(self.timing.patience).is_some());
        self.races.push(live);
        (self.next_seed, self.options.starts_at) = (seed_after(seed), None);
        (self.lobby_changed, self.seating_changed) = (true, true);
    }

    pub(super) fn bring_pace(&mut self, seat: SeatId, pace: Option<RacePace>) {
        self.members.bring(seat, pace);
        self.lobby_changed |= self.options.handicap;
        // The last to join learns the rules only as the count-in starts.
        self.races.last_mut().into_iter().for_each(|live| live.set_targets(&self.members));
    }

    pub(super) fn play(&mut self, seat: SeatId, seed: Seed, played: Move) {
        let is_theirs = |live: &&mut LiveRace| live.seed == seed && live.awaits(seat);
        if let Some(live) = self.races.iter_mut().find(is_theirs) {
            live.race.play(seat, played, live.now());
            self.seating_changed |= !live.awaits(seat);
        }
    }

    /// Ends a member's round where it stands.
    pub(super) fn stop_round(&mut self, seat: SeatId) {
        self.races.iter_mut().filter_map(|live| live.race.seat(seat)).for_each(|seat| seat.stop());
    }

    pub(super) fn remove_from_races(&mut self, seat: SeatId) {
        for index in self.races.iter().positions(|live| live.has(seat)).collect_vec() {
            self.races[index].race.remove(seat);
            let lanes = self.races[index].race.standings().lanes().to_vec();
            self.publish(index, lanes, ToGuest::AllLanes);
        }
    }

    pub(super) fn show_podium(&mut self) {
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
        self.lobby_changed || self.races.iter().any(|live| live.race.has_changes())
    }

    pub(super) fn send_changes(&mut self) {
        for index in self.races.iter().positions(|live| live.race.has_changes()).collect_vec() {
            let lanes = self.races[index].race.changes();
            self.publish(index, lanes, ToGuest::Lanes);
        }
        if self.lobby_changed {
            self.send_lobby();
        }
    }

    /// Sends out `lanes` that have changed, and acts on the results among them.
    fn publish(&mut self, index: usize, lanes: Vec<Lane>, message: fn(Vec<Lane>) -> ToGuest) {
        let finished = lanes.iter().filter(|lane| !lane.is_unfinished() && lane.counts());
        finished.for_each(|lane| self.keep_round(index, lane));
        let LiveRace { seed, has_podium, .. } = self.races[index];
        if has_podium {
            self.count_results(index);
            self.send_lobby();
        }
        broadcast(&mut self.clients, &message(lanes), |_, client| follows(client, seed));
    }

    /// Hands a guest's round to the host's history, once. Local players save their own.
    fn keep_round(&mut self, index: usize, lane: &Lane) {
        let live = &mut self.races[index];
        if self.tokens.values().contains(&lane.seat)
            && let Some(own_name) = self.members.own_name(lane.seat).cloned()
            && live.kept.insert(lane.seat)
            && let Some(round) = live.race.round(lane.seat).filter(|it| it.was_played()).cloned()
        {
            self.inbox.post(News::Keep(GuestRound {
                player: lane.player.clone(),
                own_name,
                round,
            }));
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
            messages.push(ToGuest::AllLanes(live.race.standings().lanes().to_vec()));
            messages.extend(live.has_podium.then_some(ToGuest::Podium));
            messages.iter().for_each(|message| client.outlet.send(message));
            (client.race, client.has_lanes) = (Some(live.seed), true);
        }
    }

    /// The latest race that a client has a seat in. A host who watches follows every race.
    fn race_for(&self, id: ClientId) -> Option<usize> {
        let seat = self.seat_of(id);
        self.races.iter().rposition(|live| seat.is_none_or(|seat| live.has(seat)))
    }

    /// A guest who was cut off for the whole of a race has no round to finish.
    fn give_up_unstarted_rounds(&mut self) {
        for live in self.races.iter_mut().filter(|live| live.has_podium) {
            let never_told = self.clients.values().filter(|client| client.race != Some(live.seed));
            for seat in never_told.filter_map(|client| client.seat) {
                if live.race.clock(seat, live.now()).is_none() {
                    live.race.seat(seat).into_iter().for_each(|seat| seat.stop());
                }
            }
        }
    }

    fn seat_latecomers(&mut self) {
        let is_ready =
            |member: &&RoomMember| member.presence == Presence::Here && self.is_free(member);
        let ready = self.members.iter().filter(is_ready).collect_vec();
        let Some(live) = self.races.last_mut().filter(|live| !live.has_podium) else { return };
        for member in ready {
            if !live.has(member.seat) {
                live.seat_late(member, &self.format);
                live.set_targets(&self.members);
            }
        }
    }
}

fn follows(client: &Client, seed: Seed) -> bool {
    client.has_lanes && client.race == Some(seed)
}
