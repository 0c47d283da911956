//! Taking connections, and keeping all but those with the code away from the room.
//!
//! Each connection has a thread, so that none can keep another waiting.

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::code::Secret;
use super::command::{ClientId, Command};
use super::connection::{Connection, cut};
use super::guesses::{GuessError, GuessLimit};
use super::handshake::{self, HandshakeError, HandshakeRefusal, Proof};
use super::limits::{MAX_GUEST_CONNECTIONS, MAX_STRANGERS, Timing};
use super::message::Hello;

/// Accepting fails over and over while the process is short of files.
const AFTER_FAILURE: Duration = Duration::from_millis(20);

/// A connection that has not shown that it has the code.
struct Stranger {
    id: ClientId,
    from: IpAddr,
    socket: Arc<TcpStream>,
}

struct OpenConnections {
    /// Oldest first.
    strangers: Vec<Stranger>,
    guests: BTreeSet<ClientId>,
    guesses: GuessLimit,
}

impl OpenConnections {
    /// A newcomer always gets a place, at the cost of the address that has the most.
    fn add(&mut self, stranger: Stranger) {
        if self.strangers.len() >= MAX_STRANGERS {
            let counts = self.strangers.iter().map(|stranger| stranger.from).counts();
            let crowd = |stranger: &&Stranger| counts.get(&stranger.from);
            if let Some(oldest) = self.strangers.iter().rev().max_by_key(crowd) {
                cut(&oldest.socket);
                self.forget(oldest.id);
            }
        }
        self.strangers.push(stranger);
    }

    fn forget(&mut self, id: ClientId) {
        self.strangers.retain(|stranger| stranger.id != id);
        self.guests.remove(&id);
    }

    fn judge(
        &mut self,
        id: ClientId,
        from: IpAddr,
        proof: Proof,
    ) -> Result<Hello, HandshakeRefusal> {
        match self.guesses.check(from, Instant::now(), || proof.check()) {
            Err(GuessError::Wrong) => Err(HandshakeRefusal::WrongKey),
            Err(GuessError::TooMany) => Err(HandshakeRefusal::GuessLimit),
            Ok(_) if self.guests.len() >= MAX_GUEST_CONNECTIONS => Err(HandshakeRefusal::NoRoom),
            Ok(hello) => {
                self.forget(id);
                self.guests.insert(id);
                Ok(hello)
            }
        }
    }
}

/// What the listener's threads share.
struct Acceptor {
    open: Mutex<OpenConnections>,
    is_shut: AtomicBool,
    secret: Secret,
    timing: Timing,
    server: Sender<Command>,
}

impl Acceptor {
    fn open(&self) -> MutexGuard<'_, OpenConnections> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn accept_all(self: Arc<Self>, listener: &TcpListener) {
        loop {
            let accepted = listener.accept();
            if self.is_shut.load(Ordering::SeqCst) {
                return self.open().strangers.iter().for_each(|stranger| cut(&stranger.socket));
            }
            let Ok((socket, from)) = accepted else {
                thread::sleep(AFTER_FAILURE);
                continue;
            };
            let (id, socket, from) = (ClientId::next(), Arc::new(socket), from.ip());
            self.open().add(Stranger { id, from, socket: Arc::clone(&socket) });
            let acceptor = Arc::clone(&self);
            let serve = move || {
                acceptor.serve(id, from, socket);
                acceptor.open().forget(id);
            };
            if thread::Builder::new().spawn(serve).is_err() {
                self.open().forget(id);
            }
        }
    }

    fn serve(&self, id: ClientId, from: IpAddr, socket: Arc<TcpStream>) {
        let post = |command| drop(self.server.send(command));
        let judge = |proof: Proof| self.open().judge(id, from, proof);
        match handshake::as_host(Connection::new(socket), self.secret, self.timing, judge) {
            Ok((hello, mut reader, writer)) => {
                post(Command::GuestArrived(id, hello, writer));
                while let Ok(message) = reader.read() {
                    post(Command::Message(id, message));
                }
                post(Command::Disconnected(id));
            }
            Err(HandshakeError::GuestsVersion(version)) => post(Command::OtherVersion(version)),
            Err(_) => {}
        }
    }
}

/// A room's listening sockets. There is one for each address that the host has shown, since a
/// guest reconnects to the address that they first joined at.
pub struct Listener {
    acceptor: Arc<Acceptor>,
    sockets: Vec<(SocketAddr, JoinHandle<()>)>,
}

impl Listener {
    pub fn new(secret: Secret, timing: Timing, server: Sender<Command>) -> Self {
        let guesses = GuessLimit::new(Instant::now());
        let open = OpenConnections { strangers: Vec::new(), guests: BTreeSet::new(), guesses };
        let acceptor =
            Acceptor { open: open.into(), is_shut: false.into(), secret, timing, server };
        Self { acceptor: acceptor.into(), sockets: Vec::new() }
    }

    pub fn accept_from(&mut self, socket: TcpListener, address: SocketAddr) {
        let acceptor = Arc::clone(&self.acceptor);
        self.sockets.push((address, thread::spawn(move || acceptor.accept_all(&socket))));
    }

    /// Where it already listens on `ip`.
    pub fn address_on(&self, ip: IpAddr) -> Option<SocketAddr> {
        self.sockets.iter().map(|(address, _)| *address).find(|address| address.ip() == ip)
    }

    /// Stops listening. Only a connection wakes a thread that is waiting for one.
    pub fn shut(self) {
        self.acceptor.is_shut.store(true, Ordering::SeqCst);
        for (address, accepting) in self.sockets {
            if TcpStream::connect_timeout(&address, self.acceptor.timing.closing).is_ok() {
                accepting.join().ok();
            }
        }
    }
}
