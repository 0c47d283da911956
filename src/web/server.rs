//! Opening a room to browsers, and closing it.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::TryRng;
use rand::rngs::SysRng;

use super::entrance;
use super::limits::MAX_STRANGERS;
use super::seats::BrowserSeats;
use crate::room::{Listener, Room, Web, WebHost, WebLink};
use crate::session::BrowserProfiles;

const PIN_DIGITS: usize = 8;

struct Serving {
    pin: String,
    listener: Listener,
    seats: Arc<BrowserSeats>,
}

pub struct WebServer {
    profiles: BrowserProfiles,
    serving: Mutex<Option<Serving>>,
}

impl WebServer {
    /// It listens for nothing until it is opened.
    pub fn idle(profiles: BrowserProfiles) -> Web {
        Arc::new(Self { profiles, serving: Mutex::default() })
    }

    fn serving(&self) -> MutexGuard<'_, Option<Serving>> {
        self.serving.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl WebHost<Room> for WebServer {
    fn open(&self, room: &Room) -> Result<(), String> {
        let mut serving = self.serving();
        if serving.is_none() {
            let random = SysRng.try_next_u64().or(Err("the system gave no random numbers"))?;
            let pin = format!("{:0PIN_DIGITS$}", random % 10_u64.pow(PIN_DIGITS as u32));
            let seats =
                Arc::new(BrowserSeats::new(self.profiles.clone(), room.clone(), pin.clone()));
            let own_seats = Arc::clone(&seats);
            let listener = Listener::new(MAX_STRANGERS, move |it| entrance::serve(it, &own_seats));
            *serving = Some(Serving { pin, listener, seats });
        }
        Ok(())
    }

    fn listen_beside(&self, address: SocketAddr) -> Result<WebLink, String> {
        let mut serving = self.serving();
        let Serving { pin, listener, .. } = serving.as_mut().ok_or("the room has closed")?;
        let address = listener.listen_near(address.ip(), address.port().wrapping_add(1));
        Ok(WebLink { address: address.map_err(|why| why.to_string())?, pin: pin.clone() })
    }

    fn close(&self) {
        let serving = self.serving().take();
        if let Some(Serving { listener, seats, .. }) = serving {
            listener.shut();
            seats.close();
        }
    }
}
