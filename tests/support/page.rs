//! A browser's page with no browser: it speaks the same messages, and keeps the same cells.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
const BEAT: Duration = Duration::from_secs(1);

/// Where a room's page is, from the host's `Open:` line.
#[derive(Clone)]
pub struct Link {
    pub address: SocketAddr,
    pub pin: String,
}

impl Link {
    pub fn new(url: &str) -> Self {
        let (address, pin) = url.trim().trim_start_matches("http://").split_once("/#").unwrap();
        Self { address: address.parse().unwrap(), pin: pin.into() }
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    last_beat: Instant,
    columns: usize,
    cells: Vec<String>,
    /// The latest message of each type, by that type.
    pub latest: Value,
    pub frames: usize,
    pub bytes: usize,
}

impl Page {
    /// `token` is the tab's.
    pub fn open(link: &Link, token: Option<&str>, size: (u16, u16)) -> Self {
        Self::greeting(link, token, None, size)
    }

    /// A new tab on a device that was admitted with `token`.
    pub fn on_device(link: &Link, token: &str, size: (u16, u16)) -> Self {
        Self::greeting(link, None, Some(token), size)
    }

    fn greeting(
        link: &Link,
        token: Option<&str>,
        device: Option<&str>,
        (columns, rows): (u16, u16),
    ) -> Self {
        let mut request = format!("ws://{}/socket", link.address).into_client_request().unwrap();
        request.headers_mut().insert("Origin", format!("http://{}", link.address).parse().unwrap());
        let stream = TcpStream::connect(link.address).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(request, stream).unwrap();
        let (last_beat, cells, latest) = (Instant::now(), Vec::new(), json!({}));
        let mut page = Self { socket, last_beat, columns: 1, cells, latest, frames: 0, bytes: 0 };
        let window = json!({"columns": columns, "rows": rows, "reduced_motion": false});
        page.send(json!({
            "type": "hello", "pin": link.pin, "token": token, "device": device, "window": window
        }));
        page
    }

    /// A page that has given `name`, and heard what came of that.
    pub fn join(link: &Link, name: &str, size: (u16, u16)) -> Self {
        let mut page = Self::open(link, None, size);
        page.wait_until("ask_name", |page| page.latest.get("ask_name").is_some());
        page.give_name(name, false);
        page
    }

    /// Types or picks `name`, and hears what came of that.
    pub fn give_name(&mut self, name: &str, is_picked: bool) -> &mut Self {
        self.latest["refused"].take();
        self.latest["ask_which"].take();
        self.send(json!({"type": "join", "name": name, "is_picked": is_picked}));
        self.wait_until("an answer", |page| {
            ["seated", "refused", "ask_which"].iter().any(|kind| page.latest[kind].is_object())
        });
        self
    }

    /// Whether the host has hung up is found by reading.
    pub fn send(&mut self, message: Value) {
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    /// Presses keys by their names, which are parted by spaces.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.send(json!({"type": "key", "key": key}));
        }
    }

    pub fn answer(&mut self, answer: &str) {
        for key in answer.chars() {
            self.press(&key.to_string());
        }
        self.press("enter");
    }

    /// Takes one message if it comes within `time`. False if the host has hung up.
    pub fn listen(&mut self, time: Duration) -> bool {
        if self.last_beat.elapsed() > BEAT {
            self.last_beat = Instant::now();
            self.send(json!({"type": "beat"}));
        }
        let time = time.clamp(Duration::from_micros(1), BEAT);
        self.socket.get_ref().set_read_timeout(Some(time)).unwrap();
        match self.socket.read().inspect(|message| self.bytes += message.len()) {
            Ok(Message::Binary(cells)) => self.draw(&cells),
            Ok(Message::Text(text)) => {
                let message: Value = serde_json::from_str(&text).unwrap();
                let kind = message["type"].as_str().unwrap().to_owned();
                self.latest[kind] = message;
            }
            Err(tungstenite::Error::Io(error)) => {
                use std::io::ErrorKind::{TimedOut, WouldBlock};
                return matches!(error.kind(), TimedOut | WouldBlock);
            }
            _ => return false,
        }
        true
    }

    fn draw(&mut self, bytes: &[u8]) {
        (self.columns, self.frames) = (bytes[0].into(), self.frames + 1);
        self.cells.resize(self.columns * usize::from(bytes[1]), String::new());
        let (mut rest, mut place, mut symbol) = (&bytes[5..], 0, " ");
        while let Some(&flags) = rest.split_off_first() {
            let mut take = |count: usize| rest.split_off(..count).unwrap();
            if flags & 1 != 0 {
                place = u16::from_be_bytes(take(2).try_into().unwrap()).into();
            }
            take(3 * (flags & 6).count_ones() as usize);
            if flags & 8 != 0 {
                let length = take(1)[0].into();
                symbol = str::from_utf8(take(length)).unwrap();
            }
            self.cells[place] = symbol.into();
            place += 1;
        }
    }

    pub fn text(&self) -> String {
        self.cells.chunks(self.columns).map(|row| row.concat() + "\n").collect()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            let is_alive = self.listen(BEAT) && Instant::now() < deadline;
            assert!(is_alive, "no {what} in\n{}{}", self.text(), self.latest);
        }
    }

    /// Waits for `words` on the screen, or in any message.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |it| {
            it.text().contains(words) || it.latest.to_string().contains(words)
        });
        self
    }
}
