//! Whose record it is.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::config::{Config, LiveConfig};
use crate::games::Player;
use crate::session::error::{SessionError, refuse};
use crate::session::notes::Notes;
use crate::store::{History, HistoryError};

/// Copies share their player and their notes, so one can wait on the history while another plays.
#[derive(Clone)]
pub struct Profile {
    pub config: Arc<Config>,
    /// Where newer settings come from, while the screens are open.
    pub(in crate::session) live_config: Option<LiveConfig>,
    pub notes: Notes,
    pub(in crate::session) history: History,
    pub(in crate::session) saving: bool,
    /// For a room's guest, whose rounds are played on another computer: the name they joined with.
    pub(in crate::session) played_as: Option<Player>,
    identity: Arc<Mutex<Identity>>,
}

struct Identity {
    /// The player that `--player` named, if it did.
    named: Option<Player>,
    /// Known once the history has said, so that a lock never files a round under the wrong name.
    player: Option<Player>,
}

impl Profile {
    pub fn new(config: Arc<Config>, history: History, named: Option<Player>, saving: bool) -> Self {
        let identity = Arc::new(Mutex::new(Identity { named, player: None }));
        Self {
            config,
            live_config: None,
            notes: Notes::default(),
            history,
            saving,
            played_as: None,
            identity,
        }
    }

    /// Another player's record in the same history, with the same notes.
    pub(in crate::session) fn of_player(&self, player: Player) -> Self {
        let identity = Arc::new(Mutex::new(Identity { named: Some(player), player: None }));
        Self { identity, ..self.clone() }
    }

    /// A copy that waits this long for another program's lock on the history.
    pub fn waiting(&self, patience: Duration) -> Self {
        Self { history: self.history.waiting(patience), ..self.clone() }
    }

    fn identity(&self) -> MutexGuard<'_, Identity> {
        self.identity.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::session) fn named(&self) -> Option<Player> {
        self.identity().named.clone()
    }

    /// Who is playing, as far as is known without asking the history.
    pub fn known_player(&self) -> Option<Player> {
        let identity = self.identity();
        identity.player.clone().or_else(|| identity.named.clone())
    }

    pub fn player(&self) -> Result<Player, HistoryError> {
        if let Some(player) = self.identity().player.clone() {
            return Ok(player);
        }
        let named = self.named();
        let stored = self.history.find_player(named.as_ref())?.map(|(player, _)| player);
        Ok(self.identity().player.get_or_insert(stored.or(named).unwrap_or_default()).clone())
    }

    /// Settles who is playing if that needs no wait, since another terminal may choose another
    /// player during the round.
    pub fn settle_player(&self) {
        if let Err(error) = self.waiting(Duration::ZERO).player()
            && !error.is_locked()
        {
            self.notes.tolerate::<()>(Err(error));
        }
    }

    pub(in crate::session) fn set_player(&self, player: Player) {
        let mut identity = self.identity();
        if identity.named.is_some() {
            identity.named = Some(player.clone());
        }
        identity.player = Some(player);
    }

    /// What `read` finds for the current player, or the default if the history can't be read.
    pub(super) fn read_or_default<T: Default>(
        &self,
        read: impl FnOnce(&Player) -> Result<T, HistoryError>,
    ) -> T {
        self.notes.tolerate(self.player().and_then(|player| read(&player)))
    }

    pub(in crate::session) fn writable(&self) -> Result<&History, SessionError> {
        match self.saving {
            true => Ok(&self.history),
            false => refuse("--no-save leaves the history as it is"),
        }
    }
}
