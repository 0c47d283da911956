//! How much a room takes, and how long it waits.

use std::time::Duration;

use crate::games::race::{Allowances, MAX_PLAYERS};

/// Connections that have yet to give the secret. One more pushes an old one out.
pub const MAX_STRANGERS: usize = 128;
/// Connections that have given it. Some are on their way out.
pub const MAX_LINKS: usize = MAX_PLAYERS + 16;

/// The longest line from a guest, which holds the longest answer.
pub const MAX_GUEST_BYTES: usize = 2 * 1024;
/// The longest line from a host, which holds every lane.
pub const MAX_HOST_BYTES: usize = 64 * 1024;
/// How much may wait to go to someone who is not reading.
pub const MAX_UNSENT_BYTES: usize = 1024 * 1024;

/// Lines are read no faster than this, after a burst.
pub const LINES_A_SECOND: u32 = 200;
pub const BURST_LINES: u32 = 1000;

/// How many different wrong secrets are looked at in a minute.
pub const GUESSES_FROM_ONE_ADDRESS: usize = 100;
pub const GUESSES_FROM_ALL: usize = 2000;

/// The longest count-in that a guest will sit through.
pub const MAX_COUNT_IN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub count_in: Duration,
    /// For a guest to be let in or turned away.
    pub joining: Duration,
    /// Before a wrong secret is answered.
    pub wrong_guess: Duration,
    /// The least time between one batch of lanes and the next.
    pub batch: Duration,
    /// How often a quiet connection shows that it is alive.
    pub heartbeat: Duration,
    /// Before a connection counts as lost. It outlasts a heartbeat that is as late as an input may be.
    pub silence: Duration,
    /// For the last lines to arrive, when a connection is closed.
    pub closing: Duration,
    pub race: Allowances,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            count_in: Duration::from_secs(3),
            joining: Duration::from_secs(4),
            wrong_guess: Duration::from_secs(1),
            batch: Duration::from_millis(50),
            heartbeat: Duration::from_secs(3),
            silence: Duration::from_secs(15),
            closing: Duration::from_secs(1),
            race: Allowances::default(),
        }
    }
}
