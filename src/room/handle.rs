//! What a front end holds of a room, as its host, as a guest, or as a player in the host's process.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::closed::Closed;
use super::command::{ClientId, Control, LocalPlayer, ServerCommand};
use super::guest::{Joining, join};
use super::host::{HostError, Hosting, host};
use super::message::ToHost;
use super::news::{GuestRound, Inbox, News, RoomStatus};
use super::outbox::Outbox;
use super::web_host::WebHost;
use crate::engine::Seed;
use crate::games::Round;
use crate::games::race::{Feed, RacePace};

/// Closing takes a second at most. This is in case a thread is stuck.
const LONGEST_CLOSING: Duration = Duration::from_secs(3);

pub type Web = Arc<dyn WebHost<Room>>;
/// Makes a [`Web`] for each room that is opened.
pub type MakeWeb = Arc<dyn Fn() -> Web + Send + Sync>;

/// The way to the host's server.
enum Uplink {
    Local(ClientId, Sender<ServerCommand>),
    Network(Arc<Outbox>),
}

struct Membership {
    uplink: Uplink,
    inbox: Arc<Inbox>,
    /// Only the host has it.
    web: Option<Web>,
    /// How much has been reported of the round with this seed.
    feed: Mutex<(Seed, Feed)>,
}

impl Membership {
    /// Only a player in the host's process can give commands.
    fn command(&self, command: impl FnOnce(ClientId) -> ServerCommand) {
        if let Uplink::Local(id, server) = &self.uplink
            && server.send(command(*id)).is_err()
        {
            self.inbox.post(News::Closed(Closed::ByHost));
        }
    }

