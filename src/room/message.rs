//! What crosses the wire: one JSON value to a line.
//!
//! Text comes only inside types that check it as it is read: names, inputs and settings.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::code::Secret;
use crate::engine::{Millis, Seed};
use crate::games::Player;
use crate::games::race::{Lane, Member, Move, RacePace};
use crate::settings::Changes;

pub const VERSION: u32 = 1;

/// A guest's first line. It and [`JoinRefusal`] never change, so that any two versions can tell which
/// of them is the older.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Handshake {
    pub version: u32,
    pub secret: Secret,
}

/// A guest's second line.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub player: Player,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToHost {
    Pace(Option<RacePace>),
    /// The seed says which race, since a move may still be on its way when the next one starts.
    Move(Seed, Move),
}

/// A host's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Welcome {
        player: Player,
        game: String,
        rules: Changes,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        preset: Option<String>,
    },
    Refused(JoinRefusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JoinRefusal {
    WrongCode,
    TooManyGuesses,
    Version(u32),
    Full,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToGuest {
    Lobby(Lobby),
    Start {
        seed: Seed,
        count_in: Millis,
        seat: Option<usize>,
    },
    /// Those that have changed.
    Lanes(Vec<Lane>),
    /// The lanes are final.
    Podium,
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order that they came.
    pub members: Vec<Member>,
    pub handicap: bool,
    /// Whoever joins during a race waits for the next.
    pub racing: bool,
    /// How many players the race will start by itself with.
    pub starts_at: Option<usize>,
}

/// A message ready to send, which many connections can share.
#[derive(Clone, Debug)]
pub struct Encoded(Arc<[u8]>);

impl Encoded {
    pub fn of(message: &impl Serialize) -> Self {
        // Only a setting that no rules could hold can't be written.
        let mut bytes = serde_json::to_vec(message).unwrap_or_default();
        bytes.push(b'\n');
        Self(bytes.into())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// The parser's complaint is dropped, because it would quote the sender.
pub fn decode<M: DeserializeOwned>(line: &[u8]) -> Option<M> {
    serde_json::from_slice(line).ok()
}
