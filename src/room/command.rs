//! Everything that the host's server thread can be asked to do.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::connection::MessageWriter;
use super::message::{Hello, ToHost};
use super::news::Inbox;
use crate::games::Player;
use crate::games::race::SeatId;

/// One connection, or one player in the host's own process. A guest who reconnects gets a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClientId(u64);

impl ClientId {
    /// The host's own screen.
    pub const HOST: Self = Self(0);

    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A player who joins from inside the host's process, with no socket.
#[derive(Clone, Debug)]
pub struct LocalPlayer {
    pub player: Player,
    /// Whether they wait for the host even if the room is not locked.
    pub needs_admitting: bool,
}

pub enum ServerCommand {
    /// A guest has shown that they have the code.
    GuestArrived(ClientId, Hello, MessageWriter),
    LocalArrived(ClientId, LocalPlayer, Arc<Inbox>),
    Message(ClientId, ToHost),
    Disconnected(ClientId),
    /// Someone with this version of the protocol was turned away.
    OtherVersion(u32),
    /// What a local player is doing between races.
    Activity(ClientId, Option<String>),
    /// Whether a local player's own link to their screen is working.
    Reachable(ClientId, bool),
    Control(Control),
}

/// The host's controls. One that can do nothing just now is ignored.
#[derive(Clone, Debug)]
pub enum Control {
    /// Starts a race, or a rematch, with everyone who is in.
    Start,
    /// Shows the podium without waiting for those still racing. They play on.
    GoOn,
    /// Lets in everyone who is waiting.
    AdmitAll,
    /// Takes a player out of the room and its standings, or turns away one who is waiting. It locks
    /// the room.
    Remove(SeatId),
    Rename(SeatId, Player),
    Lock(bool),
    /// For the next race.
    Handicap(bool),
    LeadersOnly(bool),
    /// Shows a code for this machine's next address.
    NextAddress,
    /// Lets browsers in as well as terminals.
    OpenToBrowsers,
    /// Closes the room, once those who finished the last race and were then cut off have come back
    /// for the standings.
    CloseWhenHeard,
}
