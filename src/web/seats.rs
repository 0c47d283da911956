//! Who is playing from a browser: seating a newcomer, and finding the seat that a token is for.

use std::collections::HashMap;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::browser::{Browser, BrowserEvent};
use super::device::Device;
use super::message::{SeatEnding, Window, sentence};
use crate::games::Player;
use crate::room::{Admission, Closed, LocalPlayer, Room, RoomStatus, SeatToken};
use crate::session::BrowserProfiles;

/// Past this many, a connection's messages wait in its own socket.
const QUEUED_EVENTS: usize = 64;

pub struct Newcomer {
    pub player: Player,
    /// The token that their device was last admitted with.
    pub device: Option<String>,
    /// The PIN that they gave.
    pub pin: String,
    pub admission: Admission,
    pub window: Window,
}

struct BrowserSeat {
    events: SyncSender<BrowserEvent>,
    room: Room,
    thread: JoinHandle<()>,
}

impl BrowserSeat {
    fn ending(&self) -> Option<SeatEnding> {
        self.room.status().closed.as_ref().map(SeatEnding::from)
    }
}

struct OpenRoom {
    /// The host's own hold on the room.
    host: Room,
    pin: String,
    /// By token. One that the host has ended stays, to tell a page that slept through that.
    seats: HashMap<String, BrowserSeat>,
}

pub struct BrowserSeats {
    pub profiles: BrowserProfiles,
    /// `None` once the room has closed.
    open: Mutex<Option<OpenRoom>>,
}

impl BrowserSeats {
    pub fn new(profiles: BrowserProfiles, host: Room, pin: String) -> Self {
        Self { profiles, open: Some(OpenRoom { host, pin, seats: HashMap::new() }).into() }
    }

    fn open(&self) -> MutexGuard<'_, Option<OpenRoom>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A room that is closing takes any, since it has only that to say.
    pub fn has_pin(&self, pin: &str) -> bool {
        self.open().as_ref().is_none_or(|open| open.pin == pin)
    }

    pub fn set_pin(&self, pin: String) {
        if let Some(open) = self.open().as_mut() {
            open.pin = pin;
        }
    }

    /// The room as its host sees it, unless it has closed.
    pub fn room_status(&self) -> Option<RoomStatus> {
        Some(self.open().as_ref()?.host.status()).filter(|status| status.closed.is_none())
    }

    /// The way to the player whom `token` was given to, or why the host has ended their seat.
    pub fn resume(&self, token: &str) -> Option<Result<SyncSender<BrowserEvent>, SeatEnding>> {
        let open = self.open();
        let seat = open.as_ref()?.seats.get(token)?;
        match seat.ending() {
            None => Some(Ok(seat.events.clone())),
            Some(SeatEnding::SignedOut) => None,
            Some(ending) => Some(Err(ending)),
        }
    }

    /// Whom a device that has `token` was admitted as.
    pub fn owner_of(&self, token: &str) -> Option<Player> {
        let seat = self.open().as_ref()?.seats.get(token).map(|seat| seat.room.status());
        match seat.map(|status| (status.me().map(|me| me.player.clone()), status.closed)) {
            Some((player, None)) => player,
            // The history may not have been told yet.
            Some((_, Some(Closed::Left | Closed::Removed))) => None,
            _ => self.profiles.devices()?.owner(token),
        }
    }

    /// Seats a newcomer, or says why not. A device that still has a seat under that name gets it back.
    pub fn join(&self, newcomer: Newcomer) -> Result<SyncSender<BrowserEvent>, String> {
        let Newcomer { player, device, pin, admission, window } = newcomer;
        if admission == Admission::Remembered
            && let Some(Ok(events)) = device.as_deref().and_then(|it| self.resume(it))
        {
            return Ok(events);
        }
        let mut open = self.open();
        let OpenRoom { host, seats, .. } = open.as_mut().ok_or_else(|| sentence(Closed::ByHost))?;
        let room = host.join_locally(LocalPlayer { player: player.clone(), admission });
        let room = room.ok_or(Closed::ByHost).and_then(Room::answered).map_err(|why| match why {
            Closed::NameInUse => format!(
                "{player} is in use on another device. If that is you, sign out there, or ask the host."
            ),
            why => sentence(why),
        })?;
        let token = SeatToken::random().map_err(sentence)?.to_string();
        let device = Device {
            token: token.clone(),
            old_token: device,
            pin,
            devices: self.profiles.devices(),
        };
        let browser = Browser::new(self.profiles.clone(), room.clone(), player, device, window);
        let (events, queue) = mpsc::sync_channel(QUEUED_EVENTS);
        let for_waking = events.clone();
        let thread = thread::Builder::new().spawn(move || browser.run(&queue, for_waking));
        seats.retain(|_, seat| {
            !seat.thread.is_finished() || seat.ending() != Some(SeatEnding::SignedOut)
        });
        seats.insert(
            token,
            BrowserSeat { events: events.clone(), room, thread: thread.map_err(sentence)? },
        );
        Ok(events)
    }

    /// Waits until every player's round is saved. The room must have been told to close.
    pub fn close(&self) {
        let open = self.open().take();
        for seat in open.into_iter().flat_map(|open| open.seats.into_values()) {
            seat.thread.join().ok();
        }
    }
}
