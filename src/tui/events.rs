//! Keys, resizes and signals, as one channel of time-stamped events.
//!
//! crossterm's `poll` can block past its timeout after half an escape sequence, and spins once the
//! terminal has gone. So reading has a thread of its own, which is never joined.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use crossterm::event;
use ratatui::layout::Size;

use super::Key;
use crate::signals::{self, JobControl, Signal, Stop};

/// A flood of keys waits in the terminal, and not in our memory.
const QUEUE: usize = 256;

pub enum Event {
    Key(Key),
    Paste(String),
    Resize(Size),
    Signal(Signal),
}

type Stamped = (Instant, Event);

const HANG_UP: Event = Event::Signal(Signal::Stop(Stop::HANG_UP));

pub struct Events {
    receiver: Receiver<Stamped>,
    /// For the terminal's threads, until they start.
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
        signals::forward(JobControl::Handled, move |signal| {
            for_signals.send(Event::Signal(signal))
        })?;
        // This first use makes crossterm watch for resizes, before the size is asked for.
        event::poll(Duration::ZERO)?;
        Ok(Self { receiver, post: Some(post) })
    }

    /// Sleeps until there is an event or `deadline` comes, and gives all that are waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<impl Iterator<Item = Stamped>> {
        if let Some(post) = self.post.take() {
            #[cfg(unix)]
            watch_for_hang_up(post.clone())?;
            thread::Builder::new().spawn(move || read(&post))?;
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

fn read(post: &Post) {
    while let Ok(event) = event::read() {
        match event {
            event::Event::Key(key) => Key::read(key).for_each(|key| post.send(Event::Key(key))),
            event::Event::Paste(text) => post.send(Event::Paste(text)),
            event::Event::Resize(width, height) => post.send(Event::Resize(Size { width, height })),
            _ => {}
        }
    }
    post.send(HANG_UP);
}

/// SIGHUP comes only from a controlling terminal, and only if the shell passes it on.
#[cfg(unix)]
fn watch_for_hang_up(post: Post) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            post.send(HANG_UP);
        }
    })?;
    Ok(())
}
