//! Both ends of opening a connection: the versions are compared, a key is agreed, and the guest
//! proves that they have the code.
//!
//! The guest's `Hello` is the first thing encrypted, and so is that proof. The host encrypts nothing
//! until it has decrypted it. So every guess at the code is one that the host sees, and can count.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cipher::{Cipher, KeyExchange, Side};
use super::code::Secret;
use super::connection::{Connection, ConnectionError, MessageReader, MessageWriter};
use super::limits::{MAX_GUEST_BYTES, MAX_HOST_BYTES, Timing};
use super::message::{Encoded, Hello, decode};

pub const VERSION: u32 = 3;

/// A guest's first line. Its `version`, and the refusal of it, never change, so that any two
/// versions can tell which of them is the older.
#[derive(Debug, Serialize, Deserialize)]
pub struct Opening {
    pub version: u32,
    #[serde(default)]
    share: Vec<u8>,
}

/// A host's lines.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandshakeReply {
    Share(Vec<u8>),
    Accepted,
    Refused(HandshakeRefusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandshakeRefusal {
    /// The host's.
    Version(u32),
    WrongKey,
    GuessLimit,
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandshakeError {
    Connection(ConnectionError),
    Refused(HandshakeRefusal),
    /// For the host: the guest has this version, and has been refused.
    GuestsVersion(u32),
}

impl From<ConnectionError> for HandshakeError {
    fn from(error: ConnectionError) -> Self {
        Self::Connection(error)
    }
}

impl From<std::io::Error> for HandshakeError {
    fn from(error: std::io::Error) -> Self {
        Self::Connection(error.into())
    }
}

/// The guest's end. The host has `first_reply` in which to show that it is there.
pub fn as_guest(
    mut connection: Connection,
    secret: Secret,
    hello: &Hello,
    first_reply: Duration,
    timing: Timing,
) -> Result<(MessageReader, MessageWriter), HandshakeError> {
    let (exchange, share) = KeyExchange::start(Side::Guest, secret);
    connection.write_line(&Opening { version: VERSION, share })?;
    connection.allow(first_reply);
    let mut ciphers = match connection.read_line()? {
        HandshakeReply::Share(share) => exchange.finish(&share).ok_or(ConnectionError::Junk)?,
        other => return Err(unexpected(other)),
    };
    connection.write_frame(&mut ciphers.0, &Encoded::of(hello))?;
    connection.allow(timing.silence);
    match connection.read_line()? {
        HandshakeReply::Accepted => Ok(connection.split(ciphers, MAX_HOST_BYTES, timing)?),
        other => Err(unexpected(other)),
    }
}

fn unexpected(reply: HandshakeReply) -> HandshakeError {
    match reply {
        HandshakeReply::Refused(refusal) => HandshakeError::Refused(refusal),
        _ => ConnectionError::Junk.into(),
    }
}

/// A guest's encrypted `Hello`, not yet looked at.
pub struct Proof<'a> {
    encrypted: Vec<u8>,
    cipher: &'a mut Cipher,
}

impl Proof<'_> {
    /// `None` if the guest had the wrong code.
    pub fn check(self) -> Option<Hello> {
        decode(&self.cipher.decrypt(&self.encrypted)?)
    }
}

/// The host's end. `judge` decides whether to look at the proof, and whether there is room.
pub fn as_host(
    mut connection: Connection,
    secret: Secret,
    timing: Timing,
    judge: impl FnOnce(Proof) -> Result<Hello, HandshakeRefusal>,
) -> Result<(Hello, MessageReader, MessageWriter), HandshakeError> {
    let refuse = |connection: Connection, refusal| {
        connection.write_line(&HandshakeReply::Refused(refusal)).ok();
        connection.close(timing.closing);
    };
    connection.allow(timing.silence);
    let opening: Opening = connection.read_line()?;
    if opening.version != VERSION {
        refuse(connection, HandshakeRefusal::Version(VERSION));
        return Err(HandshakeError::GuestsVersion(opening.version));
    }
    let (exchange, share) = KeyExchange::start(Side::Host, secret);
    let mut ciphers = exchange.finish(&opening.share).ok_or(ConnectionError::Junk)?;
    connection.write_line(&HandshakeReply::Share(share))?;
    connection.allow(timing.silence);
    let encrypted = connection.read_frame(MAX_GUEST_BYTES)?;
    match judge(Proof { encrypted, cipher: &mut ciphers.1 }) {
        Ok(hello) => {
            connection.write_line(&HandshakeReply::Accepted)?;
            let (reader, writer) = connection.split(ciphers, MAX_GUEST_BYTES, timing)?;
            Ok((hello, reader, writer))
        }
        Err(refusal) => {
            refuse(connection, refusal);
            Err(HandshakeError::Refused(refusal))
        }
    }
}
