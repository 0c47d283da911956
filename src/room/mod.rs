//! A race's network. Both ends run on threads of their own: a front end holds a [`Room`], whose
//! commands never block, and reads its status and [`News`].
//!
//! A connection passes from `listener` through `handshake` to `server/admission`, where a guest is
//! given a seat.

mod address;
mod cipher;
mod closed;
mod code;
mod command;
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
mod web_host;

pub use closed::Closed;
pub use code::Code;
pub use command::{ClientId, Control, LocalPlayer};
pub use connection::cut;
pub use guest::Joining;
pub use handle::{MakeWeb, Room, Web};
pub use host::Hosting;
pub use listener::{Incoming, Listener, TurnedAway};
pub use message::{Lobby, RoomOptions};
pub use news::{GuestRound, HostStatus, News, RaceStart, RoomStatus};
pub use pacing::{RateLimit, TimedSocket};
pub use token::SeatToken;
pub use web_host::{WebHost, WebLink};
