//! Taking connections, and keeping all but those with the secret away from the room.
//!
//! Each connection has a thread, so that none can keep another waiting.

use std::io::Write;
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::code::Code;
use super::connection::{Link, ReadError, Reader, cut};
use super::guesses::Guesses;
use super::limits::{MAX_GUEST_BYTES, MAX_LINKS, MAX_STRANGERS, Timing};
use super::message::{Encoded, Handshake, Hello, JoinRefusal, Reply, ToHost, VERSION};
use crate::games::Player;

/// Accepting fails over and over while the process is short of files.
const AFTER_FAILURE: Duration = Duration::from_millis(20);

/// Connections are numbered from 1.
pub type Id = u64;

/// What a guest does: the first once, the second any number of times, and the last once.
pub enum Traffic {
    Came(Player, Link),
    Said(ToHost),
    Went,
}

struct Stranger {
    id: Id,
    from: IpAddr,
    socket: Arc<TcpStream>,
}

struct Admissions {
    /// Oldest first.
    strangers: Vec<Stranger>,
    guesses: Guesses,
    links: usize,
}

impl Admissions {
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

    fn forget(&mut self, id: Id) {
        self.strangers.retain(|stranger| stranger.id != id);
    }

    /// The secret comes first, so that a stranger learns nothing else.
    fn admit(&mut self, id: Id, from: IpAddr, handshake: &Handshake) -> Result<(), JoinRefusal> {
        self.guesses.check(from, handshake.secret, Instant::now())?;
        if handshake.version != VERSION {
            return Err(JoinRefusal::Version(VERSION));
        }
        if self.links >= MAX_LINKS {
            return Err(JoinRefusal::Full);
        }
        self.links += 1;
        self.forget(id);
        Ok(())
    }
}

struct Acceptor {
    admissions: Mutex<Admissions>,
    shut: AtomicBool,
    timing: Timing,
    pass_on: Box<dyn Fn(Id, Traffic) + Send + Sync>,
}

impl Acceptor {
    fn admissions(&self) -> MutexGuard<'_, Admissions> {
        self.admissions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn accept_all(self: Arc<Self>, listener: &TcpListener) {
        for id in 1.. {
            let accepted = listener.accept();
            if self.shut.load(Ordering::SeqCst) {
                return self
                    .admissions()
                    .strangers
                    .iter()
                    .for_each(|stranger| cut(&stranger.socket));
            }
            let Ok((socket, from)) = accepted else {
                thread::sleep(AFTER_FAILURE);
                continue;
            };
            let (acceptor, socket, from) = (Arc::clone(&self), Arc::new(socket), from.ip());
            self.admissions().add(Stranger { id, from, socket: Arc::clone(&socket) });
            let meet = move || {
                acceptor.meet(id, from, &socket);
                acceptor.admissions().forget(id);
            };
            if thread::Builder::new().spawn(meet).is_err() {
                self.admissions().forget(id);
            }
        }
    }

    fn meet(&self, id: Id, from: IpAddr, socket: &Arc<TcpStream>) {
        let mut reader = Reader::new(Arc::clone(socket), MAX_GUEST_BYTES);
        let deadline = Instant::now() + self.timing.joining;
        let Ok(handshake) = reader.read_by(deadline) else { return };
        let admitted = self.admissions().admit(id, from, &handshake);
        if let Err(refusal) = admitted {
            return self.refuse(socket, reader, refusal);
        }
        if let Ok(Hello { player }) = reader.read_by(deadline)
            && let Ok(link) = Link::beside(&mut reader, self.timing)
        {
            (self.pass_on)(id, Traffic::Came(player, link));
            while let Ok(message) = reader.read(self.timing.silence) {
                (self.pass_on)(id, Traffic::Said(message));
            }
            (self.pass_on)(id, Traffic::Went);
        }
        self.admissions().links -= 1;
    }

    fn refuse(&self, mut socket: &TcpStream, mut reader: Reader, refusal: JoinRefusal) {
        // Reading, and not sleeping, lets the thread go as soon as its connection does.
        if matches!(refusal, JoinRefusal::WrongCode | JoinRefusal::TooManyGuesses)
            && reader.drain(Instant::now() + self.timing.wrong_guess) != ReadError::Silent
        {
            return;
        }
        let line = Encoded::of(&Reply::Refused(refusal));
        if socket.write_all(line.bytes()).and_then(|()| socket.shutdown(Shutdown::Write)).is_ok() {
            reader.drain(Instant::now() + self.timing.closing);
        }
    }
}

pub struct Listener {
    acceptor: Arc<Acceptor>,
    address: SocketAddr,
    accepting: JoinHandle<()>,
}

impl Listener {
    pub fn open(
        listener: TcpListener,
        code: Code,
        timing: Timing,
        pass_on: impl Fn(Id, Traffic) + Send + Sync + 'static,
    ) -> Self {
        let guesses = Guesses::new(code.secret, Instant::now());
        let admissions = Mutex::new(Admissions { strangers: Vec::new(), guesses, links: 0 });
        let acceptor = Arc::new(Acceptor {
            admissions,
            shut: false.into(),
            timing,
            pass_on: Box::new(pass_on),
        });
        let accepter = Arc::clone(&acceptor);
        let accepting = thread::spawn(move || accepter.accept_all(&listener));
        Self { acceptor, address: code.address, accepting }
    }

    /// Stops listening. Only a connection wakes a thread that is waiting for one.
    pub fn shut(self) {
        self.acceptor.shut.store(true, Ordering::SeqCst);
        if TcpStream::connect_timeout(&self.address, self.acceptor.timing.closing).is_ok() {
            self.accepting.join().ok();
        }
    }
}
