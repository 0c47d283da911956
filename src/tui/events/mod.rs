//! Keys, resizes, signals and errands, as one channel of time-stamped events.

mod channel;
mod event;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;

pub use channel::Events;
pub use event::Event;
