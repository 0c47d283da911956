//! Joining a room.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::code::Code;
use super::connection::{Link, ReadError, Reader};
use super::limits::{MAX_HOST_BYTES, Timing};
use super::message::{Encoded, Handshake, Hello, JoinRefusal, Reply, ToGuest, VERSION};
use super::news::{Closed, JoinError, News, NewsBuilder, Tell};
use super::outbox::{Outbox, Own};
use crate::config::presets;
use crate::engine::text::printable;
use crate::games::race::RaceFormat;
use crate::games::{GameKind, Mode, Player};
use crate::settings::Changes;

/// A crowded host may hang up before it has read the secret, so a guest tries again.
const ATTEMPTS: u32 = 4;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(50);

#[derive(Clone, Debug)]
pub struct Joining {
    pub code: Code,
    /// `HOST:PORT`, in place of the address in the code.
    pub address: Option<String>,
    pub player: Player,
    pub timing: Timing,
}

struct Admitted {
    link: Link,
    player: Player,
    format: RaceFormat,
}

enum GuestEvent {
    Own(Own),
    Welcomed(Admitted),
    Heard(ToGuest),
    Ended(Closed),
}

/// Starts to join. The first news is either `Entered` or, with the cause, `Closed`.
pub fn join(joining: Joining, tell: impl Fn(News) + Send + 'static) -> Outbox {
    let (post, events) = mpsc::channel();
    let deadline = Instant::now() + joining.timing.joining;
    let (dialling, from_host) = (joining.clone(), post.clone());
    // Looking up a name can't be given a time limit, so the thread that keeps time is another.
    thread::spawn(move || {
        let closed = dialling.listen(deadline, &from_host);
        from_host.send(GuestEvent::Ended(closed)).ok();
    });
    thread::spawn(move || {
        let tell: Tell = Box::new(tell);
        let why = joining.attend(deadline, &events, &tell).err().unwrap_or(Closed::Left);
        tell(News::Closed(why));
    });
    Outbox::new(move |own| drop(post.send(GuestEvent::Own(own))))
}

