//! Taking connections, and keeping all but those with the secret away from the room. Terminals
//! and browsers each have a listener.
//!
//! Each connection has a thread, so that none can keep another waiting.

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::address::{ListenError, listen_near};
use super::client_id::ClientId;
use super::connection::cut;
use super::guesses::{GuessError, GuessLimit};
use super::limits::MAX_GUEST_CONNECTIONS;

/// How long it may take to wake a thread that is waiting for a connection.
const WAKING: Duration = Duration::from_secs(1);

/// Accepting fails over and over while the process is short of files.
const AFTER_FAILURE: Duration = Duration::from_millis(20);

/// A connection that has not shown that it has the secret.
struct Stranger {
    id: ClientId,
    from: IpAddr,
    socket: Arc<TcpStream>,
}

struct OpenConnections {
    /// Oldest first.
    strangers: Vec<Stranger>,
    most_strangers: usize,
    guests: BTreeSet<ClientId>,
    guesses: GuessLimit,
}

impl OpenConnections {
    /// A newcomer always gets a place, at the cost of the address that has the most.
    fn add(&mut self, stranger: Stranger) {
        if self.strangers.len() >= self.most_strangers {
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
}

/// Why a connection is not let in.
pub enum TurnedAway {
    WrongGuess,
    TooManyGuesses,
    NoRoom,
}

/// A new connection, which counts as a stranger until it has passed [`Self::check`].
pub struct Incoming {
    pub id: ClientId,
    pub socket: Arc<TcpStream>,
    from: IpAddr,
    acceptor: Arc<Acceptor>,
}

impl Incoming {
    /// Tries this connection's guess at the secret, if the limits allow. `attempt` gives `None`
    /// for a wrong one.
    pub fn check<T>(&self, attempt: impl FnOnce() -> Option<T>) -> Result<T, TurnedAway> {
        let mut open = self.acceptor.open();
        match open.guesses.check(self.from, Instant::now(), attempt) {
            Err(GuessError::Wrong) => Err(TurnedAway::WrongGuess),
            Err(GuessError::TooMany) => Err(TurnedAway::TooManyGuesses),
            Ok(_) if open.guests.len() >= MAX_GUEST_CONNECTIONS => Err(TurnedAway::NoRoom),
            Ok(shown) => {
                open.forget(self.id);
                open.guests.insert(self.id);
                Ok(shown)
            }
        }
    }
}

impl Drop for Incoming {
    fn drop(&mut self) {
        self.acceptor.open().forget(self.id);
    }
}

/// What the listener's threads share.
struct Acceptor {
    open: Mutex<OpenConnections>,
    is_shut: AtomicBool,
    serve: Box<dyn Fn(&Incoming) + Send + Sync>,
}

impl Acceptor {
    fn open(&self) -> MutexGuard<'_, OpenConnections> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn accept_all(self: Arc<Self>, listener: &TcpListener) {
        loop {
            let accepted = listener.accept();
            if self.is_shut.load(Ordering::SeqCst) {
                for stranger in &self.open().strangers {
                    cut(&stranger.socket);
                }
                return;
            }
            let Ok((socket, from)) = accepted else {
                thread::sleep(AFTER_FAILURE);
                continue;
            };
            let (id, socket, from) = (ClientId::next(), Arc::new(socket), from.ip());
            self.open().add(Stranger { id, from, socket: Arc::clone(&socket) });
            let incoming = Incoming { id, socket, from, acceptor: Arc::clone(&self) };
            // With no thread to be had, the connection is dropped.
            thread::Builder::new().spawn(move || (incoming.acceptor.serve)(&incoming)).ok();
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
    /// `serve` sees each connection to its end. Past `most_strangers`, a new one pushes an old one out.
    pub fn new(most_strangers: usize, serve: impl Fn(&Incoming) + Send + Sync + 'static) -> Self {
        let (strangers, guests) = (Vec::new(), BTreeSet::new());
        let guesses = GuessLimit::new(Instant::now());
        let open = OpenConnections { strangers, most_strangers, guests, guesses };
        let acceptor =
            Acceptor { open: open.into(), is_shut: false.into(), serve: Box::new(serve) };
        Self { acceptor: acceptor.into(), sockets: Vec::new() }
    }

    pub fn accept_from(&mut self, socket: TcpListener, address: SocketAddr) {
        let acceptor = Arc::clone(&self.acceptor);
        self.sockets.push((address, thread::spawn(move || acceptor.accept_all(&socket))));
    }

    /// Where it listens on `ip`. If it didn't yet, that is at `port`, or at any other if that is taken.
    pub fn listen_near(&mut self, ip: IpAddr, port: u16) -> Result<SocketAddr, ListenError> {
        if let Some((address, _)) = self.sockets.iter().find(|(address, _)| address.ip() == ip) {
            return Ok(*address);
        }
        let (socket, address) = listen_near(ip, port)?;
        self.accept_from(socket, address);
        Ok(address)
    }

    /// Stops listening. Only a connection wakes a thread that is waiting for one.
    pub fn shut(self) {
        self.acceptor.is_shut.store(true, Ordering::SeqCst);
        for (address, accepting) in self.sockets {
            if TcpStream::connect_timeout(&address, WAKING).is_ok() {
                accepting.join().ok();
            }
        }
    }
}
