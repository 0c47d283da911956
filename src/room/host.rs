//! Opening a room.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use rand::TryRng;
use rand::rngs::SysRng;

use super::address::{ListenError, listen_near, listen_on, own_addresses};
use super::closed::Closed;
use super::code::{Code, DEFAULT_PORT, Secret};
use super::guest_link::serve_guest;
use super::limits::{MAX_STRANGERS, Timing};
use super::listener::Listener;
use super::message::RoomOptions;
use super::news::{HostStatus, Inbox, News};
use super::server::{Server, ServerCommand};
use crate::class::ClassName;
use crate::config::Config;
use crate::engine::Millis;
use crate::games::Player;
use crate::games::race::MAX_PLAYERS;
use crate::session::{Archive, RoomHistory, Work};

#[derive(Clone)]
pub struct Hosting {
    pub work: Work,
    /// Whose room it is, if it is a class's.
    pub class: Option<ClassName>,
    /// `None` to watch.
    pub player: Option<Player>,
    /// Where guests' rounds are kept.
    pub archive: Archive,
    /// `None` for the likeliest of this machine's addresses, with its others to switch to.
    pub listen: Option<SocketAddr>,
    pub options: RoomOptions,
    pub timing: Timing,
}

impl Hosting {
    /// A room for `work`, as the config file would have it.
    pub fn new(config: &Config, archive: Archive, work: Work, player: Option<Player>) -> Self {
        let count_in = Millis::from_seconds(config.ui.count_in).into();
        let (listen, timing) = (config.network.listen, Timing { count_in, ..Timing::default() });
        Self { work, class: None, player, archive, listen, options: RoomOptions::default(), timing }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("a race has 1 to {MAX_PLAYERS} players")]
    Players,
    #[error("--players starts a race, and this is played alone; Enter starts everyone")]
    NoRace,
    #[error("can't start the room: {0}")]
    Thread(#[from] std::io::Error),
    #[error("the system gave no random numbers to make a code from")]
    Entropy,
    #[error(transparent)]
    Listen(#[from] ListenError),
}

impl HostError {
    /// Whether the fault is in what was asked for.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Players | Self::NoRace | Self::Listen(ListenError::NoCodeFor(..)))
    }
}

/// Opens a room, which runs on its own thread until the host leaves.
pub fn host(
    hosting: Hosting,
    inbox: Arc<Inbox>,
    on_new_address: impl Fn() + Send + 'static,
) -> Result<Sender<ServerCommand>, HostError> {
    let Hosting { work, class, player, archive, listen, options, timing } = hosting;
    if options.starts_at.is_some_and(|count| !(1..=MAX_PLAYERS).contains(&count)) {
        return Err(HostError::Players);
    }
    if options.starts_at.is_some() && work.race_format().is_none() {
        return Err(HostError::NoRace);
    }
    let history = RoomHistory::start(&archive)?;
    // If the list can't be read, guests still wait to be admitted.
    let pupils =
        class.as_ref().map(|class| archive.roster().narrowed(Some(class)).unwrap_or_default());
    let secret = Secret::new(SysRng.try_next_u64().or(Err(HostError::Entropy))?);
    let addresses = if listen.is_some() { Vec::new() } else { own_addresses() };
    let (socket, address) = match listen {
        Some(address) => listen_on(address)?,
        None => listen_near(*addresses.first().ok_or(ListenError::NoNetwork)?, DEFAULT_PORT)?,
    };
    let (sender, commands) = mpsc::channel();
    let for_guests = sender.clone();
    let mut listener = Listener::new(MAX_STRANGERS, move |incoming| {
        serve_guest(incoming, secret, timing, &for_guests)
    });
    listener.accept_from(socket, address);
    let (code, other_addresses) = (Code { address, secret }, all_but(addresses, address.ip()));
    let host = HostStatus {
        code,
        class,
        other_addresses,
        web: None,
        warning: None,
        most_missed: Vec::new(),
        activities: Default::default(),
    };
    inbox.update(|status| status.host = Some(host));
    let mut server =
        Server::new(work, options, timing, history, sender.clone(), Arc::clone(&inbox));
    server.class = pupils;
    server.admit_host(player);
    thread::spawn(move || {
        server.run(commands, || {
            if listen.is_none() {
                show_next_address(&mut listener, &inbox, own_addresses());
                on_new_address();
            }
        });
        listener.shut();
        inbox.post(News::Closed(Closed::Left));
    });
    Ok(sender)
}

/// Listens on the one of `addresses` after the one on show, and shows its code.
pub fn show_next_address(listener: &mut Listener, inbox: &Inbox, addresses: Vec<IpAddr>) {
    let Some(shown) = inbox.status().host.map(|host| host.code.address.ip()) else { return };
    let after_shown = addresses.iter().skip_while(|&&ip| ip != shown).nth(1);
    let Some(&ip) = after_shown.or(addresses.first()) else { return };
    let listening = listener.listen_near(ip, DEFAULT_PORT);
    inbox.update_host(|host| match listening {
        Ok(address) => {
            (host.code.address, host.other_addresses) = (address, all_but(addresses, ip))
        }
        Err(why) => host.warning = Some(format!("No change: {why}.")),
    });
}

fn all_but(mut addresses: Vec<IpAddr>, shown: IpAddr) -> Vec<IpAddr> {
    addresses.retain(|&ip| ip != shown);
    addresses
}