impl Joining {
    /// Stays in the room until the player leaves, or says why not.
    fn attend(
        &self,
        deadline: Instant,
        events: &Receiver<GuestEvent>,
        tell: &Tell,
    ) -> Result<(), Closed> {
        let mut early = Vec::new();
        let Admitted { link, player, format } = loop {
            match events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(GuestEvent::Welcomed(welcome)) => break welcome,
                Ok(GuestEvent::Own(Own::Leave)) => return Ok(()),
                Ok(GuestEvent::Ended(why)) => return Err(why),
                Ok(event) => early.push(event),
                Err(_) => return Err(self.no_answer().into()),
            }
        };
        let mut news_builder = NewsBuilder::enter(format, Some(player), tell);
        for event in early.into_iter().chain(events) {
            match event {
                GuestEvent::Own(Own::Say(message)) => link.send(&Encoded::of(&message)),
                GuestEvent::Heard(message) => news_builder.hear(message, tell)?,
                GuestEvent::Ended(why) => return Err(why),
                GuestEvent::Own(Own::Leave) | GuestEvent::Welcomed(_) => break,
            }
        }
        drop(link);
        let parted = Instant::now() + self.timing.closing;
        let next = || events.recv_timeout(parted.checked_duration_since(Instant::now())?).ok();
        std::iter::from_fn(next).find(|event| matches!(event, GuestEvent::Ended(_)));
        Ok(())
    }

    /// Passes on all that the host says, and then why it says no more.
    fn listen(&self, deadline: Instant, events: &Sender<GuestEvent>) -> Closed {
        let (mut reader, welcome) = match self.enter(deadline) {
            Ok(entered) => entered,
            Err(error) => return error.into(),
        };
        let mut event = GuestEvent::Welcomed(welcome);
        while events.send(event).is_ok() {
            event = match reader.read(self.timing.silence) {
                Ok(message) => GuestEvent::Heard(message),
                Err(ReadError::Junk) => return Closed::Garbled,
                Err(_) => break,
            };
        }
        Closed::HostGone
    }

    fn enter(&self, deadline: Instant) -> Result<(Reader, Admitted), JoinError> {
        let addresses = self.addresses()?;
        for _ in 0..ATTEMPTS {
            let socket = connect(&addresses, deadline).map_err(|error| self.unreachable(error))?;
            match self.handshake(socket, deadline) {
                Ok((mut reader, Reply::Welcome { player, game, rules, preset })) => {
                    // Any other name means something only in the host's config file.
                    let preset = preset.filter(|name| presets::BUILT_IN.contains(&name.as_str()));
                    let format = format(&game, &rules)?.called(preset);
                    let link = Link::beside(&mut reader, self.timing);
                    let link = link.map_err(|error| self.unreachable(error))?;
                    return Ok((reader, Admitted { link, player, format }));
                }
                Ok((_, Reply::Refused(refusal))) => return Err(refused(refusal)),
                Err(ReadError::Junk) => return Err(JoinError::NotARoom(self.place())),
                Err(ReadError::Silent) => return Err(self.no_answer()),
                Err(ReadError::Closed) => thread::sleep(BETWEEN_ATTEMPTS),
            }
        }
        Err(self.unreachable("it hung up"))
    }

    fn handshake(&self, mut socket: TcpStream, by: Instant) -> Result<(Reader, Reply), ReadError> {
        let handshake = Encoded::of(&Handshake { version: VERSION, secret: self.code.secret });
        let hello = Encoded::of(&Hello { player: self.player.clone() });
        socket
            .write_all(&[handshake.bytes(), hello.bytes()].concat())
            .or(Err(ReadError::Closed))?;
        let mut reader = Reader::new(Arc::new(socket), MAX_HOST_BYTES);
        let reply = reader.read_by(by)?;
        Ok((reader, reply))
    }

    fn addresses(&self) -> Result<Vec<SocketAddr>, JoinError> {
        let Some(address) = &self.address else { return Ok(vec![self.code.address]) };
        let found = address.trim().to_socket_addrs().map(Iterator::collect);
        found
            .map_err(|error| JoinError::Address { address: self.place(), cause: error.to_string() })
    }

    fn place(&self) -> String {
        self.address.as_deref().map_or_else(|| self.code.address.to_string(), printable)
    }

    fn unreachable(&self, cause: impl ToString) -> JoinError {
        JoinError::Unreachable { address: self.place(), cause: cause.to_string() }
    }

    fn no_answer(&self) -> JoinError {
        self.unreachable("nothing answered")
    }
}

/// Tries each address in turn, with an equal share of the time that is left.
fn connect(addresses: &[SocketAddr], deadline: Instant) -> io::Result<TcpStream> {
    let mut connected = Err(io::ErrorKind::AddrNotAvailable.into());
    for (address, left) in addresses.iter().zip((1..=addresses.len() as u32).rev()) {
        let share = deadline.saturating_duration_since(Instant::now()) / left;
        connected = connected.or_else(|_| TcpStream::connect_timeout(address, share));
    }
    connected
}

/// The host's rules, checked like any others.
fn format(game: &str, changes: &Changes) -> Result<RaceFormat, JoinError> {
    let unplayable = |error: &dyn ToString| JoinError::Rules(printable(&error.to_string()));
    let defaults = game.parse::<GameKind>().map_err(|error| unplayable(&error))?.defaults();
    let rules = defaults.with(changes).map_err(|error| unplayable(&error))?;
    RaceFormat::new(rules, Mode::Seeded).map_err(|error| unplayable(&error))
}

fn refused(refusal: JoinRefusal) -> JoinError {
    match refusal {
        JoinRefusal::WrongCode => JoinError::WrongCode,
        JoinRefusal::TooManyGuesses => JoinError::TooManyGuesses,
        JoinRefusal::Full => JoinError::Full,
        JoinRefusal::Version(theirs) if theirs < VERSION => JoinError::HostIsOlder,
        JoinRefusal::Version(_) => JoinError::HostIsNewer,
    }
}
