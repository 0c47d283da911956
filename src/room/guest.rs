//! A guest's end of a room: joining it, and getting back in whenever the connection is lost.

use std::io;
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::closed::{Closed, JoinError, Unreachable};
use super::code::Code;
use super::connection::{Connection, ConnectionError, MessageReader, MessageWriter};
use super::handshake::{self, HandshakeError, HandshakeRefusal, VERSION};
use super::limits::Timing;
use super::message::{Hello, ToGuest, ToHost};
use super::news::{Inbox, News};
use super::news_builder::NewsBuilder;
use super::outbox::Outbox;
use super::token::SeatToken;
use crate::engine::text::printable;
use crate::games::Player;
use crate::session::{Archive, Profile};

/// The room is not heard while the guest's own history is read, so a lock on it is not waited for.
const HISTORY_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Joining {
    pub code: Code,
    /// `HOST:PORT`, in place of the address in the code.
    pub address: Option<String>,
    pub player: Player,
    /// Their own record, for their best pace and for a round that a dead program left.
    pub profile: Profile,
    /// Where to keep the seat's token. Without one, the seat is lost with the program.
    pub token_folder: Option<PathBuf>,
    pub timing: Timing,
}

impl Joining {
    pub fn new(code: Code, player: Player, archive: &Archive) -> Self {
        let token_folder = archive.seat_token_folder();
        let profile = archive.profile_of(player.clone()).waiting(HISTORY_PATIENCE);
        Self { code, address: None, player, profile, token_folder, timing: Timing::default() }
    }
}

/// Stays in the room, on a thread of its own, until the player leaves or there is no way back.
pub fn join(joining: Joining, inbox: Arc<Inbox>, outbox: Arc<Outbox>) {
    thread::spawn(move || {
        let Joining { code, player, token_folder, .. } = &joining;
        let claim = |folder: &PathBuf| SeatToken::claim(folder, code.secret, player).ok();
        let (kept_token, locked_file) = token_folder.as_ref().and_then(claim).unzip();
        let why = match kept_token.or_else(|| SeatToken::random().ok()) {
            Some(token) => Guest::new(joining, token, &inbox, &outbox).stay(),
            None => JoinError::Entropy.into(),
        };
        drop(locked_file);
        let why = if outbox.has_left() { Closed::Left } else { why };
        outbox.leave();
        inbox.post(News::Closed(why));
    });
}

type Ends = (MessageReader, MessageWriter);

struct Guest<'a> {
    joining: Joining,
    hello: Hello,
    inbox: &'a Inbox,
    outbox: &'a Outbox,
    news: NewsBuilder,
}

impl<'a> Guest<'a> {
    fn new(joining: Joining, token: SeatToken, inbox: &'a Arc<Inbox>, outbox: &'a Outbox) -> Self {
        let player = joining.player.clone();
        let hello = Hello { player, token, is_reconnecting: false, race: None };
        let news = NewsBuilder::new(Arc::clone(inbox), Some(joining.profile.clone()));
        Self { joining, hello, inbox, outbox, news }
    }

    fn stay(&mut self) -> Closed {
        let mut connected = self.connect_first();
        loop {
            if let Err(why) = connected.and_then(|ends| self.listen(ends)) {
                return why;
            }
            connected = self.reconnect();
        }
    }

    /// Passes on all that the host says. `Ok` means that only the connection has ended.
    fn listen(&mut self, (mut reader, writer): Ends) -> Result<(), Closed> {
        self.outbox.connect(writer);
        loop {
            let message = match reader.read() {
                Ok(message) => message,
                Err(ConnectionError::Junk) => return Err(Closed::Garbled),
                Err(_) => break,
            };
            match &message {
                ToGuest::Welcome(welcome) => {
                    self.hello.is_reconnecting = true;
                    self.outbox.resend_after(welcome.inputs);
                }
                ToGuest::Start(order) => {
                    self.hello.race = Some(order.seed);
                    self.outbox.start(order, self.news.earlier_inputs());
                }
                ToGuest::Work(work) => {
                    let pace = work.race_format().and_then(|it| self.joining.profile.pace(&it));
                    self.outbox.send(&ToHost::Pace(pace));
                }
                ToGuest::RoundReceived => self.outbox.note_round_received(),
                _ => {}
            }
            let is_goodbye = matches!(message, ToGuest::Goodbye(_));
            let heard = self.news.hear(message);
            if is_goodbye {
                // A host that is closing waits for this answer, and hangs up when it has it.
                self.outbox.answer_goodbye();
                reader.read::<ToGuest>().ok();
            }
            heard?;
        }
        self.outbox.disconnect();
        Ok(())
    }

