//! What a room tells its front end: how things stand, and what has happened in its races.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::closed::Closed;
use super::code::Code;
use super::message::{Lobby, WorkKind};
use super::web_host::WebLink;
use crate::class::ClassName;
use crate::games::Round;
use crate::games::race::{MissedQuestion, RoomMember, SeatId, SoloActivity, Standings};
use crate::session::Work;

/// How things stand in a room, for one player.
#[derive(Clone, Debug, Default)]
pub struct RoomStatus {
    /// `None` until the player is in.
    pub work: Option<Arc<Work>>,
    /// A host who only watches has none.
    pub seat: Option<SeatId>,
    pub lobby: Arc<Lobby>,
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
        let can_join = self.lobby.kind == WorkKind::Test && self.lobby.options.is_lesson;
        let racers = self.lobby.racers.as_ref().zip(self.seat);
        !can_join && racers.is_some_and(|(all, own)| !all.contains(&own))
    }

    /// Why the player lost the room, unless they left it, or it closed in good order after a race
    /// or a lesson.
    pub fn loss(&self) -> Option<&Closed> {
        self.closed.as_ref().filter(|why| match why {
            Closed::Left => false,
            Closed::ByHost => {
                let needs_no_race =
                    self.lobby.options.is_lesson || self.lobby.kind == WorkKind::Alone;
                !(self.host.is_some()
                    || self.has_standings
                    || (needs_no_race && !self.lobby.is_racing()))
            }
            _ => true,
        })
    }
}

#[derive(Clone, Debug)]
pub struct HostStatus {
    pub code: Code,
    pub class: Option<ClassName>,
    /// This machine's other addresses, which the host can switch to.
    pub other_addresses: Vec<IpAddr>,
    /// Where browsers join, once they may.
    pub web: Option<WebLink>,
    /// The latest thing to go wrong that only the host can put right.
    pub warning: Option<String>,
    /// From the latest race that has a podium.
    pub most_missed: Vec<MissedQuestion>,
    /// What each player last played alone, since the work was set or started.
    pub activities: BTreeMap<SeatId, SoloActivity>,
}

#[derive(Clone, Debug)]
pub enum News {
    /// It never comes while the player's last round is still in play.
    Start(RaceStart),
    /// After the podium, these amend it.
    Lanes(Standings),
    /// The room has stopped waiting. A player whose round is not over plays on, and it still counts.
    Podium(Standings),
    /// The host has started work that is played alone.
    Begin,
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
    pub is_test: bool,
    /// Whether `round` was begun by a program that has since died.
    pub is_resumed: bool,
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
        if let Some(wake) = wake {
            wake();
        }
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
        self.unread().news.iter().any(|news| matches!(news, News::Start(_) | News::Begin))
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
