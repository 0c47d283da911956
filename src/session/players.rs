//! Who plays here, and what the title screen shows of them.

use jiff::civil::Date;

use super::error::{SessionError, refuse};
use super::state::Session;
use crate::games::ladder::Climb;
use crate::games::{GameKind, Player, day_streak};
use crate::store::{Choice, History};

/// How the current player stands today.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub today: Date,
    pub has_played: bool,
    pub day_streak: usize,
    /// On the built-in ladder.
    pub climb: Option<Climb>,
    /// The games whose daily they have finished.
    pub dailies: Vec<GameKind>,
}

impl Session {
    /// Everyone who has played here, and whoever is playing now.
    pub fn players(&self) -> Vec<Player> {
        let (mut players, current) =
            (self.tolerate(self.history.players()), self.tolerate(self.player()));
        if !players.contains(&current) {
            players.insert(0, current);
        }
        players
    }

    pub fn switch_player(&self, player: Player) {
        if self.saving {
            self.tolerate(self.history.choose_player(&player));
        }
        let stored = self.tolerate(self.history.find_player(Some(&player)));
        self.seat(stored.map_or(player, |(stored, _)| stored));
    }

    pub fn rename_player(&self, player: &Player, name: Player) -> Result<(), SessionError> {
        if !self.writable()?.rename(player, &name)? {
            return refuse(format!("there is a player called {name} already"));
        }
        if self.player()? == *player {
            self.switch_player(name);
        }
        Ok(())
    }

    pub fn remove_player(&self, player: &Player) -> Result<(), SessionError> {
        self.writable()?.remove(player)?;
        if self.player()? == *player {
            self.seat(Player::default());
        }
        Ok(())
    }

    pub(super) fn writable(&self) -> Result<&History, SessionError> {
        if self.saving {
            Ok(&self.history)
        } else {
            refuse("--no-save leaves the history as it is")
        }
    }

    pub fn choice(&self) -> Choice {
        let found = self.player().and_then(|player| self.history.find_player(Some(&player)));
        self.tolerate(found).map(|(_, choice)| choice).unwrap_or_default()
    }

    pub fn choose(&self, change: impl FnOnce(&mut Choice)) {
        if self.saving {
            let mut choice = self.choice();
            change(&mut choice);
            self.tolerate(
                self.player().and_then(|player| self.history.remember_choice(&player, &choice)),
            );
        }
    }

    pub fn profile(&self, today: Date) -> Profile {
        let profile = self.tolerate(self.player().and_then(|player| {
            let days = self.history.latest_days(&player, today)?;
            Ok(Profile {
                today,
                has_played: !days.is_empty(),
                day_streak: day_streak(days.into_iter(), today),
                climb: self.climb(None).ok(),
                dailies: self.history.dailies(&player, today)?,
            })
        }));
        Profile { today, ..profile }
    }
}
