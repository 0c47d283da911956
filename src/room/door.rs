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
use super::guesses::Guesses;
use super::limits::{MAX_GUEST_BYTES, MAX_LINKS, MAX_STRANGERS, Timing};
use super::link::{Link, ReadError, Reader, cut};
use super::message::{Hello, Knock, Line, Refusal, Reply, ToHost, VERSION};
use crate::games::Player;

/// Accepting fails over and over while the process is short of files.
const AFTER_FAILURE: Duration = Duration::from_millis(20);

/// Connections are numbered from 1.
pub type Id = u64;

/// What a guest does: the first once, the second any number of times, and the last once.
pub enum Visit {
    Came(Player, Link),
    Said(ToHost),
    Went,
}

struct Stranger {
    id: Id,
    from: IpAddr,
    socket: Arc<TcpStream>,
}

struct Porch {
    /// Oldest first.
    strangers: Vec<Stranger>,
    guesses: Guesses,
    links: usize,
}

impl Porch {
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
    fn admit(&mut self, id: Id, from: IpAddr, knock: &Knock) -> Result<(), Refusal> {
        self.guesses.check(from, knock.secret, Instant::now())?;
        if knock.version != VERSION {
            return Err(Refusal::Version(VERSION));
        }
        if self.links >= MAX_LINKS {
            return Err(Refusal::Full);
        }
        self.links += 1;
        self.forget(id);
        Ok(())
    }
}

struct Keeper {
    porch: Mutex<Porch>,
    shut: AtomicBool,
    timing: Timing,
    pass_on: Box<dyn Fn(Id, Visit) + Send + Sync>,
}

impl Keeper {
    fn porch(&self) -> MutexGuard<'_, Porch> {
        self.porch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn accept_all(self: Arc<Self>, listener: &TcpListener) {
        for id in 1.. {
            let accepted = listener.accept();
            if self.shut.load(Ordering::SeqCst) {
                return self.porch().strangers.iter().for_each(|stranger| cut(&stranger.socket));
            }
            let Ok((socket, from)) = accepted else {
                thread::sleep(AFTER_FAILURE);
                continue;
            };
            let (keeper, socket, from) = (Arc::clone(&self), Arc::new(socket), from.ip());
            self.porch().add(Stranger { id, from, socket: Arc::clone(&socket) });
            let meet = move || {
                keeper.meet(id, from, &socket);
                keeper.porch().forget(id);
            };
            if thread::Builder::new().spawn(meet).is_err() {
                self.porch().forget(id);
            }
        }
    }

    fn meet(&self, id: Id, from: IpAddr, socket: &Arc<TcpStream>) {
        let mut reader = Reader::new(Arc::clone(socket), MAX_GUEST_BYTES);
        let deadline = Instant::now() + self.timing.joining;
        let Ok(knock) = reader.read_by(deadline) else { return };
        let admitted = self.porch().admit(id, from, &knock);
        if let Err(refusal) = admitted {
            return self.refuse(socket, reader, refusal);
        }
        if let Ok(Hello { player }) = reader.read_by(deadline)
            && let Ok(link) = Link::beside(&mut reader, self.timing)
        {
            (self.pass_on)(id, Visit::Came(player, link));
            while let Ok(message) = reader.read(self.timing.silence) {
                (self.pass_on)(id, Visit::Said(message));
            }
            (self.pass_on)(id, Visit::Went);
        }
        self.porch().links -= 1;
    }

    fn refuse(&self, mut socket: &TcpStream, mut reader: Reader, refusal: Refusal) {
        // Reading, and not sleeping, lets the thread go as soon as its connection does.
        if matches!(refusal, Refusal::WrongCode | Refusal::TooManyGuesses)
            && reader.drain(Instant::now() + self.timing.wrong_guess) != ReadError::Silent
        {
            return;
        }
        let line = Line::of(&Reply::Refused(refusal));
        if socket.write_all(line.bytes()).and_then(|()| socket.shutdown(Shutdown::Write)).is_ok() {
            reader.drain(Instant::now() + self.timing.exit_text);
        }
    }
}

pub struct Door {
    keeper: Arc<Keeper>,
    address: SocketAddr,
    accepting: JoinHandle<()>,
}

impl Door {
    pub fn open(
        listener: TcpListener,
        code: Code,
        timing: Timing,
        pass_on: impl Fn(Id, Visit) + Send + Sync + 'static,
    ) -> Self {
        let guesses = Guesses::new(code.secret, Instant::now());
        let porch = Mutex::new(Porch { strangers: Vec::new(), guesses, links: 0 });
        let keeper =
            Arc::new(Keeper { porch, shut: false.into(), timing, pass_on: Box::new(pass_on) });
        let accepter = Arc::clone(&keeper);
        let accepting = thread::spawn(move || accepter.accept_all(&listener));
        Self { keeper, address: code.address, accepting }
    }

    /// Stops listening. Only a connection wakes a thread that is waiting for one.
    pub fn shut(self) {
        self.keeper.shut.store(true, Ordering::SeqCst);
        if TcpStream::connect_timeout(&self.address, self.keeper.timing.exit_text).is_ok() {
            self.accepting.join().ok();
        }
    }
}