    /// A crowded host may hang up in the middle of a handshake, so that is worth another try.
    fn connect_first(&self) -> Result<Ends, Closed> {
        let timing = self.joining.timing;
        let deadline = Instant::now() + timing.joining;
        loop {
            match self.connect(deadline) {
                Err(Closed::NotJoined(JoinError::Unreachable {
                    cause: Unreachable::HungUp,
                    ..
                })) if Instant::now() + 2 * timing.retry < deadline => {
                    thread::sleep(timing.retry);
                }
                connected => return connected,
            }
        }
    }

    /// Tries for as long as the player stays, unless the room is known to have gone. It stops at a
    /// refusal, which would otherwise count against the guest's address over and over.
    fn reconnect(&self) -> Result<Ends, Closed> {
        let timing = self.joining.timing;
        // When the host's machine first said that nothing listens. Through a tunnel, that may only
        // mean that the tunnel is down.
        let mut not_listening_since = None;
        while !self.outbox.has_left() {
            self.inbox.update(|status| status.is_reconnecting = true);
            thread::sleep(timing.retry);
            let is_not_listening = match self.connect(Instant::now() + timing.joining) {
                Err(Closed::NotJoined(JoinError::Unreachable { cause, .. })) => {
                    cause == Unreachable::NotListening && self.joining.address.is_none()
                }
                Err(Closed::NotJoined(JoinError::WrongCode)) => return Err(Closed::HostGone),
                // None of these is about this guest, and each may pass.
                Err(Closed::NotJoined(
                    JoinError::Address { .. } | JoinError::NotARoom(_) | JoinError::TooManyGuesses,
                ))
                | Err(Closed::Full) => false,
                connected => return connected,
            };
            if !is_not_listening {
                not_listening_since = None;
            } else if not_listening_since.get_or_insert_with(Instant::now).elapsed()
                > timing.silence
                && !self.outbox.is_playing()
            {
                return Err(Closed::HostGone);
            }
        }
        Err(Closed::Left)
    }

    fn connect(&self, deadline: Instant) -> Result<Ends, Closed> {
        let Joining { code, timing, .. } = self.joining;
        let socket = connect_to_any(&self.addresses(deadline)?, deadline);
        let socket = socket.map_err(|error| self.unreachable(error.into()))?;
        let (connection, left) = (Connection::new(socket.into()), time_until(deadline));
        handshake::as_guest(connection, code.secret, &self.hello, left, timing)
            .map_err(|error| self.explain(error))
    }

    fn explain(&self, error: HandshakeError) -> Closed {
        use HandshakeError::{Connection, Refused};
        Closed::NotJoined(match error {
            Connection(ConnectionError::Closed) => self.unreachable(Unreachable::HungUp),
            Connection(ConnectionError::Silent) => self.unreachable(Unreachable::NoAnswer),
            Refused(HandshakeRefusal::WrongKey) => JoinError::WrongCode,
            Refused(HandshakeRefusal::GuessLimit) => JoinError::TooManyGuesses,
            Refused(HandshakeRefusal::NoRoom) => return Closed::Full,
            Refused(HandshakeRefusal::Version(theirs)) if theirs > VERSION => {
                JoinError::HostIsNewer
            }
            Refused(_) => JoinError::HostIsOlder,
            _ => JoinError::NotARoom(self.address()),
        })
    }

    fn addresses(&self, deadline: Instant) -> Result<Vec<SocketAddr>, JoinError> {
        let Some(name) = self.joining.address.clone() else {
            return Ok(vec![self.joining.code.address]);
        };
        // Looking up a name can't be given a time limit, so another thread does it.
        let (answer, answered) = mpsc::channel();
        thread::spawn(move || answer.send(name.trim().to_socket_addrs().map(Iterator::collect)));
        let found = answered.recv_timeout(time_until(deadline));
        let found = found.map_err(|_| self.unreachable(Unreachable::NoAnswer))?;
        found.map_err(|why| JoinError::Address { address: self.address(), cause: why.to_string() })
    }

    fn address(&self) -> String {
        let Joining { code, address, .. } = &self.joining;
        address.as_deref().map_or_else(|| code.address.to_string(), printable)
    }

    fn unreachable(&self, cause: Unreachable) -> JoinError {
        JoinError::Unreachable { address: self.address(), cause }
    }
}

/// Never zero, which a socket would refuse as a time limit.
fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(1))
}

/// Tries each address in turn, with an equal share of the time that is left.
fn connect_to_any(addresses: &[SocketAddr], deadline: Instant) -> io::Result<TcpStream> {
    let mut connected = Err(io::ErrorKind::AddrNotAvailable.into());
    for (address, untried) in addresses.iter().zip((1..=addresses.len() as u32).rev()) {
        let share = time_until(deadline) / untried;
        connected = connected.or_else(|_| TcpStream::connect_timeout(address, share));
    }
    connected
}
