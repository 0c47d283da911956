//! Keys, resizes and signals, as one channel of time-stamped events. Keys are read on a thread of
//! their own, which is never joined, so that nothing typed can hold up the clock.

#[cfg(unix)]
mod unix;

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Thread};
use std::time::Instant;

use crossterm::event;
#[cfg(unix)]
use unix::read_keys;

use super::Key;
use crate::signals::{self, Signal, Stop, Wanted};

/// A flood of keys waits in the terminal, and not in our memory.
const QUEUE: usize = 256;

#[derive(Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Signal(Signal),
}

impl Event {
    fn from_terminal(event: event::Event) -> Option<Self> {
        match event {
            event::Event::Key(key) => Key::read(key).map(Self::Key),
            event::Event::Paste(text) => Some(Self::Paste(text)),
            event::Event::Resize(..) => Some(Self::Signal(Signal::Resize)),
            _ => None,
        }
    }
}

type Stamped = (Instant, Event);

pub struct Events {
    receiver: Receiver<Stamped>,
    /// For the thread that reads keys, until it starts.
    post: Option<Post>,
}

/// Sends an event, and wakes the main thread for it. That thread parks and doesn't wait on the
/// channel, which would yield the processor several times before each sleep.
#[derive(Clone)]
struct Post {
    sender: SyncSender<Stamped>,
    main: Thread,
}

impl Post {
    /// Nobody is listening once the game has quit, and that is no fault.
    fn send(&self, event: Event) {
        let _ = self.sender.send((Instant::now(), event));
        self.main.unpark();
    }
}

impl Events {
    /// Starts catching signals and resizes. Keys are read from the first wait on, by when the
    /// terminal is raw and the first picture is up.
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(QUEUE);
        let post = Post { sender, main: thread::current() };
        let for_signals = post.clone();
        signals::forward(Wanted::All, move |signal| for_signals.send(Event::Signal(signal)))?;
        Ok(Self { receiver, post: Some(post) })
    }

    /// Sleeps until there is an event or `deadline` comes, and gives all that are waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<impl Iterator<Item = Stamped>> {
        if let Some(post) = self.post.take() {
            thread::Builder::new().spawn(move || {
                read_keys(|event| post.send(event));
                // SIGHUP comes only from a controlling terminal, and only if the shell passes it on.
                post.send(Event::Signal(Signal::Stop(Stop::HANG_UP)));
            })?;
        }
        let first = self.receiver.try_recv().ok();
        match (&first, deadline) {
            (Some(_), _) => {}
            (None, Some(at)) => thread::park_timeout(at.saturating_duration_since(Instant::now())),
            (None, None) => thread::park(),
        }
        Ok(first.into_iter().chain(self.receiver.try_iter()))
    }
}

#[cfg(not(unix))]
fn read_keys(send: impl Fn(Event)) {
    let events = std::iter::from_fn(|| event::read().ok());
    events.filter_map(Event::from_terminal).for_each(send);
}
