//! The host's end of one guest's connection: the handshake, and then their messages.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::code::Secret;
use super::connection::Connection;
use super::handshake::{self, HandshakeError, HandshakeRefusal, Proof};
use super::limits::Timing;
use super::listener::{Incoming, TurnedAway};
use super::server::ServerCommand;

pub fn serve_guest(
    incoming: &Incoming,
    secret: Secret,
    timing: Timing,
    server: &Sender<ServerCommand>,
) {
    let (id, post) = (incoming.id, |command| drop(server.send(command)));
    let judge = |proof: Proof| {
        incoming.check(|| proof.check()).map_err(|why| match why {
            TurnedAway::WrongGuess => HandshakeRefusal::WrongKey,
            TurnedAway::TooManyGuesses => HandshakeRefusal::GuessLimit,
            TurnedAway::NoRoom => HandshakeRefusal::NoRoom,
        })
    };
    match handshake::as_host(Connection::new(Arc::clone(&incoming.socket)), secret, timing, judge) {
        Ok((hello, mut reader, writer)) => {
            post(ServerCommand::GuestArrived(id, hello, writer));
            while let Ok(message) = reader.read() {
                post(ServerCommand::Message(id, message));
            }
            post(ServerCommand::Disconnected(id));
        }
        Err(HandshakeError::GuestsVersion(version)) => post(ServerCommand::OtherVersion(version)),
        Err(_) => {}
    }
}
