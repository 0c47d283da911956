//! A room's network. Both ends run on threads of their own. A front end shows a [`Client`], which
//! never blocks, and offers the host's [`COMMANDS`].
//!
//! A connection passes from `listener` through `handshake` to `server/admission`, where a guest is
//! given a seat.

mod address;
mod cipher;
mod client;
mod client_id;
mod closed;
mod code;
mod commands;
mod connection;
mod guesses;
mod guest;
mod guest_link;
mod handle;
mod handshake;
mod host;
mod limits;
mod listener;
mod live_race;
mod message;
mod news;
mod news_builder;
mod outbox;
mod pacing;
mod server;
#[cfg(test)]
mod tests;
mod token;
mod web_door;
mod web_host;

pub use client::{Client, RoomEvent, question_on_removing};
pub use client_id::{Admission, ClientId, LocalPlayer};
pub use closed::Closed;
pub use code::Code;
pub use commands::{COMMANDS, Footer, GO_ON, HostAction, HostCommand, RoomPage, START};
pub use connection::cut;
pub use guest::Joining;
pub use handle::{MakeWeb, Room, Web};
pub use host::Hosting;
pub use listener::{Incoming, Listener, TurnedAway};
pub use message::{Lobby, RoomOptions, WorkKind};
#[cfg(test)]
pub use news::News;
pub use news::{HostStatus, RaceStart, RoomStatus};
pub use pacing::{RateLimit, TimedSocket};
pub use token::SeatToken;
pub use web_host::{WebHost, WebLink};
