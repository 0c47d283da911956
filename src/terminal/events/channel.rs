//! The channel that the event loop waits on.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Instant;
use std::{io, thread};

use super::event::TerminalEvent;
#[cfg(unix)]
use super::unix::read_keys;
#[cfg(windows)]
use super::windows::read_keys;
use crate::signals::{self, Signal, Stop, Wanted};

/// With this many events waiting, keys are left unread, so that a flood of them uses no memory.
const MAX_WAITING: usize = 256;

/// An event, and when it happened.
type TimedEvent = (Instant, TerminalEvent);

pub struct Events {
    receiver: Receiver<TimedEvent>,
    sender: EventSender,
}

/// Sends events to the loop. Sending can't fail, since nobody need hear once the game has quit.
#[derive(Clone)]
pub struct EventSender(SyncSender<TimedEvent>);

impl EventSender {
    /// Waits for room if the channel is full.
    fn send(&self, event: TerminalEvent) {
        let _ = self.0.send((Instant::now(), event));
    }

    /// Drops `event` if the channel is full. The loop's own thread must use this, or it might wait
    /// for itself.
    pub fn try_send(&self, event: TerminalEvent) {
        let _ = self.0.try_send((Instant::now(), event));
    }
}

impl Events {
    /// Starts catching signals and resizes.
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(MAX_WAITING);
        let sender = EventSender(sender);
        let for_signals = sender.clone();
        let deliver = move |signal| for_signals.send(TerminalEvent::Signal(signal));
        thread::Builder::new().spawn(signals::catch(Wanted::All, deliver)?)?;
        Ok(Self { receiver, sender })
    }

    /// Starts reading keys, once the terminal is in raw mode. They are read on a thread of their
    /// own, so that each is timed as it is pressed, even while a paint is slow.
    pub fn start_reading_keys(&self) -> io::Result<()> {
        let sender = self.sender();
        thread::Builder::new().spawn(move || {
            read_keys(|event| sender.send(event));
            // The terminal has gone, and a shell doesn't always pass SIGHUP on.
            sender.send(TerminalEvent::Signal(Signal::Stop(Stop::HANG_UP)));
        })?;
        Ok(())
    }

    pub fn sender(&self) -> EventSender {
        self.sender.clone()
    }

    /// Sleeps until there is an event or `deadline` comes, and gives all the events that are waiting.
    pub fn wait(&self, deadline: Option<Instant>) -> impl Iterator<Item = TimedEvent> {
        let first = match deadline {
            Some(at) => {
                self.receiver.recv_timeout(at.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        };
        first.into_iter().chain(self.receiver.try_iter())
    }
}
