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
