//! Prompting and reading lines, with a deadline and with signals.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, TryRecvError};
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
    /// A line that was read too soon.
    put_back: Option<String>,
    /// Whether the player is wanted elsewhere. Whatever makes it so must unpark this thread.
    pub is_called_away: Box<dyn Fn() -> bool>,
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
                main.unpark();
            }
        })?;
        thread::Builder::new().spawn(listener)?;
        let main = thread::current();
        thread::Builder::new().spawn(move || {
            let send = |heard| {
                let is_sent = sender.send(heard).is_ok();
                main.unpark();
                is_sent
            };
            let _ = read_lines(&mut io::stdin().lock(), send);
            send(Heard::End);
        })?;
        Ok(Self { events, closed: false, stop, put_back: None, is_called_away: Box::new(|| false) })
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    /// The next line. `None` if `deadline` comes first, the player is called away, or there will be
    /// no more input.
    pub fn ask(&mut self, prompt: &str, deadline: Option<Instant>) -> io::Result<Option<String>> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        loop {
            if let Some(line) = self.line() {
                return Ok(Some(line));
            }
            if self.closed || (self.is_called_away)() {
                break;
            }
            match deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
                None => thread::park(),
                Some(Some(left)) => thread::park_timeout(left),
                Some(None) => break,
            }
        }
        // No Enter has ended the prompt's line.
        if !prompt.is_empty() {
            self.say("")?;
        }
        Ok(None)
    }

    /// The next line, if it has come. One that comes later unparks this thread.
    pub fn line(&mut self) -> Option<String> {
        if self.put_back.is_some() {
            return self.put_back.take();
        }
        match self.events.try_recv() {
            Ok(Heard::Line(line)) => return Some(line),
            Ok(Heard::End) | Err(TryRecvError::Disconnected) => self.closed = true,
            Err(TryRecvError::Empty) => {}
        }
        None
    }

    /// Makes `line` the next line again.
    pub fn put_back(&mut self, line: String) {
        self.put_back = Some(line);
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
