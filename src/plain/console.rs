//! Prompting and reading lines, with a deadline and with signals.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Instant;

use crate::engine::MAX_ENTRY_CHARS;
use crate::signals;
use crate::signals::{Signal, Stop, Wanted};

/// Room for the longest entry in any alphabet, and for stray spaces around it.
const MAX_LINE_BYTES: usize = 16 * MAX_ENTRY_CHARS;

enum Heard {
    Line(String),
    /// The end of the input, or a signal to stop.
    End,
}

pub struct Console {
    events: Receiver<Heard>,
    closed: bool,
    stop: Arc<OnceLock<Stop>>,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        // With so small a buffer, an endless pipe is read only as fast as it is played.
        let (sender, events) = mpsc::sync_channel(1);
        let stop = Arc::new(OnceLock::new());
        let (for_signals, stopped, main) = (sender.clone(), Arc::clone(&stop), thread::current());
        let listener = signals::catch(Wanted::Stops, move |signal| {
            if let Signal::Stop(stop) = signal {
                let _ = stopped.set(stop);
                main.unpark();
                let _ = for_signals.send(Heard::End);
            }
        })?;
        thread::Builder::new().spawn(listener)?;
        let main = thread::current();
        thread::Builder::new().spawn(move || {
            let send = |heard| sender.send(heard).inspect(|()| main.unpark()).is_ok();
            let _ = read_lines(&mut io::stdin().lock(), send);
            send(Heard::End);
        })?;
        Ok(Self { events, closed: false, stop })
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    /// The next line. `None` if `deadline` comes first, or there will be no more input.
    pub fn ask(&mut self, prompt: &str, deadline: Option<Instant>) -> io::Result<Option<String>> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        let event = match deadline {
            Some(deadline) => {
                self.events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => self.events.recv().map_err(RecvTimeoutError::from),
        };
        match event {
            Ok(Heard::Line(line)) => return Ok(Some(line)),
            Ok(Heard::End) | Err(RecvTimeoutError::Disconnected) => self.closed = true,
            Err(RecvTimeoutError::Timeout) => {}
        }
        // No Enter has ended the prompt's line.
        if !prompt.is_empty() {
            self.say("")?;
        }
        Ok(None)
    }

    /// The next line if it has come. Otherwise sleeps until one does, or something else unparks
    /// this thread.
    pub fn line_or_wake(&mut self) -> Option<String> {
        match self.events.try_recv() {
            Ok(Heard::Line(line)) => return Some(line),
            Ok(Heard::End) | Err(TryRecvError::Disconnected) => self.closed = true,
            Err(TryRecvError::Empty) => thread::park(),
        }
        None
    }

    /// Waits for `deadline` or a signal, and leaves any line for later. It may return early.
    pub fn sit_out(&mut self, deadline: Instant) {
        thread::park_timeout(deadline.saturating_duration_since(Instant::now()));
        self.closed |= self.stop.get().is_some();
    }

    /// Only `yes` or `y` agrees.
    pub fn confirm(&mut self, prompt: &str) -> io::Result<bool> {
        let answer = self.ask(prompt, None)?.unwrap_or_default();
        Ok(["yes", "y"].contains(&answer.to_lowercase().as_str()))
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Whether a signal has said to stop, as against the input having run out.
    pub fn is_stopped(&self) -> bool {
        self.stop.get().is_some()
    }

    pub fn status(&self) -> ExitCode {
        self.stop.get().copied().map_or(ExitCode::SUCCESS, ExitCode::from)
    }
}

/// Sends each line, trimmed. One that is too long is sent at once, cut, and the rest dropped.
fn read_lines(input: &mut impl BufRead, send: impl Fn(Heard) -> bool) -> io::Result<()> {
    loop {
        let mut bytes = Vec::new();
        input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
        let is_cut = bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
        // What was cut off is unknown, so the line must not pass for the little that was kept.
        let line = if is_cut { "…".repeat(MAX_ENTRY_CHARS + 1) } else { text.trim().into() };
        if bytes.is_empty() || !send(Heard::Line(line)) {
            return Ok(());
        }
        if is_cut {
            input.skip_until(b'\n')?;
        }
    }
}
