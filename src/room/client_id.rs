//! Who a command to the host's server comes from.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::games::Player;

/// One connection, or one player in the host's own process. A guest who reconnects gets a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClientId(u64);

impl ClientId {
    /// The host's own screen.
    pub const HOST: Self = Self(0);

    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A player who joins from inside the host's process, with no socket.
#[derive(Clone, Debug)]
pub struct LocalPlayer {
    pub player: Player,
    pub admission: Admission,
}

/// How a newcomer gets in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Admission {
    /// They wait until the host admits them.
    ByHost,
    UnlessLocked,
    /// Their device has been admitted under this name before, so they never wait.
    Remembered,
}
