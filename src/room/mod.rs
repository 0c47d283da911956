//! A race's wire. Both ends run on threads of their own: commands go in through a [`Room`] and
//! never block, and [`News`] comes out through a callback.

mod address;
mod code;
mod door;
mod guesses;
mod guest;
mod handle;
mod heat;
mod host;
mod hub;
mod limits;
mod link;
mod message;
mod news;
#[cfg(test)]
mod tests;

pub use address::ListenError;
pub use code::{Code, CodeError};
pub use guest::{Joining, join};
pub use handle::Room;
pub use host::{Host, HostError, Hosting, host};
pub use limits::Timing;
pub use message::Lobby;
pub use news::{Closed, JoinError, News, Start};
