//! A front end's place in a room, as host or guest: its commands, its news, and what goes to the
//! history.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

use super::code::Code;
use super::guest::{Joining, join};
use super::host::{Host, HostError, Hosting, host};
use super::limits::Timing;
use super::news::{Closed, News};
use super::outbox::Outbox;
use crate::games::{AnyRules, Player, Round};
use crate::session::{Archive, Profile};

#[derive(Default)]
struct Inbox {
    unread: Mutex<VecDeque<News>>,
    arrived: Condvar,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl Inbox {
    fn unread(&self) -> MutexGuard<'_, VecDeque<News>> {
        self.unread.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn sender(self: &Arc<Self>) -> impl Fn(News) + Send + use<> {
        let inbox = Arc::clone(self);
        move |news| {
            let mut unread = inbox.unread();
            // Only the latest of these matter, so a reader who is busy costs no memory.
            match news {
                News::Lanes(_) => unread.retain(|old| !matches!(old, News::Lanes(_))),
                News::Lobby(_) => unread.retain(|old| !matches!(old, News::Lobby(_))),
                _ => {}
            }
            unread.push_back(news);
            drop(unread);
            inbox.arrived.notify_all();
            inbox.wake.get().inspect(|wake| wake());
        }
    }

    fn once(&self, is_there: impl Fn(&VecDeque<News>) -> bool) -> MutexGuard<'_, VecDeque<News>> {
        let unread = self.arrived.wait_while(self.unread(), |unread| !is_there(unread));
        unread.unwrap_or_else(PoisonError::into_inner)
    }
}

/// Copies are the same place. It is left when the last is dropped.
#[derive(Clone)]
pub struct Room {
    /// A guest has none.
    pub host: Option<Host>,
    outbox: Arc<Mutex<Outbox>>,
    inbox: Arc<Inbox>,
}

impl Room {
    /// Opens a room.
    pub fn host(hosting: Hosting) -> Result<Self, HostError> {
        let inbox = Arc::<Inbox>::default();
        let (outbox, host) = host(hosting, inbox.sender())?;
        Ok(Self { host: Some(host), outbox: Mutex::new(outbox).into(), inbox })
    }

    /// Starts to join a room.
    pub fn join(code: Code, address: Option<String>, player: Player) -> Self {
        let inbox = Arc::<Inbox>::default();
        let outbox =
            join(Joining { code, address, player, timing: Timing::default() }, inbox.sender());
        Self { host: None, outbox: Mutex::new(outbox).into(), inbox }
    }

    /// Waits until the player is in, or says why not.
    pub fn entered(self) -> Result<Self, Closed> {
        if let Some(News::Closed(why)) = self.inbox.once(|unread| !unread.is_empty()).front() {
            return Err(why.clone());
        }
        Ok(self)
    }

    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.inbox.wake.get_or_init(|| Box::new(wake));
    }

    /// The oldest unread news. `Closed` stays unread, so it comes for ever after.
    pub fn news(&self) -> Option<News> {
        let mut unread = self.inbox.unread();
        match unread.front()? {
            closed @ News::Closed(_) => Some(closed.clone()),
            _ => unread.pop_front(),
        }
    }

    pub fn has_podium(&self) -> bool {
        self.inbox.unread().iter().any(|news| matches!(news, News::Podium(_)))
    }

    fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// As [`Outbox::report`].
    pub fn report(&self, round: &Round) {
        self.outbox().report(round);
    }

    /// Tells the host the player's recent pace under `rules`. It reads the history.
    pub fn bring_pace(&self, profile: &Profile, rules: &AnyRules) {
        let pace = profile.pace(rules);
        self.outbox().bring(pace);
    }

    pub fn leave(&self) {
        self.outbox().leave();
    }

    /// Leaves, waits until all has been sent, and keeps the rounds of guests who were still racing.
    pub fn close(&self, archive: &Archive) {
        self.leave();
        drop(self.inbox.once(|unread| matches!(unread.back(), Some(News::Closed(_)))));
        while let Some(news) = self.news().filter(|news| !matches!(news, News::Closed(_))) {
            if let News::Keep { player, round } = news {
                archive.keep_visitor(&player, &round);
            }
        }
    }
}
