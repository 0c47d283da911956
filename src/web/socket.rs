//! A page's WebSocket, in two halves: one thread waits to read it, while another writes.

use std::io::{self, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, Mutex, PoisonError};

use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

use super::limits::{BURST_MESSAGES, MAX_MESSAGE_BYTES, MESSAGES_A_SECOND, SILENCE};
use super::message::{FromPage, ToPage};
use crate::room::{RateLimit, TimedSocket, cut};

/// One direction of a connection, as the stream that a [`WebSocket`] wants.
struct Half<R, W>(R, W);

impl<R: Read, W> Read for Half<R, W> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes)
    }
}

impl<R, W: Write> Write for Half<R, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

fn web_socket<S>(stream: S) -> WebSocket<S> {
    let config = WebSocketConfig::default()
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    WebSocket::from_raw_socket(stream, Role::Server, Some(config))
}

pub struct PageReader {
    socket: WebSocket<Half<BufReader<TimedSocket>, PageWriter>>,
    rate: RateLimit,
}

impl PageReader {
    pub fn new(reader: BufReader<TimedSocket>, writer: PageWriter) -> Self {
        let rate = RateLimit::new(MESSAGES_A_SECOND, BURST_MESSAGES);
        Self { socket: web_socket(Half(reader, writer)), rate }
    }

    /// `None` once the page has gone, fallen silent, or sent anything that a page doesn't.
    pub fn read(&mut self) -> Option<FromPage> {
        loop {
            self.rate.wait();
            self.socket.get_mut().0.get_mut().allow(SILENCE);
            match self.socket.read().ok()? {
                Message::Text(text) => return serde_json::from_str(&text).ok(),
                // Reading has queued the Pong, or the Close, that answers it.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {
                    self.socket.flush().ok()?
                }
                Message::Binary(_) | Message::Frame(_) => return None,
            }
        }
    }
}

/// Copies write to the same page. One that has stopped reading is cut off, which its reader finds.
#[derive(Clone)]
pub struct PageWriter {
    socket: Arc<TcpStream>,
    /// Held while a message goes out, so that two never mix.
    turn: Arc<Mutex<()>>,
}

impl PageWriter {
    pub fn new(socket: Arc<TcpStream>) -> Self {
        Self { socket, turn: Arc::default() }
    }

    /// Gives how many bytes that was.
    pub fn send(&self, message: &ToPage) -> usize {
        self.send_frame(Message::text(serde_json::to_string(message).unwrap_or_default()))
    }

    pub fn send_cells(&self, cells: Vec<u8>) -> usize {
        self.send_frame(Message::binary(cells))
    }

    fn send_frame(&self, message: Message) -> usize {
        let length = message.len();
        web_socket(Half(io::empty(), self.clone())).send(message).ok();
        length
    }
}

/// A [`WebSocket`] hands over whole frames, and each goes out in one piece.
impl Write for PageWriter {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let written = self.socket.as_ref().write_all(frames);
        if written.is_err() {
            cut(&self.socket);
        }
        written.map(|()| frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
