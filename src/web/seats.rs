//! Who is playing from a browser: seating a newcomer, and finding the seat that a token is for.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::browser::{Browser, BrowserEvent};
use super::message::{Window, sentence};
use crate::games::Player;
use crate::room::{Closed, LocalPlayer, Room, SeatToken};
use crate::session::BrowserProfiles;

/// Past this many, a connection's messages wait in its own socket.
const QUEUED_EVENTS: usize = 64;

struct BrowserSeat {
    events: SyncSender<BrowserEvent>,
    room: Room,
    /// The name that they joined with.
    name: Player,
    is_away: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

pub struct BrowserSeats {
    pub profiles: BrowserProfiles,
    /// The host's own hold on the room, and each seat by its token. `None` once the room has closed.
    open: Mutex<Option<(Room, HashMap<String, BrowserSeat>)>>,
}

impl BrowserSeats {
    pub fn new(profiles: BrowserProfiles, room: Room) -> Self {
        Self { profiles, open: Some((room, HashMap::new())).into() }
    }

    fn open(&self) -> MutexGuard<'_, Option<(Room, HashMap<String, BrowserSeat>)>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(
        &self,
        token: &str,
        is_wanted: impl Fn(&BrowserSeat) -> bool,
    ) -> Option<SyncSender<BrowserEvent>> {
        let open = self.open();
        let seat = open.as_ref()?.1.get(token).filter(|seat| !seat.thread.is_finished())?;
        (seat.room.status().closed.is_none() && is_wanted(seat)).then(|| seat.events.clone())
    }

    /// The way to the player whom `token` was given to.
    pub fn resume(&self, token: &str) -> Option<SyncSender<BrowserEvent>> {
        self.find(token, |_| true)
    }

    /// Seats the player who typed `name`, or says why not. A device that had that name and was cut
    /// off gets its seat back with its `token`, even in a new tab.
    pub fn join(
        &self,
        name: &str,
        token: Option<&str>,
        window: Window,
    ) -> Result<SyncSender<BrowserEvent>, String> {
        let name: Player = name.parse().map_err(sentence)?;
        if name.is_guest() {
            return Err("The others need to know who you are.".into());
        }
        let (player, needs_admitting) = self.profiles.identify(name);
        let is_theirs = |seat: &BrowserSeat| {
            let is_called_so =
                *seat.room.status().me().map_or(&seat.name, |me| &me.player) == player;
            is_called_so && seat.is_away.load(Ordering::Relaxed)
        };
        if let Some(events) = token.and_then(|token| self.find(token, is_theirs)) {
            return Ok(events);
        }
        let mut open = self.open();
        let (host, seats) = open.as_mut().ok_or_else(|| sentence(Closed::ByHost))?;
        let room = host.join_locally(LocalPlayer { player: player.clone(), needs_admitting });
        let room = room.ok_or(Closed::ByHost).and_then(Room::answered).map_err(sentence)?;
        let token = SeatToken::random().map_err(sentence)?.to_string();
        let browser = Browser::new(
            self.profiles.clone(),
            room.clone(),
            player.clone(),
            token.clone(),
            window,
        );
        let is_away = Arc::clone(&browser.is_away);
        let (events, queue) = mpsc::sync_channel(QUEUED_EVENTS);
        let for_waking = events.clone();
        let thread = thread::Builder::new().spawn(move || browser.run(&queue, for_waking));
        seats.retain(|_, seat| !seat.thread.is_finished());
        seats.insert(
            token,
            BrowserSeat {
                events: events.clone(),
                room,
                name: player,
                is_away,
                thread: thread.map_err(sentence)?,
            },
        );
        Ok(events)
    }

    /// Waits until every player's round is saved. The room must have been told to close.
    pub fn close(&self) {
        let seats = self.open().take().into_iter().flat_map(|(_, seats)| seats.into_values());
        seats.for_each(|seat| _ = seat.thread.join());
    }
}
