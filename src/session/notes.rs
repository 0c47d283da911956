//! What the player has yet to be told.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::store::HistoryError;

/// Copies share their notes, so a job on another thread can leave one for the screen.
#[derive(Clone, Default)]
pub struct Notes(Arc<Mutex<UnreadNotes>>);

#[derive(Default)]
struct UnreadNotes {
    notes: Vec<String>,
    has_warned: bool,
    rebuilding: Option<Rebuilding>,
    watcher: Option<RebuildWatcher>,
}

/// How far the models of many players have been worked out again, as they are after an upgrade.
#[derive(Clone, Copy)]
pub(super) struct Rebuilding {
    pub done: usize,
    pub players: usize,
}

/// Is told how a rebuild stood and how it stands now, in words. `None` is before or after it.
type RebuildWatcher = fn(Option<String>, Option<String>);

impl Rebuilding {
    fn words(self) -> String {
        format!("Updating each player's progress: {} of {}", self.done, self.players)
    }
}

impl Notes {
    fn unread(&self) -> MutexGuard<'_, UnreadNotes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, note: String) {
        self.unread().notes.push(note);
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.unread().notes)
    }

    pub(super) fn set_rebuilding(&self, now: Option<Rebuilding>) {
        let mut unread = self.unread();
        let before = std::mem::replace(&mut unread.rebuilding, now);
        if let Some(watcher) = unread.watcher {
            watcher(before.map(Rebuilding::words), now.map(Rebuilding::words));
        }
    }

    /// A rebuild that is under way, in words, and the share of it that is done.
    pub fn rebuilding(&self) -> Option<(String, f32)> {
        self.unread().rebuilding.map(|it| (it.words(), it.done as f32 / it.players as f32))
    }

    pub fn watch_rebuilding(&self, watcher: RebuildWatcher) {
        self.unread().watcher = Some(watcher);
    }

    /// Lets play go on without the history. The player is told of the first failure only.
    pub(super) fn tolerate<T: Default>(&self, result: Result<T, HistoryError>) -> T {
        result.unwrap_or_else(|error| {
            if !std::mem::replace(&mut self.unread().has_warned, true) {
                self.add(format!("Games may not be saved: {error}."));
            }
            T::default()
        })
    }
}
