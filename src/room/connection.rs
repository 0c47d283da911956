//! One connection: read within limits, and written without waiting.
//!
//! The handshake is lines of JSON. After it comes a stream of frames, each a length in two bytes
//! and an encrypted message. An empty message is a heartbeat.

use std::io::ErrorKind::{TimedOut, WouldBlock};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::cipher::Cipher;
use super::limits::{
    BURST_MESSAGES, MAX_HANDSHAKE_BYTES, MAX_UNSENT_BYTES, MESSAGES_A_SECOND, Timing,
};
use super::message::{Encoded, decode};
use super::pacing::{RateLimit, TimedSocket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionError {
    Closed,
    Silent,
    /// Too long, or it failed to decrypt.
    Damaged,
    /// It arrived as it was sent, but is no message of this protocol.
    Junk,
}

impl From<io::Error> for ConnectionError {
    fn from(error: io::Error) -> Self {
        if matches!(error.kind(), TimedOut | WouldBlock) { Self::Silent } else { Self::Closed }
    }
}

/// A connection during its handshake.
pub struct Connection(BufReader<TimedSocket>);

impl Connection {
    pub fn new(socket: Arc<TcpStream>) -> Self {
        socket.set_nodelay(true).ok();
        Self(BufReader::new(TimedSocket::new(socket, Duration::ZERO)))
    }

    fn socket(&self) -> &TcpStream {
        &self.0.get_ref().socket
    }

    /// Sets how long the reads that follow may take, all told.
    pub fn allow(&mut self, time: Duration) {
        self.0.get_mut().allow(time);
    }

    pub fn read_line<M: DeserializeOwned>(&mut self) -> Result<M, ConnectionError> {
        let mut line = Vec::new();
        self.0.by_ref().take(MAX_HANDSHAKE_BYTES as u64).read_until(b'\n', &mut line)?;
        if line.len() < MAX_HANDSHAKE_BYTES && !line.ends_with(b"\n") {
            return Err(ConnectionError::Closed);
        }
        decode(&line).ok_or(ConnectionError::Junk)
    }

    pub fn write_line(&self, message: &impl Serialize) -> Result<(), ConnectionError> {
        Ok(self.socket().write_all(&[Encoded::of(message).bytes(), b"\n"].concat())?)
    }

    /// The next frame's message, still encrypted.
    pub fn read_frame(&mut self, longest: usize) -> Result<Vec<u8>, ConnectionError> {
        let mut length = [0; 2];
        self.0.read_exact(&mut length)?;
        let length = u16::from_be_bytes(length).into();
        if length > longest {
            return Err(ConnectionError::Damaged);
        }
        let mut encrypted = vec![0; length];
        self.0.read_exact(&mut encrypted)?;
        Ok(encrypted)
    }

    pub fn write_frame(&self, cipher: &mut Cipher, message: &Encoded) -> io::Result<()> {
        write_frame(self.socket(), cipher, message.bytes())
    }

    /// Waits for the other end to hang up. Closing with bytes unread would reset the connection,
    /// which can lose what was last written.
    pub fn close(mut self, within: Duration) {
        self.socket().shutdown(Shutdown::Write).ok();
        self.allow(within);
        io::copy(&mut self.0.take(MAX_HANDSHAKE_BYTES as u64), &mut io::sink()).ok();
    }

    /// Ends the handshake. `longest` is the limit on a message from the other end.
    pub fn split(
        self,
        (sending, receiving): (Cipher, Cipher),
        longest: usize,
        timing: Timing,
    ) -> io::Result<(MessageReader, MessageWriter)> {
        let socket = Arc::clone(&self.0.get_ref().socket);
        socket.set_write_timeout(Some(timing.silence))?;
        let (queue, queued) = mpsc::channel();
        let (still_reading, reader_dropped) = mpsc::channel();
        let writer = MessageWriter { socket: Arc::clone(&socket), queue, unsent: Arc::default() };
        let unsent = Arc::clone(&writer.unsent);
        thread::Builder::new().spawn(move || {
            if write_queued(&socket, sending, &queued, &unsent, timing.heartbeat).is_ok() {
                // As in `close`, the other end should be the one to hang up.
                reader_dropped.recv_timeout(timing.closing).ok();
            }
            cut(&socket);
        })?;
        let reader = MessageReader {
            connection: self,
            cipher: receiving,
            longest,
            silence: timing.silence,
            rate: RateLimit::new(MESSAGES_A_SECOND, BURST_MESSAGES),
            _still_reading: still_reading,
        };
        Ok((reader, writer))
    }
}

pub struct MessageReader {
    connection: Connection,
    cipher: Cipher,
    longest: usize,
    silence: Duration,
    rate: RateLimit,
    /// Dropped with the reader, which tells the writer that nobody is left to wait for.
    _still_reading: Sender<()>,
}

impl MessageReader {
    /// The next message, for as long as heartbeats keep coming.
    pub fn read<M: DeserializeOwned>(&mut self) -> Result<M, ConnectionError> {
        loop {
            self.rate.wait();
            self.connection.allow(self.silence);
            let encrypted = self.connection.read_frame(self.longest)?;
            let message = self.cipher.decrypt(&encrypted).ok_or(ConnectionError::Damaged)?;
            if !message.is_empty() {
                return decode(&message).ok_or(ConnectionError::Junk);
            }
        }
    }
}

/// Dropping it sends what is waiting, and then closes the connection.
pub struct MessageWriter {
    socket: Arc<TcpStream>,
    queue: Sender<Encoded>,
    unsent: Arc<AtomicUsize>,
}

impl MessageWriter {
    /// Someone who has stopped reading is cut off, which the reader then finds.
    pub fn send(&self, message: &Encoded) {
        if self.unsent.fetch_add(message.bytes().len(), Ordering::Relaxed) > MAX_UNSENT_BYTES {
            cut(&self.socket);
        } else {
            self.queue.send(message.clone()).ok();
        }
    }
}

fn write_queued(
    socket: &TcpStream,
    mut cipher: Cipher,
    queued: &Receiver<Encoded>,
    unsent: &AtomicUsize,
    heartbeat: Duration,
) -> io::Result<()> {
    loop {
        match queued.recv_timeout(heartbeat) {
            Ok(message) => {
                write_frame(socket, &mut cipher, message.bytes())?;
                unsent.fetch_sub(message.bytes().len(), Ordering::Relaxed);
            }
            Err(RecvTimeoutError::Timeout) => write_frame(socket, &mut cipher, &[])?,
            Err(RecvTimeoutError::Disconnected) => return socket.shutdown(Shutdown::Write),
        }
    }
}

fn write_frame(mut socket: &TcpStream, cipher: &mut Cipher, message: &[u8]) -> io::Result<()> {
    let encrypted = cipher.encrypt(message).ok_or(io::ErrorKind::InvalidInput)?;
    let length = u16::try_from(encrypted.len()).map_err(io::Error::other)?;
    socket.write_all(&[&length.to_be_bytes()[..], &encrypted].concat())
}

/// Ends a connection now, and wakes any thread that is waiting on it.
pub fn cut(socket: &TcpStream) {
    socket.shutdown(Shutdown::Both).ok();
}
