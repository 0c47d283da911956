//! What the event loop wakes for.

use crossterm::event;

use crate::signals::Signal;
use crate::tui::keys::Key;

#[derive(Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Signal(Signal),
    /// An errand has been run.
    Errand,
}

impl Event {
    pub fn from_terminal(event: event::Event) -> Option<Self> {
        match event {
            event::Event::Key(key) => Key::read(key).map(Self::Key),
            event::Event::Paste(text) => Some(Self::Paste(text)),
            event::Event::Resize(..) => Some(Self::Signal(Signal::Resize)),
            _ => None,
        }
    }
}
