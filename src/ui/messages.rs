//! What the player is told outside any one screen: notices over it, sounds, and the text that
//! is left in the terminal on exit.

use super::route::FinishedRound;
use super::sound::SoundQueue;
use crate::engine::text::printable;
use crate::games::{Records, Round, Standing};
use crate::session::{Notes, remarks};
use crate::store::SaveResult;

/// What is left in the terminal on exit.
#[derive(Debug, Default, PartialEq)]
pub struct ExitText {
    pub results: Vec<String>,
    pub notes: Vec<String>,
}

pub struct Messages {
    /// Shown over the screen, and left in the terminal too.
    pub notes: Notes,
    pub sounds: SoundQueue,
    notice: Option<String>,
    exit: ExitText,
    last_played: Option<FinishedRound>,
}

impl Messages {
    pub fn new(notes: Notes) -> Self {
        Self {
            notes,
            sounds: SoundQueue::default(),
            notice: None,
            exit: ExitText::default(),
            last_played: None,
        }
    }

    /// Shows `notice` over the screen, and nowhere else.
    pub fn show(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    /// Anything new to show over the screen.
    pub fn take_notice(&mut self) -> Option<String> {
        let notes = self.notes.take();
        let news: Vec<_> = notes.iter().cloned().chain(self.notice.take()).collect();
        self.exit.notes.extend(notes);
        (!news.is_empty()).then(|| printable(&news.join(" ")))
    }

    /// Makes this the round that is left in the terminal, unless it was given up untouched after
    /// one that was played.
    pub fn show_on_exit(&mut self, round: &Round, extra: Vec<String>, own: Option<FinishedRound>) {
        if round.was_played() || self.exit.results.is_empty() {
            (self.exit.results, self.last_played) = ([round.closing(), extra].concat(), own);
        }
    }

    pub fn into_exit_text(mut self) -> ExitText {
        self.exit.notes.extend(self.notes.take());
        if let Some(FinishedRound { round, saved, .. }) = &self.last_played {
            let saved = saved.get().copied().flatten();
            let remarks = [record_line(round, saved), remarks::repeat(round, saved)];
            self.exit.notes.extend(remarks.into_iter().flatten());
        }
        self.exit
    }
}

/// What a round did to the player's records. A first round only sets a score to beat.
pub fn record_line(round: &Round, saved: Option<SaveResult>) -> Option<String> {
    match saved?.standing {
        Standing::Counted { before: Records { best: None, .. }, .. } => None,
        _ => remarks::standing(round, saved),
    }
}
