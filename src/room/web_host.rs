//! What a room needs from whatever lets browsers in.

use std::fmt;
use std::net::SocketAddr;

/// `R` is the host's own hold on the room, through which each browser's player joins it.
pub trait WebHost<R>: Send + Sync {
    /// Gets ready to let browsers into `room`, if it isn't already.
    fn open(&self, room: &R) -> Result<(), String>;

    /// Draws a new PIN, which ends the old link and every device's admission. Those who are in stay.
    fn renew(&self) -> Result<(), String>;

    /// Listens next to the room's own `address`. Gives the link, and any warning for the host.
    fn listen_beside(&self, address: SocketAddr) -> Result<(WebLink, Option<String>), String>;

    /// Stops listening, and waits until each browser's round has been saved.
    fn close(&self);
}

#[derive(Clone, Debug, PartialEq)]
pub struct WebLink {
    pub address: SocketAddr,
    pub pin: String,
}

impl WebLink {
    pub const WARNING: &str = "Plain HTTP: others on this network could see names and screens.";

    /// `1234 5678`.
    pub fn spaced_pin(&self) -> String {
        let (first, second) = self.pin.split_at(self.pin.len() / 2);
        format!("{first} {second}")
    }
}

/// The PIN follows a `#`, which a browser keeps out of its requests.
impl fmt::Display for WebLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}/#{}", self.address, self.pin)
    }
}
