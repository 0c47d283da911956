//! What an `App` may reach beyond its own player's record.

use crate::room::MakeWeb;
use crate::session::{Archive, PlayerList};

pub enum Access {
    Computer(Box<Computer>),
    /// A browser has only its seat in the host's room.
    Browser,
}

/// For the person at this computer. Each part is handed only to the screens that use it, which use
/// it only in jobs.
#[derive(Clone)]
pub struct Computer {
    pub archive: Archive,
    pub players: PlayerList,
    pub make_web: MakeWeb,
}

impl Access {
    pub(super) fn computer(&self) -> Option<&Computer> {
        if let Self::Computer(computer) = self { Some(computer) } else { None }
    }
}
