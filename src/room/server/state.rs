//! What the server knows, and the lobby that it makes of that.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Instant;

use super::clients::{Clients, broadcast};
use crate::class::Roster;
use crate::engine::Seed;
use crate::games::race::{Members, Presence, RaceFormat, RacePace, SeatId, SoloActivity};
use crate::room::client_id::{ClientId, LocalPlayer};
use crate::room::connection::MessageWriter;
use crate::room::limits::Timing;
use crate::room::live_race::LiveRace;
use crate::room::message::{Hello, Lobby, RoomOptions, ToGuest, ToHost, WorkKind};
use crate::room::news::Inbox;
use crate::room::token::SeatToken;
use crate::session::{GuestAutosave, RoomHistory, Work};

/// Everything that the server's thread can be told.
pub enum ServerCommand {
    /// A guest has shown that they have the code.
    GuestArrived(ClientId, Hello, MessageWriter),
    LocalArrived(ClientId, LocalPlayer, Arc<Inbox>),
    Message(ClientId, ToHost),
    Disconnected(ClientId),
    /// Someone with this version of the protocol was turned away.
    OtherVersion(u32),
    /// Whether a local player's own link to their screen is working.
    Reachable(ClientId, bool),
    /// The best that the history has for a member, under the rules of the work.
    PaceOnRecord(SeatId, Option<RacePace>),
    /// One of the host's commands. One that can do nothing just now is ignored.
    Change(Box<dyn FnOnce(&mut Server) + Send>),
    NextAddress,
    CloseWhenHeard,
}

pub struct Server {
    pub(super) work: Work,
    /// The work as a race, if it can be one.
    pub(super) format: Option<RaceFormat>,
    /// The seed that the host gave for the next race.
    pub(super) next_seed: Option<Seed>,
    /// The seed of every race so far.
    pub(super) seeds: Vec<Seed>,
    pub(in crate::room) options: RoomOptions,
    pub(super) history: RoomHistory,
    /// For the history's answers.
    pub(super) commands: Sender<ServerCommand>,
    /// Each guest's round that is in play, by its race's number and their seat.
    pub(super) autosaves: HashMap<(usize, SeatId), GuestAutosave>,
    /// The recording that each guest last handed in, which they may send twice.
    pub(super) handed_in: BTreeMap<SeatId, String>,
    /// What each member last played alone, and when they last answered.
    pub(super) activities: BTreeMap<SeatId, (SoloActivity, Instant)>,
    pub(super) activities_changed: bool,
    pub(super) timing: Timing,
    /// The host's own.
    pub(super) inbox: Arc<Inbox>,
    pub(super) clients: Clients,
    pub(super) members: Members,
    /// The pupils, in a class's room.
    pub(in crate::room) class: Option<Roster>,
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
        work: Work,
        options: RoomOptions,
        timing: Timing,
        history: RoomHistory,
        commands: Sender<ServerCommand>,
        inbox: Arc<Inbox>,
    ) -> Self {
        let mut server = Self {
            work: work.clone(),
            format: None,
            next_seed: None,
            seeds: Vec::new(),
            options,
            history,
            commands,
            autosaves: HashMap::new(),
            handed_in: BTreeMap::new(),
            activities: BTreeMap::new(),
            activities_changed: false,
            timing,
            inbox,
            clients: Clients::new(),
            members: Members::default(),
            class: None,
            tokens: HashMap::new(),
            lost_at: BTreeMap::new(),
            races: Vec::new(),
            lobby_changed: true,
            seating_changed: false,
            next_batch: Instant::now(),
        };
        server.set_work(work);
        server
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

    pub(super) fn kind(&self) -> WorkKind {
        match &self.format {
            Some(format) if format.is_test() => WorkKind::Test,
            Some(_) => WorkKind::Race,
            None => WorkKind::Alone,
        }
    }

    /// The sitting of the test that is set, once anyone has started it.
    pub(super) fn sitting(&self) -> Option<&LiveRace> {
        self.races.last().filter(|live| live.is_of_the_work && live.format.is_test())
    }

    /// The seat in which a member had their go at the test. One who has signed out and in again has
    /// another seat now, so this goes by their name.
    pub(super) fn seat_in_sitting(&self, seat: SeatId) -> Option<SeatId> {
        self.sitting()?.race.seat_called(&self.members.get(seat)?.player)
    }

    pub(super) fn has_sat(&self, seat: SeatId) -> bool {
        self.sitting().is_some_and(|it| it.has(seat)) || self.seat_in_sitting(seat).is_some()
    }

    /// Sends `message` to the host, and to everyone whom the host has admitted.
    pub(super) fn tell_everyone(&mut self, message: &ToGuest) {
        let is_in = |seat| self.members.presence(seat) != Some(Presence::Waiting);
        broadcast(&mut self.clients, message, |_, client| client.seat.is_none_or(is_in));
    }

    pub(super) fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        self.members.set_presence(seat, presence);
        match presence {
            Presence::Reconnecting => self.lost_at.insert(seat, Instant::now()),
            _ => self.lost_at.remove(&seat),
        };
        for seat in self.races.iter_mut().filter_map(|live| live.race.seat(seat)) {
            seat.set_connected(presence == Presence::Here);
        }
        (self.lobby_changed, self.seating_changed) = (true, true);
    }

    pub(super) fn send_lobby(&mut self) {
        self.lobby_changed = false;
        self.dismiss_the_seatless();
        let mut sitters = self.sitting().map(|live| live.race.seat_ids()).unwrap_or_default();
        for member in self.members.iter() {
            if self.has_sat(member.seat) && !sitters.contains(&member.seat) {
                sitters.push(member.seat);
            }
        }
        let mut lobby = Lobby {
            members: self.members.iter().cloned().collect(),
            options: self.options,
            kind: self.kind(),
            sitters,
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
