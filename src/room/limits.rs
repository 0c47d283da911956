//! How much a room takes, and how long it waits.

use std::time::Duration;

use crate::games::race::MAX_PLAYERS;

/// Connections that have yet to finish the handshake. One more pushes an old one out.
pub const MAX_STRANGERS: usize = 64;
/// Connections that have finished it. Some are on their way out.
pub const MAX_GUEST_CONNECTIONS: usize = MAX_PLAYERS + 16;

/// The longest line of the handshake.
pub const MAX_HANDSHAKE_BYTES: usize = 1024;
/// The longest message from a guest, which holds the longest answer.
pub const MAX_GUEST_BYTES: usize = 2 * 1024;
/// The longest message from a host, which holds every lane.
pub const MAX_HOST_BYTES: usize = u16::MAX as usize;
/// How many of a guest's inputs are sure to fit in one message from the host.
pub const INPUTS_A_MESSAGE: usize = MAX_HOST_BYTES / MAX_GUEST_BYTES;
/// A round that a guest played alone goes to the host in parts of this many characters. Each is
/// sure to fit in one message, however it is escaped.
pub const CHARS_A_PART: usize = MAX_GUEST_BYTES / 8;
/// The most that those parts may come to: several hours of play.
pub const MAX_ROUND_BYTES: usize = 2 * 1024 * 1024;
/// How much may wait to go to someone who is not reading.
pub const MAX_UNSENT_BYTES: usize = 4 * 1024 * 1024;

/// Messages are read no faster than this, after a burst.
pub const MESSAGES_A_SECOND: u32 = 200;
pub const BURST_MESSAGES: u32 = 1000;

/// The longest count-in that a guest will sit through.
pub const MAX_COUNT_IN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub count_in: Duration,
    /// For a host to give its first answer.
    pub joining: Duration,
    /// Between attempts to connect.
    pub retry: Duration,
    /// The least time between one batch of lanes and the next.
    pub batch: Duration,
    /// How often a quiet connection shows that it is alive.
    pub heartbeat: Duration,
    /// Before a connection counts as lost. It is short, because after a cut a new connection works
    /// at once, while TCP waits ever longer to try the old one again.
    pub silence: Duration,
    /// How long the podium waits for a silent player.
    pub patience: Duration,
    /// A player who has gone this long without an answer is shown to the host as stuck.
    pub stuck: Duration,
    /// For the last messages to arrive, when a connection is closed.
    pub closing: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            count_in: Duration::from_secs(3),
            joining: Duration::from_secs(4),
            retry: Duration::from_millis(500),
            batch: Duration::from_millis(50),
            heartbeat: Duration::from_secs(2),
            silence: Duration::from_secs(6),
            patience: Duration::from_secs(90),
            stuck: Duration::from_secs(30),
            closing: Duration::from_secs(1),
        }
    }
}
