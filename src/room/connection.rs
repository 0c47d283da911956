//! One connection: lines read within limits, and lines written without waiting.

use std::io::ErrorKind::{TimedOut, WouldBlock};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use super::limits::{BURST_LINES, LINES_A_SECOND, MAX_UNSENT_BYTES, Timing};
use super::message::{Encoded, decode};

const HEARTBEAT: &[u8] = b"\n";

/// A socket whose reads share one deadline, so that a trickle of bytes can't stretch it.
struct Until {
    socket: Arc<TcpStream>,
    deadline: Instant,
}

impl Read for Until {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(TimedOut.into());
        }
        self.socket.set_read_timeout(Some(left))?;
        self.socket.as_ref().read(bytes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Closed,
    Silent,
    Junk,
}

pub struct Reader {
    bytes: BufReader<Until>,
    longest: usize,
    /// When the lines so far will all have been due, at the allowed rate.
    paid_until: Instant,
    /// Dropped with the reader, which tells the writer that nobody is left to wait for.
    _alive: Option<Sender<()>>,
}

impl Reader {
    pub fn new(socket: Arc<TcpStream>, longest: usize) -> Self {
        let now = Instant::now();
        let bytes = BufReader::new(Until { socket, deadline: now });
        Self { bytes, longest, paid_until: now, _alive: None }
    }

    /// The next line, which must be a message.
    pub fn read_by<M: DeserializeOwned>(&mut self, deadline: Instant) -> Result<M, ReadError> {
        decode(&self.line(deadline)?).ok_or(ReadError::Junk)
    }

    /// The next message, for as long as heartbeats keep coming.
    pub fn read<M: DeserializeOwned>(&mut self, silence: Duration) -> Result<M, ReadError> {
        loop {
            self.throttle();
            let line = self.line(Instant::now() + silence)?;
            if line != HEARTBEAT {
                return decode(&line).ok_or(ReadError::Junk);
            }
        }
    }

    /// Throws lines away until there are no more by `deadline`, and says why not.
    pub fn drain(&mut self, deadline: Instant) -> ReadError {
        loop {
            self.throttle();
            if let Err(error) = self.line(deadline) {
                return error;
            }
        }
    }

    fn line(&mut self, deadline: Instant) -> Result<Vec<u8>, ReadError> {
        self.bytes.get_mut().deadline = deadline;
        let mut line = Vec::new();
        match self.bytes.by_ref().take(self.longest as u64).read_until(b'\n', &mut line) {
            Ok(_) if line.ends_with(b"\n") => Ok(line),
            Ok(length) if length == self.longest => Err(ReadError::Junk),
            Err(error) if matches!(error.kind(), TimedOut | WouldBlock) => Err(ReadError::Silent),
            _ => Err(ReadError::Closed),
        }
    }

    /// A flood waits in its sender's own buffers.
    fn throttle(&mut self) {
        let (now, each) = (Instant::now(), Duration::from_secs(1) / LINES_A_SECOND);
        self.paid_until = self.paid_until.max(now) + each;
        thread::sleep(self.paid_until.saturating_duration_since(now + each * BURST_LINES));
    }
}

/// The writing half. Dropping it sends what is waiting, and then closes the connection.
pub struct Link {
    socket: Arc<TcpStream>,
    lines: Sender<Encoded>,
    unsent: Arc<AtomicUsize>,
}

impl Link {
    pub fn beside(reader: &mut Reader, timing: Timing) -> io::Result<Self> {
        let socket = Arc::clone(&reader.bytes.get_ref().socket);
        socket.set_nodelay(true)?;
        socket.set_write_timeout(Some(timing.silence))?;
        let ((lines, waiting), (alive, reading)) = (mpsc::channel(), mpsc::channel());
        reader._alive = Some(alive);
        let link = Self { socket: Arc::clone(&socket), lines, unsent: Arc::default() };
        let unsent = Arc::clone(&link.unsent);
        thread::Builder::new().spawn(move || {
            if write_all(&socket, &waiting, &unsent, timing.heartbeat).is_ok() {
                // Closing with bytes unread resets a connection, which can lose the last lines.
                reading.recv_timeout(timing.closing).ok();
            }
            cut(&socket);
        })?;
        Ok(link)
    }

    /// Someone who has stopped reading is cut off, which the reader then finds.
    pub fn send(&self, line: &Encoded) {
        if self.unsent.fetch_add(line.bytes().len(), Ordering::Relaxed) > MAX_UNSENT_BYTES {
            cut(&self.socket);
        } else {
            self.lines.send(line.clone()).ok();
        }
    }
}

fn write_all(
    mut socket: &TcpStream,
    lines: &Receiver<Encoded>,
    unsent: &AtomicUsize,
    heartbeat: Duration,
) -> io::Result<()> {
    loop {
        match lines.recv_timeout(heartbeat) {
            Ok(line) => {
                socket.write_all(line.bytes())?;
                unsent.fetch_sub(line.bytes().len(), Ordering::Relaxed);
            }
            Err(RecvTimeoutError::Timeout) => socket.write_all(HEARTBEAT)?,
            Err(RecvTimeoutError::Disconnected) => return socket.shutdown(Shutdown::Write),
        }
    }
}

/// Ends a connection now, and wakes any thread that is waiting on it.
pub fn cut(socket: &TcpStream) {
    socket.shutdown(Shutdown::Both).ok();
}
