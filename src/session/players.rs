//! Who plays on this computer.

use super::error::{SessionError, refuse};
use super::profile::Profile;
use crate::games::Player;

/// It holds the current player's profile, which follows a switch, a renaming or a removal.
#[derive(Clone)]
pub struct PlayerList(pub(super) Profile);

impl PlayerList {
    /// Everyone who has played here, and whoever is playing now.
    pub fn all(&self) -> Vec<Player> {
        let Profile { notes, history, .. } = &self.0;
        let mut players = notes.tolerate(history.players());
        let current = notes.tolerate(self.0.player());
        if !players.contains(&current) {
            players.insert(0, current);
        }
        players
    }

    pub fn switch_to(&self, player: Player) {
        let Profile { notes, history, saving, .. } = &self.0;
        if *saving {
            notes.tolerate(history.choose_player(&player));
        }
        let stored = notes.tolerate(history.find_player(Some(&player)));
        self.0.set_player(stored.map_or(player, |(stored, _)| stored));
    }

    pub fn rename(&self, player: &Player, name: Player) -> Result<(), SessionError> {
        if !self.0.writable()?.rename(player, &name)? {
            return refuse(format!("there is a player called {name} already"));
        }
        if self.0.player()? == *player {
            self.switch_to(name);
        }
        Ok(())
    }

    pub fn remove(&self, player: &Player) -> Result<(), SessionError> {
        self.0.writable()?.remove(player)?;
        if self.0.player()? == *player {
            self.0.set_player(Player::default());
        }
        Ok(())
    }
}
