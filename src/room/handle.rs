//! What a front end holds of a room, as its host, as a guest, or as a player in the host's process.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::client_id::{ClientId, LocalPlayer};
use super::closed::Closed;
use super::guest::{Joining, join};
use super::host::{HostError, Hosting, host};
use super::message::ToHost;
use super::news::{Inbox, News, RoomStatus};
use super::outbox::Outbox;
use super::server::{Server, ServerCommand};
use super::web_door::WebDoor;
use super::web_host::WebHost;
use crate::class::ClassName;
use crate::engine::Seed;
use crate::games::race::{Feed, SeatId, SoloActivity};
use crate::games::{Player, Recording, Round};
use crate::session::{SAVE_PATIENCE, Work};

/// Closing takes a second at most, and then guests' rounds are saved. The rest is in case a thread
/// is stuck.
const LONGEST_CLOSING: Duration = SAVE_PATIENCE.saturating_add(Duration::from_secs(3));

pub type Web = Arc<dyn WebHost<Room>>;
/// Makes a [`Web`] for each room that is opened, which may be a class's.
pub type MakeWeb = Arc<dyn Fn(Option<ClassName>) -> Web + Send + Sync>;

/// The way to the host's server.
enum Uplink {
    Local(ClientId, Sender<ServerCommand>),
    Network(Arc<Outbox>),
}

struct Membership {
    uplink: Uplink,
    inbox: Arc<Inbox>,
    /// Only the host has it.
    web: Option<Arc<WebDoor<Room>>>,
    /// How much has been reported of the round with this seed.
    feed: Mutex<(Seed, Feed)>,
    /// What was last reported of a round played alone: its seed, its answers, and whether it was over.
    alone: Mutex<Option<(Seed, usize, bool)>>,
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

    fn send(&self, message: ToHost) {
        match &self.uplink {
            Uplink::Local(..) => self.command(|id| ServerCommand::Message(id, message)),
            Uplink::Network(outbox) => outbox.send(&message),
        }
    }

    fn leave(&self) {
        match &self.uplink {
            Uplink::Local(..) => self.send(ToHost::Leave),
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

/// Copies are the same player in the same room, which is left when the last is dropped.
#[derive(Clone)]
pub struct Room(Arc<Membership>);

impl Room {
    fn new(uplink: Uplink, inbox: Arc<Inbox>, web: Option<Arc<WebDoor<Room>>>) -> Self {
        Self(Arc::new(Membership {
            uplink,
            inbox,
            web,
            feed: Mutex::default(),
            alone: Mutex::default(),
        }))
    }

    /// Opens a room. `web` is left idle until [`Self::open_to_browsers`].
    pub fn host(hosting: Hosting, web: Option<Web>) -> Result<Self, HostError> {
        let inbox = Arc::<Inbox>::default();
        let web = web.map(|web| Arc::new(WebDoor::new(web, Arc::clone(&inbox))));
        let (own_inbox, own_web) = (Arc::clone(&inbox), web.clone());
        let move_browsers = move || {
            let is_open = own_inbox.status().host.is_some_and(|host| host.web.is_some());
            if is_open && let Some(web) = &own_web {
                web.change(|_| Ok(()));
            }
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
        for news in news {
            inbox.post(news);
        }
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

    /// Tells the room that a local player is cut off from their own screen, or is back.
    pub fn set_reachable(&self, is_reachable: bool) {
        self.0.command(|id| ServerCommand::Reachable(id, is_reachable));
    }

    pub fn is_host(&self) -> bool {
        matches!(self.0.uplink, Uplink::Local(ClientId::HOST, _))
    }

    /// Has the server make `change` on its own thread. It does nothing for anyone but the host.
    pub(super) fn change(&self, change: impl FnOnce(&mut Server) + Send + 'static) {
        self.host_command(ServerCommand::Change(Box::new(change)));
    }

    fn host_command(&self, command: ServerCommand) {
        if self.is_host() {
            self.0.command(|_| command);
        }
    }

    pub fn set_work(&self, work: Work) {
        self.change(|server| server.change_work(work));
    }

    pub fn rename(&self, seat: SeatId, name: Player) {
        self.change(move |server| server.rename(seat, name));
    }

    pub fn remove(&self, seat: SeatId) {
        self.change(move |server| server.remove(seat));
    }

    pub fn open_to_browsers(&self) {
        if let Some(web) = &self.0.web {
            let room = self.clone();
            web.change(move |web| web.open(&room));
        }
    }

    pub fn renew_link(&self) {
        if let Some(web) = &self.0.web {
            web.change(|web| web.renew());
        }
    }

    /// Waits until the link that was asked for is in the status, or the reason why there is none.
    pub fn await_link(&self) {
        if let Some(web) = &self.0.web {
            web.settle();
        }
    }

    pub(super) fn show_next_address(&self) {
        self.host_command(ServerCommand::NextAddress);
    }

    /// Closes the room, once those who finished the last race and were then cut off have come back
    /// for the standings.
    pub fn close_when_heard(&self) {
        self.host_command(ServerCommand::CloseWhenHeard);
    }

    /// Waits for the host's first answer, and gives the cause if that is no.
    pub fn answered(self) -> Result<Self, Closed> {
        let is_in = |status: &RoomStatus| status.work.is_some() || status.is_waiting;
        let status = self.0.inbox.wait_for(Duration::MAX, |it| is_in(it) || it.closed.is_some());
        match &status.closed {
            Some(why) if !is_in(&status) => Err(why.clone()),
            _ => Ok(self),
        }
    }

    /// `wake` is called, on another thread, whenever there is news or the status changes.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.inbox.wake_with(wake);
    }

    pub fn status(&self) -> RoomStatus {
        self.0.inbox.status()
    }

    /// Whether the start of a race, or of the work, is among the unread news.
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
            Uplink::Local(..) => {
                for played in moves {
                    self.0.send(ToHost::Move(seed, played));
                }
            }
        }
    }

    /// As [`Self::report`], for a round that the player plays alone. The host sees how it is going,
    /// and is sent a guest's once it is over.
    pub fn report_alone(&self, round: &Round) {
        let is_over = round.engine.is_over();
        let point = Some((round.origin.seed, round.summary().answers, is_over));
        let mut reported = self.0.alone.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut *reported, point) == point {
            return;
        }
        self.0.send(ToHost::Activity(SoloActivity::of(round)));
        if let Uplink::Network(outbox) = &self.0.uplink
            && is_over
            && round.was_played()
            && let Ok(recording) = serde_json::to_string(&Recording::of(round))
        {
            outbox.hand_in(recording);
        }
    }

    /// Whether the host lacks a round that this guest played alone.
    pub fn has_unsent_rounds(&self) -> bool {
        matches!(&self.0.uplink, Uplink::Network(outbox) if outbox.has_unsent_rounds())
    }

    /// Asks to start the test that is set. Its start comes as news.
    pub(super) fn sit_test(&self) {
        self.0.send(ToHost::SitTest);
    }

    #[cfg(test)]
    pub fn bring_pace(&self, pace: Option<crate::games::race::RacePace>) {
        self.0.send(ToHost::Pace(pace));
    }

    /// Leaves, which for the host closes the room.
    pub fn leave(&self) {
        self.0.leave();
    }

    /// Leaves, and waits until all has been sent, and the host has saved its guests' rounds.
    pub fn close(&self) {
        self.leave();
        self.0.inbox.wait_for(LONGEST_CLOSING, |status| status.closed.is_some());
        if let Some(web) = &self.0.web {
            web.close();
        }
    }
}
