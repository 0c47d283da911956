//! Keys, resizes, signals and jobs, as one channel of time-stamped events.

mod channel;
mod event;
mod keys;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;

pub use channel::Events;
pub use event::TerminalEvent;
