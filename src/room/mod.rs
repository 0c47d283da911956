//! A race's wire. Both ends run on threads of their own: commands go in through a [`Room`] and
//! never block, and [`News`] comes out of it.

mod address;
mod admission;
mod code;
mod connection;
mod guesses;
mod guest;
mod handle;
mod host;
mod limits;
mod live_race;
mod message;
mod news;
mod outbox;
mod server;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use handle::Room;
pub use host::{Host, Hosting};
pub use message::Lobby;
pub use news::{Closed, News, RaceStart};
#[cfg(test)]
use {
    guest::{Joining, join},
    host::{HostError, host},
    limits::Timing,
    news::JoinError,
    outbox::Outbox,
}; // WIRE
