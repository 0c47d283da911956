//! Why a player is not in a room, in words that give the cause.

use std::io;

use itertools::Itertools;

use super::message::Goodbye;
use crate::games::Player;
use crate::games::race::MAX_PLAYERS;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Closed {
    #[error("you left the room")]
    Left,
    #[error("the host closed the room")]
    ByHost,
    #[error("the host removed you from the room")]
    Removed,
    #[error("the host did not let you in")]
    NotAdmitted,
    #[error("the room is full: it holds {MAX_PLAYERS} players")]
    Full,
    #[error("someone in the room has that name")]
    NameInUse,
    #[error("more than one pupil has that name: it could be {}", .0.iter().join(" or "))]
    WhichName(Vec<Player>),
    #[error("the host has gone: its program is no longer running this room")]
    HostGone,
    #[error("the host's list is too long to send to a terminal; a browser can still join")]
    ListTooLong,
    #[error("the host sent something that is no part of a race")]
    Garbled,
    #[error(transparent)]
    NotJoined(#[from] JoinError),
}

impl From<Goodbye> for Closed {
    fn from(goodbye: Goodbye) -> Self {
        match goodbye {
            Goodbye::RoomClosed => Self::ByHost,
            Goodbye::Removed => Self::Removed,
            Goodbye::NotAdmitted => Self::NotAdmitted,
            Goodbye::Full => Self::Full,
            Goodbye::ListTooLong => Self::ListTooLong,
            Goodbye::NameInUse => Self::NameInUse,
            Goodbye::WhichName(names) => Self::WhichName(names),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("can't find `{address}`: {cause}; an address is HOST:PORT")]
    Address { address: String, cause: String },
    #[error("can't reach a room at {address}: {cause}")]
    Unreachable { address: String, cause: Unreachable },
    #[error("what answers at {0} is not a Reckon room")]
    NotARoom(String),
    #[error("that is the wrong code for this room; the host gets a new one each time")]
    WrongCode,
    #[error("the room has had too many wrong codes; try again in a minute")]
    TooManyGuesses,
    #[error("the host has an older version of Reckon, so the host should upgrade")]
    HostIsOlder,
    #[error("the host has a newer version of Reckon, so you should upgrade")]
    HostIsNewer,
    #[error("the host's rules can't be played here ({0}), so you should upgrade Reckon")]
    Rules(String),
    #[error("the system gave no random numbers to join with")]
    Entropy,
}

const OTHER_ADDRESS: &str =
    "If the host is on several networks, it can show another address, or pick one with `--listen`";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreachable {
    #[error(
        "nothing is listening there. The room may have closed, or a firewall on the host may be \
         turning guests away. {OTHER_ADDRESS}"
    )]
    NotListening,
    #[error(
        "there is no route to it. Check that you are on the host's network. On macOS, allow this \
         terminal under System Settings > Privacy & Security > Local Network. {OTHER_ADDRESS}"
    )]
    NoRoute,
    #[error(
        "nothing answered. Check that you are on the host's network. A firewall on the host may be \
         in the way, and school or guest Wi-Fi often keeps devices apart. {OTHER_ADDRESS}"
    )]
    NoAnswer,
    #[error("it hung up. The room may be closing or crowded, so try again")]
    HungUp,
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for Unreachable {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            ConnectionRefused => Self::NotListening,
            HostUnreachable | NetworkUnreachable | NetworkDown => Self::NoRoute,
            TimedOut | WouldBlock => Self::NoAnswer,
            ConnectionReset | ConnectionAborted => Self::HungUp,
            _ => Self::Other(error.to_string()),
        }
    }
}
