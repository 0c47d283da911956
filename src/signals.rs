//! Turning signals into events, so that a game can be saved and the terminal put back.

use std::io;
use std::process::ExitCode;

/// Shells report a program that a signal ended as this plus the signal's number.
const SIGNAL_STATUS: u8 = 128;

/// A request from outside to end: SIGINT, SIGTERM, SIGHUP or SIGQUIT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    status: u8,
}

impl Stop {
    /// The terminal has gone.
    pub const HANG_UP: Self = Self::by_signal(1);
    /// Some thread has panicked. The status is Rust's own for that.
    pub const PANIC: Self = Self { status: 101 };

    const fn by_signal(number: u8) -> Self {
        Self { status: SIGNAL_STATUS + number }
    }
}

impl From<Stop> for ExitCode {
    fn from(stop: Stop) -> Self {
        stop.status.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    Stop(Stop),
    Suspend,
    /// The process was stopped and now runs again.
    Continue,
    Resize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The rest keep their usual effect.
    Stops,
    All,
}

/// Calls `deliver`, on a thread of its own, for each signal.
#[cfg(unix)]
pub fn forward(wanted: Wanted, deliver: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    /// Long enough to save a game behind a busy database.
    const GRACE: Duration = Duration::from_secs(15);

    let others = [SIGTSTP, SIGCONT, SIGWINCH].into_iter().filter(|_| wanted == Wanted::All);
    let numbers = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().chain(others);
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    thread::Builder::new().spawn(move || {
        for number in &mut signals {
            deliver(match number {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Continue,
                SIGWINCH => Signal::Resize,
                _ => {
                    let stop = Stop::by_signal(number as u8);
                    // The main thread may be stuck writing to a pipe that nobody reads.
                    let _ = thread::Builder::new().spawn(move || {
                        thread::sleep(GRACE);
                        std::process::exit(stop.status.into());
                    });
                    Signal::Stop(stop)
                }
            });
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
pub fn forward(_: Wanted, _: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}
