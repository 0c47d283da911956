//! What a host and a guest say to each other once the handshake is done. Each is a JSON value.
//!
//! Text is checked before it is shown: names, inputs and settings as they are read, and the work and
//! a round's recording when they are dealt or replayed.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::token::SeatToken;
use crate::engine::{Millis, Seed, Timed};
use crate::games::Player;
use crate::games::race::{
    Lane, Move, Presence, RaceFormat, RacePace, RoomMember, SeatId, SoloActivity,
};
use crate::session::Work;

/// A guest's first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub player: Player,
    pub token: SeatToken,
    /// Whether this program has been in the room, and so is not asking for a new seat.
    pub is_reconnecting: bool,
    /// The last race that this program was told to start. A seed names its race.
    pub race: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToHost {
    Pace(Option<RacePace>),
    Move(Seed, Move),
    /// The player is ready for the test that is set.
    SitTest,
    /// How a round that the player is playing alone is going.
    Activity(SoloActivity),
    /// Some of the recording of such a round, once it is over.
    RoundPart {
        text: String,
        is_last: bool,
    },
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToGuest {
    /// The host has yet to admit this guest.
    Wait,
    Welcome(Welcome),
    /// What the room plays. It follows each welcome, and comes again whenever the host changes it.
    Work(Work),
    Lobby(Lobby),
    /// Everyone is to start the work now, each alone.
    Begin,
    /// The host has the round whose last part the guest sent.
    RoundReceived,
    /// Some of a round that the guest's last program began. `Start` follows the last of these.
    Earlier(Vec<Timed>),
    Start(StartOrder),
    /// Every lane of the race.
    AllLanes(Vec<Lane>),
    /// Those that have changed. They may come after the podium too, and then amend it.
    Lanes(Vec<Lane>),
    Podium,
    /// The last message.
    Goodbye(Goodbye),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    /// A host who only watches has none.
    pub seat: Option<SeatId>,
    /// How many inputs the host has from the race in the guest's `Hello`, if it still has that race.
    /// The guest sends the rest.
    pub inputs: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartOrder {
    /// A latecomer's has a shorter countdown.
    pub format: RaceFormat,
    pub seed: Seed,
    /// False for a host who watches, and for a guest whose round is already over.
    pub plays: bool,
    pub count_in: Millis,
    /// Where the clock stands, in a round that the guest's last program began.
    pub resume_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goodbye {
    RoomClosed,
    Removed,
    NotAdmitted,
    Full,
    NameInUse,
    /// The guest gave a first name that these pupils share.
    WhichName(Vec<Player>),
    ListTooLong,
}

/// What the host has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOptions {
    pub handicap: bool,
    /// Whether a newcomer waits for the host to admit them.
    pub locked: bool,
    /// Whether each screen shows only the leaders, and its own player.
    pub leaders_only: bool,
    /// The first race starts by itself with this many players, among them a host who plays.
    pub starts_at: Option<usize>,
    /// Whether a race lets the open question be answered after the buzzer.
    pub overtime: bool,
    /// Whether each player may start the work for themselves.
    pub is_lesson: bool,
    /// Whether a browser is kept from every other game.
    pub work_only: bool,
    /// Whether no device in the room may play a sound or read aloud.
    pub silent: bool,
}

/// How the room's work is played when the host starts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkKind {
    #[default]
    Race,
    /// A race with private marks, which in a lesson each player may start for themselves, once.
    Test,
    /// Each player has questions or a secret of their own.
    Alone,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order that they came. Only the host is told of those who are waiting.
    pub members: Vec<RoomMember>,
    pub options: RoomOptions,
    pub kind: WorkKind,
    /// Who has started the test that is set.
    pub sitters: Vec<SeatId>,
    /// Whether too few paces are known for a handicap to make a difference.
    pub is_level: bool,
    /// Who is in the race, while one is running.
    pub racers: Option<Vec<SeatId>>,
}

impl Lobby {
    pub fn is_racing(&self) -> bool {
        self.racers.is_some()
    }

    /// Those whom the host has yet to admit.
    pub fn waiting(&self) -> impl Iterator<Item = &RoomMember> {
        self.members.iter().filter(|member| member.presence == Presence::Waiting)
    }

    pub fn member(&self, seat: SeatId) -> Option<&RoomMember> {
        self.members.iter().find(|member| member.seat == seat)
    }
}

/// A message ready to encrypt, which many connections can share.
#[derive(Clone, Debug)]
pub struct Encoded(Arc<[u8]>);

impl Encoded {
    pub fn of(message: &impl Serialize) -> Self {
        // Writing fails only for a setting that no rules could hold.
        Self(serde_json::to_vec(message).unwrap_or_default().into())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// The parser's complaint is dropped, because it would quote the sender.
pub fn decode<M: DeserializeOwned>(bytes: &[u8]) -> Option<M> {
    serde_json::from_slice(bytes).ok()
}