    fn leave(&self) {
        match &self.uplink {
            Uplink::Local(..) => self.command(|id| ServerCommand::Message(id, ToHost::Leave)),
            Uplink::Network(outbox) if outbox.leave() => {}
            // With no connection there is no answer to wait for.
            Uplink::Network(_) => self.inbox.post(News::Closed(Closed::Left)),
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Has browsers listened for beside the address on show, and tells the host where, or why not.
fn show_web_link(web: &Web, inbox: &Inbox, opened: Result<(), String>) {
    let Some(address) = inbox.status().host.map(|host| host.code.address) else { return };
    let link = opened.and_then(|()| web.listen_beside(address));
    inbox.update_host(|host| match link {
        Ok(link) => host.web = Some(link),
        Err(why) => host.warning = Some(format!("Browsers can't join: {why}.")),
    });
}

/// Copies are the same player in the same room, which is left when the last is dropped.
#[derive(Clone)]
pub struct Room(Arc<Membership>);

impl Room {
    fn new(uplink: Uplink, inbox: Arc<Inbox>, web: Option<Web>) -> Self {
        Self(Arc::new(Membership { uplink, inbox, web, feed: Mutex::default() }))
    }

    /// Opens a room. `web` is left idle until [`Control::OpenToBrowsers`].
    pub fn host(hosting: Hosting, web: Option<Web>) -> Result<Self, HostError> {
        let inbox = Arc::<Inbox>::default();
        let (own_inbox, own_web) = (Arc::clone(&inbox), web.clone());
        let move_browsers = move || {
            let is_open = own_inbox.status().host.is_some_and(|host| host.web.is_some());
            own_web
                .iter()
                .filter(|_| is_open)
                .for_each(|web| show_web_link(web, &own_inbox, Ok(())));
        };
        let server = host(hosting, Arc::clone(&inbox), move_browsers)?;
        Ok(Self::new(Uplink::Local(ClientId::HOST, server), inbox, web))
    }

    /// A room that says just this, and whose server hears nothing.
    #[cfg(test)]
    pub fn scripted(status: RoomStatus, news: Vec<News>) -> Self {
        let (inbox, (server, commands)) = (Arc::<Inbox>::default(), std::sync::mpsc::channel());
        // With nobody to receive them, commands would find the room closed.
        std::mem::forget(commands);
        let id = if status.host.is_some() { ClientId::HOST } else { ClientId::next() };
        inbox.update(|own| *own = status);
        news.into_iter().for_each(|news| inbox.post(news));
        Self::new(Uplink::Local(id, server), inbox, None)
    }

    /// Starts to join a room over the network.
    pub fn join(joining: Joining) -> Self {
        let (inbox, outbox) = (Arc::<Inbox>::default(), Arc::<Outbox>::default());
        join(joining, Arc::clone(&inbox), Arc::clone(&outbox));
        Self::new(Uplink::Network(outbox), inbox, None)
    }

    /// The host's alone: starts to bring in a player from this process. They are under the host's
    /// controls like any guest, but save their own rounds.
    pub fn join_locally(&self, player: LocalPlayer) -> Option<Self> {
        let Uplink::Local(ClientId::HOST, server) = &self.0.uplink else { return None };
        let room = Self::new(Uplink::Local(ClientId::next(), server.clone()), Arc::default(), None);
        room.0.command(|id| ServerCommand::LocalArrived(id, player, Arc::clone(&room.0.inbox)));
        Some(room)
    }

    /// Tells the host what a local player is doing between races.
    pub fn set_activity(&self, activity: Option<String>) {
        self.0.command(|id| ServerCommand::Activity(id, activity));
    }

    /// Tells the room that a local player is cut off from their own screen, or is back.
    pub fn set_reachable(&self, is_reachable: bool) {
        self.0.command(|id| ServerCommand::Reachable(id, is_reachable));
    }

    pub fn is_host(&self) -> bool {
        matches!(self.0.uplink, Uplink::Local(ClientId::HOST, _))
    }

    /// It does nothing for anyone but the host.
    pub fn control(&self, control: Control) {
        match (control, &self.0.web) {
            (Control::OpenToBrowsers, Some(web)) => {
                show_web_link(web, &self.0.inbox, web.open(self))
            }
            (control, _) if self.is_host() => self.0.command(|_| ServerCommand::Control(control)),
            _ => {}
        }
    }

    /// Waits for the host's first answer, and gives the cause if that is no.
    pub fn answered(self) -> Result<Self, Closed> {
        let is_in = |status: &RoomStatus| status.format.is_some() || status.is_waiting;
        let status = self.0.inbox.wait_for(Duration::MAX, |it| is_in(it) || it.closed.is_some());
        status.closed.clone().filter(|_| !is_in(&status)).map_or(Ok(self), Err)
    }

    /// `wake` is called, on another thread, whenever there is news or the status changes.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.inbox.wake_with(wake);
    }

    pub fn status(&self) -> RoomStatus {
        self.0.inbox.status()
    }

    /// Whether a race's start is among the unread news.
    pub fn has_a_start(&self) -> bool {
        self.0.inbox.has_a_start()
    }

    /// The oldest unread news.
    pub fn news(&self) -> Option<News> {
        self.0.inbox.take_news()
    }

    /// Sends whatever is new in the round that the race's start gave. Call it after every update
    /// of the engine; calls that have nothing to send cost next to nothing.
    pub fn report(&self, round: &Round) {
        let mut feed = self.0.feed.lock().unwrap_or_else(PoisonError::into_inner);
        let seed = round.origin.seed;
        if feed.0 != seed {
            *feed = (seed, Feed::default());
        }
        let moves = feed.1.moves(round);
        match &self.0.uplink {
            Uplink::Network(outbox) => outbox.play(seed, moves, round.engine.is_over()),
            Uplink::Local(..) => moves.into_iter().for_each(|played| {
                self.0.command(|id| ServerCommand::Message(id, ToHost::Move(seed, played)));
            }),
        }
    }

    /// Gives the player's best under the room's rules, for a handicap.
    pub fn bring_pace(&self, pace: Option<RacePace>) {
        match &self.0.uplink {
            Uplink::Network(outbox) => outbox.bring(pace),
            Uplink::Local(..) => {
                self.0.command(|id| ServerCommand::Message(id, ToHost::Pace(pace)))
            }
        }
    }

    /// Leaves, which for the host closes the room.
    pub fn leave(&self) {
        self.0.leave();
    }

    /// Leaves, and waits until all has been sent. Gives the guests' rounds that are still to be
    /// kept, among them those that were in play.
    pub fn close(&self) -> Vec<GuestRound> {
        self.leave();
        self.0.inbox.wait_for(LONGEST_CLOSING, |status| status.closed.is_some());
        self.0.web.iter().for_each(|web| web.close());
        let round = |news| if let News::Keep(round) = news { Some(round) } else { None };
        std::iter::from_fn(|| self.news()).filter_map(round).collect()
    }
}
