//! What a room tells its front end: how things stand, and what has happened in its races.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::closed::Closed;
use super::code::Code;
use super::message::Lobby;
use super::web_host::WebLink;
use crate::games::race::{MissedQuestion, RaceFormat, Resume, RoomMember, SeatId, Standings};
use crate::games::{Player, Round};
use crate::session::Archive;

/// How things stand in a room, for one player.
#[derive(Clone, Debug, Default)]
pub struct RoomStatus {
    /// `None` until the player is in.
    pub format: Option<RaceFormat>,
    /// A host who only watches has none.
    pub seat: Option<SeatId>,
    pub lobby: Lobby,
    /// Whether the host has yet to admit the player.
    pub is_waiting: bool,
    pub is_reconnecting: bool,
    /// Whether the player has had the podium of their last race, with their own result on it.
    pub has_standings: bool,
    pub closed: Option<Closed>,
    /// Only the host has it.
    pub host: Option<HostStatus>,
}

impl RoomStatus {
    /// The player, under the name that they go by here.
    pub fn me(&self) -> Option<&RoomMember> {
        self.lobby.member(self.seat?)
    }

    /// Whether a race is running that the player came too late for.
    pub fn is_left_out(&self) -> bool {
        self.lobby.racers.as_ref().zip(self.seat).is_some_and(|(all, own)| !all.contains(&own))
    }

    /// Why the player lost the room, unless they left it, or it closed in good order after a race.
    pub fn loss(&self) -> Option<&Closed> {
        self.closed.as_ref().filter(|why| match why {
            Closed::Left => false,
            Closed::ByHost => !self.has_standings,
            _ => true,
        })
    }
}

#[derive(Clone, Debug)]
pub struct HostStatus {
    pub code: Code,
    /// This machine's other addresses, which the host can switch to.
    pub other_addresses: Vec<IpAddr>,
    /// Where browsers join, once they may.
    pub web: Option<WebLink>,
    /// The latest thing to go wrong that only the host can put right.
    pub warning: Option<String>,
    /// From the latest race that has a podium.
    pub most_missed: Vec<MissedQuestion>,
}

#[derive(Clone, Debug)]
pub enum News {
    /// It never comes while the player's last round is still in play.
    Start(RaceStart),
    /// After the podium, these amend it.
    Lanes(Standings),
    /// The room has stopped waiting. A player whose round is not over plays on, and it still counts.
    Podium(Standings),
    /// For the host alone.
    Keep(GuestRound),
    /// The last news. A round in play can still be finished.
    Closed(Closed),
}

#[derive(Clone, Debug)]
pub struct RaceStart {
    pub round: Round,
    /// When the count-in ends, and the caller's clock for the round starts.
    pub go: Instant,
    /// False for a host who watches, and for a guest whose round is already over.
    pub plays: bool,
    /// How far `round` has come, if a program that has since died began it.
    pub resume: Option<Resume>,
}

/// A guest's round, for the host's history.
#[derive(Clone, Debug)]
pub struct GuestRound {
    /// The name that they go by in the room.
    pub player: Player,
    /// The name that they joined with.
    pub own_name: Player,
    pub round: Round,
}

impl GuestRound {
    /// It waits on the history.
    pub fn save(&self, archive: &Archive) {
        archive.save_guest_round(&self.player, &self.own_name, &self.round);
    }
}

#[derive(Default)]
struct Unread {
    status: RoomStatus,
    news: VecDeque<News>,
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// Where the room's threads leave things for a front end.
#[derive(Default)]
pub struct Inbox {
    unread: Mutex<Unread>,
    changed: Condvar,
}

impl Inbox {
    fn unread(&self) -> MutexGuard<'_, Unread> {
        self.unread.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Unread)) {
        let mut unread = self.unread();
        if unread.status.closed.is_some() {
            return;
        }
        change(&mut unread);
        let wake = unread.wake.clone();
        drop(unread);
        self.changed.notify_all();
        wake.inspect(|wake| wake());
    }

    pub fn update(&self, update: impl FnOnce(&mut RoomStatus)) {
        self.change(|unread| update(&mut unread.status));
    }

    pub fn update_host(&self, update: impl FnOnce(&mut HostStatus)) {
        self.update(|status| status.host.as_mut().map_or((), update));
    }

    pub fn post(&self, news: News) {
        self.change(|unread| {
            match (&news, unread.news.back()) {
                // Only the latest lanes matter, so a reader who is busy costs no memory.
                (News::Lanes(_), Some(News::Lanes(_))) => drop(unread.news.pop_back()),
                (News::Closed(why), _) => unread.status.closed = Some(why.clone()),
                _ => {}
            }
            unread.news.push_back(news);
        });
    }

    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.unread().wake = Some(Arc::new(wake));
    }

    pub fn status(&self) -> RoomStatus {
        self.unread().status.clone()
    }

    pub fn has_a_start(&self) -> bool {
        self.unread().news.iter().any(|news| matches!(news, News::Start(_)))
    }

    pub fn take_news(&self) -> Option<News> {
        self.unread().news.pop_front()
    }

    /// The status once it is as `wanted`, or when `time` is up.
    pub fn wait_for(&self, time: Duration, wanted: impl Fn(&RoomStatus) -> bool) -> RoomStatus {
        let waited = self.changed.wait_timeout_while(self.unread(), time, |it| !wanted(&it.status));
        waited.unwrap_or_else(PoisonError::into_inner).0.status.clone()
    }
}
