//! What the event loop wakes for.

use crossterm::event;

use super::keys::read_key;
use crate::signals::Signal;
use crate::ui::Key;

#[derive(Debug, PartialEq)]
pub enum TerminalEvent {
    Key(Key),
    Paste(String),
    Signal(Signal),
    /// A job has been run.
    JobDone,
    /// No sound device could be opened.
    NoSpeaker,
}

impl TerminalEvent {
    pub fn from_terminal(event: event::Event) -> Option<Self> {
        match event {
            event::Event::Key(key) => read_key(key).map(Self::Key),
            event::Event::Paste(text) => Some(Self::Paste(text)),
            event::Event::Resize(..) => Some(Self::Signal(Signal::Resize)),
            _ => None,
        }
    }
}
