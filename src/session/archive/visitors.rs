//! WIRE: races call [`Archive::save_guest_round`] once they can rename a guest.

use super::games::Archive;
use crate::games::{Player, Round};

impl Archive {
    pub fn keep_visitor(&self, player: &Player, round: &Round) {
        self.save_guest_round(player, player, round);
    }
}
