//! One player's sitting: who they are, what they should be told, and saving their rounds.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use jiff::ZonedDateTime;

use crate::config::Config;
use crate::games::{Circumstances, Player, Records, Round};
use crate::store::{History, HistoryError, RoundInfo, SaveResult};

pub(super) const RFC_3339: &str = "%Y-%m-%dT%H:%M:%S%:z";
/// How long a finished round waits for a locked history, once the player is waiting too.
pub const SAVE_PATIENCE: Duration = Duration::from_secs(10);

/// The time, as a game's date is stored.
pub(super) fn now() -> String {
    ZonedDateTime::now().strftime(RFC_3339).to_string()
}

/// Copies share their player and their notes, so one can wait on the history while another plays.
#[derive(Clone)]
pub struct Session {
    pub config: Arc<Config>,
    pub(super) history: History,
    pub(super) saving: bool,
    /// Where files to hand in are written.
    pub(super) folder: PathBuf,
    shared: Arc<Mutex<Shared>>,
}

#[derive(Default)]
struct Shared {
    /// The player that `--player` named, if it did.
    named: Option<Player>,
    /// Known once the history has said, so that a lock never files a round under the wrong name.
    player: Option<Player>,
    notes: Vec<String>,
    warned: bool,
}

impl Session {
    pub fn new(config: Config, history: History, named: Option<Player>, saving: bool) -> Self {
        let shared = Arc::new(Mutex::new(Shared { named, ..Shared::default() }));
        Self { config: config.into(), history, saving, folder: ".".into(), shared }
    }

    /// A copy that waits this long for another program's lock on the history.
    pub fn waiting(&self, patience: Duration) -> Self {
        Self { history: self.history.waiting(patience), ..self.clone() }
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Play goes on without the history, and the player is told once.
    pub(super) fn tolerate<T: Default>(&self, result: Result<T, HistoryError>) -> T {
        result.unwrap_or_else(|error| {
            if !std::mem::replace(&mut self.shared().warned, true) {
                self.note(format!("Games may not be saved: {error}."));
            }
            T::default()
        })
    }

    pub fn note(&self, note: String) {
        self.shared().notes.push(note);
    }

    /// What the player has yet to be told.
    pub fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut self.shared().notes)
    }

    pub(super) fn named(&self) -> Option<Player> {
        self.shared().named.clone()
    }

    /// Who is playing, as far as is known without asking the history.
    pub fn known_player(&self) -> Option<Player> {
        let shared = self.shared();
        shared.player.clone().or_else(|| shared.named.clone())
    }

    pub fn player(&self) -> Result<Player, HistoryError> {
        if let Some(player) = self.shared().player.clone() {
            return Ok(player);
        }
        let named = self.named();
        let stored = self.history.find_player(named.as_ref())?.map(|(player, _)| player);
        Ok(self.shared().player.insert(stored.or(named).unwrap_or_default()).clone())
    }

    /// Settles who is playing if that needs no wait, since another terminal may choose another
    /// player during the round.
    pub fn settle_player(&self) {
        let error = self.waiting(Duration::ZERO).player().err();
        self.tolerate(error.filter(|error| !error.is_locked()).map_or(Ok(()), Err));
    }

    pub(super) fn seat(&self, player: Player) {
        let mut shared = self.shared();
        shared.named = shared.named.take().and(Some(player.clone()));
        shared.player = Some(player);
    }

    /// Every ending comes through here, ahead of any output, which might fail. `None` if the round
    /// had no answers, saving is off, or saving failed.
    pub fn save(&self, round: &Round, label: &str, piped: bool) -> Option<SaveResult> {
        if round.engine.is_full() {
            self.note("The round was ended at the limit of a million inputs.".into());
        }
        let judge = |records: Records, familiarity| {
            let circumstances = Circumstances::of(round, familiarity, piped);
            records.judge(&round.summary(), round.origin.mode, circumstances)
        };
        let saved = (self.saving && round.was_played()).then(|| {
            let played_at = &now();
            self.history.save(round, RoundInfo { player: &self.player()?, label, played_at }, judge)
        });
        self.tolerate(saved.transpose())
    }
}
