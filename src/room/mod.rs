//! A race's wire. Both ends run on threads of their own: commands go in through a [`Place`] and
//! never block, and [`News`] comes out of it.

mod address;
mod code;
mod door;
mod guesses;
mod guest;
mod heat;
mod host;
mod hub;
mod limits;
mod link;
mod message;
mod news;
mod outbox;
mod place;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use host::{Host, Hosting};
pub use message::Lobby;
pub use news::{Closed, News, Start};
pub use place::Place;
#[cfg(test)]
use {
    guest::{Joining, join},
    host::{HostError, host},
    limits::Timing,
    news::JoinError,
    outbox::Outbox,
};
