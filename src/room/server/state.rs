//! What the server knows, and the lobby that it makes of that.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Instant;

use super::clients::{Clients, broadcast};
use crate::engine::Seed;
use crate::games::race::{Members, Presence, RaceFormat, SeatId};
use crate::room::command::ClientId;
use crate::room::limits::Timing;
use crate::room::live_race::LiveRace;
use crate::room::message::{Lobby, RoomOptions, ToGuest};
use crate::room::news::Inbox;
use crate::room::token::SeatToken;

pub struct Server {
    pub(super) format: RaceFormat,
    pub(super) next_seed: Seed,
    pub(super) options: RoomOptions,
    pub(super) timing: Timing,
    /// The host's own.
    pub(super) inbox: Arc<Inbox>,
    pub(super) clients: Clients,
    pub(super) members: Members,
    /// Only guests have tokens. A local player's seat lasts as long as their client.
    pub(super) tokens: HashMap<SeatToken, SeatId>,
    /// When each member who is reconnecting was lost.
    pub(super) lost_at: BTreeMap<SeatId, Instant>,
    /// The latest race comes last. An earlier one stays while a result may still come for it.
    pub(super) races: Vec<LiveRace>,
    pub(super) lobby_changed: bool,
    /// Whether anyone has come, gone or finished, and so may belong in another race.
    pub(super) seating_changed: bool,
    pub(super) next_batch: Instant,
}

impl Server {
    pub fn new(
        format: RaceFormat,
        seed: Seed,
        options: RoomOptions,
        timing: Timing,
        inbox: Arc<Inbox>,
    ) -> Self {
        Self {
            format,
            next_seed: seed,
            options,
            timing,
            inbox,
            clients: Clients::new(),
            members: Members::default(),
            tokens: HashMap::new(),
            lost_at: BTreeMap::new(),
            races: Vec::new(),
            lobby_changed: true,
            seating_changed: false,
            next_batch: Instant::now(),
        }
    }

    pub(super) fn seat_of(&self, id: ClientId) -> Option<SeatId> {
        self.clients.get(&id)?.seat
    }

    pub(super) fn client_in(&self, seat: SeatId) -> Option<ClientId> {
        self.clients.iter().find(|(_, client)| client.seat == Some(seat)).map(|(&id, _)| id)
    }

    pub(super) fn is_racing(&self) -> bool {
        self.races.last().is_some_and(|live| !live.has_podium)
    }

    pub(super) fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        self.members.set_presence(seat, presence);
        match presence {
            Presence::Reconnecting => self.lost_at.insert(seat, Instant::now()),
            _ => self.lost_at.remove(&seat),
        };
        let seats = self.races.iter_mut().filter_map(|live| live.race.seat(seat));
        seats.for_each(|seat| seat.set_connected(presence == Presence::Here));
        (self.lobby_changed, self.seating_changed) = (true, true);
    }

    pub(super) fn send_lobby(&mut self) {
        self.lobby_changed = false;
        self.dismiss_the_seatless();
        let mut lobby = Lobby {
            members: self.members.iter().cloned().collect(),
            options: self.options,
            is_level: self.members.are_level(),
            racers: self.races.last().filter(|it| !it.has_podium).map(|it| it.race.seat_ids()),
        };
        broadcast(&mut self.clients, &ToGuest::Lobby(lobby.clone()), |id, _| id == ClientId::HOST);
        // Nobody else sees a name that the host has not admitted, and a guest who is waiting sees
        // no names at all.
        lobby.members.retain(|member| member.presence != Presence::Waiting);
        let admitted = |seat| self.members.presence(seat) != Some(Presence::Waiting);
        broadcast(&mut self.clients, &ToGuest::Lobby(lobby), |id, client| {
            id != ClientId::HOST && client.seat.is_some_and(admitted)
        });
    }
}
