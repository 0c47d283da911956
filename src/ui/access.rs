//! What an `App` may reach beyond its own player's record.

use crate::session::{Archive, PlayerList};

/// Each part is handed only to the screens that use it, which use it only in jobs.
pub struct Access {
    pub archive: Archive,
    pub players: PlayerList,
}
