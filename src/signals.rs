//! Turning signals into events, so that a game can be saved and the terminal put back.

use std::process::ExitCode;
use std::time::Duration;
use std::{io, thread};

/// Shells report a program that a signal ended as this plus the signal's number.
const SIGNAL_STATUS: u8 = 128;

/// Long enough to save a game behind a busy database.
const GRACE: Duration = Duration::from_secs(15);

/// A request from outside to end: SIGINT, SIGTERM, SIGHUP, SIGQUIT, or their like on Windows.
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

    /// Ends the program after [`GRACE`], as its main thread may be stuck writing to a pipe that
    /// nobody reads.
    fn enforce(self) -> Signal {
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(GRACE);
            std::process::exit(self.status.into());
        });
        Signal::Stop(self)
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

/// Starts catching signals. Run the closure that is returned on a thread of its own: it calls
/// `deliver` for each signal, and never returns.
#[cfg(unix)]
pub fn catch(
    wanted: Wanted,
    deliver: impl Fn(Signal) + Send + 'static,
) -> io::Result<impl FnOnce() + Send> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    let mut numbers = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT];
    if wanted == Wanted::All {
        numbers.extend([SIGTSTP, SIGCONT, SIGWINCH]);
    }
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    Ok(move || {
        for number in &mut signals {
            deliver(match number {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Continue,
                SIGWINCH => Signal::Resize,
                _ => Stop::by_signal(number as u8).enforce(),
            });
        }
    })
}

/// The same for Ctrl-C, Ctrl-Break and the window's closing. After the last, Windows allows about
/// five seconds.
#[cfg(windows)]
pub fn catch(
    _: Wanted,
    deliver: impl Fn(Signal) + Send + 'static,
) -> io::Result<impl FnOnce() + Send> {
    use std::future::poll_fn;
    use std::task::Poll;

    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    const INTERRUPT: Stop = Stop::by_signal(2);

    let (mut c, mut break_key, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    let mut stop = poll_fn(move |cx| {
        if c.poll_recv(cx).is_ready() || break_key.poll_recv(cx).is_ready() {
            return Poll::Ready(INTERRUPT);
        }
        close.poll_recv(cx).map(|_| Stop::HANG_UP)
    });
    Ok(move || {
        // Listening goes on, or a second Ctrl-C would end the program before it had saved.
        loop {
            deliver(pollster::block_on(&mut stop).enforce());
        }
    })
}
