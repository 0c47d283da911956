//! The channel. Keys are read on a thread of their own, which is never joined, so that nothing typed
//! can hold up the clock.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Thread};
use std::time::Instant;

use super::event::TerminalEvent;
#[cfg(unix)]
use super::unix::read_keys;
#[cfg(windows)]
use super::windows::read_keys;
use crate::signals;
use crate::signals::{Listener, Signal, Stop, Wanted};

/// A flood of keys waits in the terminal, and not in our memory.
const QUEUE: usize = 256;

type Stamped = (Instant, TerminalEvent);

pub struct Events {
    receiver: Receiver<Stamped>,
    post: Post,
    /// Until the first wait.
    signals: Option<Listener>,
}

/// Sends an event, and wakes the main thread for it. That thread parks and doesn't wait on the
/// channel, which would yield the processor several times before each sleep.
#[derive(Clone)]
pub struct Post {
    sender: SyncSender<Stamped>,
    main: Thread,
}

impl Post {
    /// Nobody is listening once the game has quit, and that is no fault.
    pub fn send(&self, event: TerminalEvent) {
        let _ = self.sender.send((Instant::now(), event));
        self.main.unpark();
    }

    /// Sends `event` only if that needs no wait, as the main thread itself must.
    pub fn offer(&self, event: TerminalEvent) {
        let _ = self.sender.try_send((Instant::now(), event));
        self.main.unpark();
    }
}

impl Events {
    /// Starts catching signals and resizes. They and the keys are read from the first wait on, by
    /// when the terminal is raw and the first picture is up.
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(QUEUE);
        let post = Post { sender, main: thread::current() };
        let for_signals = post.clone();
        let signals =
            signals::catch(Wanted::All, move |it| for_signals.send(TerminalEvent::Signal(it)))?;
        Ok(Self { receiver, post, signals: Some(signals) })
    }

    pub fn post(&self) -> Post {
        self.post.clone()
    }

    /// Sleeps until there is an event or `deadline` comes, and gives all that are waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<impl Iterator<Item = Stamped>> {
        if let Some(signals) = self.signals.take() {
            thread::Builder::new().spawn(signals)?;
            let post = self.post();
            thread::Builder::new().spawn(move || {
                read_keys(|event| post.send(event));
                // SIGHUP comes only from a controlling terminal, and only if the shell passes it on.
                post.send(TerminalEvent::Signal(Signal::Stop(Stop::HANG_UP)));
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
