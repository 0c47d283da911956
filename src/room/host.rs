//! Opening a room, and what only its host can do.

use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use rand::TryRng;
use rand::rngs::SysRng;

use super::address::{ListenError, listen};
use super::admission::{Id, Listener, Traffic};
use super::code::{Code, Secret};
use super::limits::Timing;
use super::message::Lobby;
use super::news::News;
use super::outbox::{Outbox, Own};
use super::server::{OWN, Server};
use crate::config::Config;
use crate::engine::{Millis, Seed};
use crate::games::Player;
use crate::games::race::{MAX_PLAYERS, RaceFormat};
use crate::session::{Plan, SessionError};

#[derive(Clone, Debug)]
pub struct Hosting {
    pub format: RaceFormat,
    /// For the first race. Each rematch draws its own.
    pub seed: Seed,
    /// `None` to watch.
    pub player: Option<Player>,
    /// `None` for this machine's private address.
    pub listen: Option<SocketAddr>,
    /// The first race starts by itself with this many players, among them a host who plays.
    pub starts_at: Option<usize>,
    pub handicap: bool,
    pub timing: Timing,
}

impl Hosting {
    /// A room for rounds of `plan`, as the config file would have it.
    pub fn new(config: &Config, plan: &Plan, player: Option<Player>) -> Result<Self, SessionError> {
        let (format, seed) = plan.race_format()?;
        let count_in = Millis::from_seconds(config.ui.count_in).into();
        let (listen, timing) = (config.network.listen, Timing { count_in, ..Timing::default() });
        Ok(Self { format, seed, player, listen, starts_at: None, handicap: false, timing })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("a race has 1 to {MAX_PLAYERS} players")]
    Players,
    #[error("the system gave no random numbers to make a code from")]
    Entropy,
    #[error(transparent)]
    Listen(#[from] ListenError),
}

impl HostError {
    /// Whether the fault is in what was asked for.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Players | Self::Listen(ListenError::Unspecified(_)))
    }
}

enum ServerEvent {
    Own(Own),
    Traffic(Id, Traffic),
    Start,
    EndRace,
    Remove(Player),
    Handicap(bool),
}

/// The host's controls. A command that can do nothing just now is ignored.
#[derive(Clone, Debug)]
pub struct Host {
    code: Code,
    events: Sender<ServerEvent>,
}

impl Host {
    /// It holds the one address that the room listens on.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Starts a race, or a rematch, with everyone who is in.
    pub fn start(&self) {
        self.post(ServerEvent::Start);
    }

    /// Goes to the podium without waiting for those still racing.
    pub fn end_race(&self) {
        self.post(ServerEvent::EndRace);
    }

    pub fn remove(&self, player: Player) {
        self.post(ServerEvent::Remove(player));
    }

    /// For the next race.
    pub fn set_handicap(&self, on: bool) {
        self.post(ServerEvent::Handicap(on));
    }

    fn post(&self, event: ServerEvent) {
        self.events.send(event).ok();
    }
}

/// Opens a room, which stays open until its [`Outbox`] is left.
pub fn host(
    hosting: Hosting,
    tell: impl Fn(News) + Send + 'static,
) -> Result<(Outbox, Host), HostError> {
    let Hosting { format, seed, player, listen: wanted, starts_at, handicap, timing } = hosting;
    if starts_at.is_some_and(|count| !(1..=MAX_PLAYERS).contains(&count)) {
        return Err(HostError::Players);
    }
    let secret = Secret::new(SysRng.try_next_u64().or(Err(HostError::Entropy))?);
    let (listener, address) = listen(wanted)?;
    let (post, events) = mpsc::channel();
    let controls = Host { code: Code { address, secret }, events: post };
    let (visits, own) = (controls.clone(), controls.clone());
    let pass_on = move |id, visit| visits.post(ServerEvent::Traffic(id, visit));
    let listener = Listener::open(listener, controls.code, timing, pass_on);
    thread::spawn(move || {
        let lobby = Lobby { handicap, starts_at, ..Lobby::default() };
        let mut server = Server::new(format, seed, player, lobby, timing, Box::new(tell));
        serve(&mut server, &events);
        listener.shut();
        server.close(|guests| see_off(guests, &events, Instant::now() + timing.closing));
    });
    Ok((Outbox::new(move |done| own.post(ServerEvent::Own(done))), controls))
}

/// Runs the room until the host leaves. Between races it sleeps until something happens.
fn serve(server: &mut Server, events: &Receiver<ServerEvent>) {
    loop {
        let event = match server.catch_up() {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        match event {
            Ok(ServerEvent::Traffic(id, Traffic::Came(player, link))) => {
                server.admit(id, player, link)
            }
            Ok(ServerEvent::Traffic(id, Traffic::Said(message))) => server.hear(id, message),
            Ok(ServerEvent::Traffic(id, Traffic::Went)) => server.lose(id),
            Ok(ServerEvent::Own(Own::Say(message))) => server.hear(OWN, message),
            Ok(ServerEvent::Start) => server.start(),
            Ok(ServerEvent::EndRace) => server.end_race(),
            Ok(ServerEvent::Remove(player)) => server.remove(&player),
            Ok(ServerEvent::Handicap(on)) => server.set_handicap(on),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(ServerEvent::Own(Own::Leave)) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Waits for `guests` to hang up, which shows that they have had their last lines.
fn see_off(mut guests: Vec<Id>, events: &Receiver<ServerEvent>, deadline: Instant) {
    while !guests.is_empty()
        && let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok(event) = events.recv_timeout(left)
    {
        if let ServerEvent::Traffic(id, Traffic::Went) = event {
            guests.retain(|&guest| guest != id);
        }
    }
}
