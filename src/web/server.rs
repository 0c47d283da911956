//! Opening a room to browsers, and closing it. A class's room has the link that it had last time.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::TryRng;
use rand::rngs::SysRng;

use super::entrance;
use super::limits::MAX_STRANGERS;
use super::seats::BrowserSeats;
use crate::room::{Listener, Room, Web, WebHost, WebLink};
use crate::session::{BrowserProfiles, ClassDevices};
use crate::store::ClassLink;

const PIN_DIGITS: usize = 8;

struct Serving {
    pin: String,
    listener: Listener,
    seats: Arc<BrowserSeats>,
    /// The class's link as the history has it, or why that is not known.
    kept: Result<Option<ClassLink>, String>,
}

impl Serving {
    /// Stores `link` as the class's, and gives whatever the host should know about that.
    fn keep(&mut self, link: ClassLink, devices: &ClassDevices) -> Option<String> {
        let for_today = |why: &str| Some(format!("This link is for today only: {why}."));
        let old = match &self.kept {
            Ok(old) if old.as_ref() == Some(&link) => return None,
            Ok(old) => old.as_ref().map(|old| old.address),
            // The link that couldn't be read may be on every tablet, so it is not written over.
            Err(why) => return for_today(why),
        };
        if let Err(why) = devices.keep_link(&link) {
            return for_today(&why.to_string());
        }
        let moved_from = old.filter(|&old| old != link.address);
        self.kept = Ok(Some(link));
        moved_from.map(|old| {
            format!("The address has changed from {old}, so everyone needs the new link.")
        })
    }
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

fn random_pin() -> Result<String, String> {
    let random = SysRng.try_next_u64().or(Err("the system gave no random numbers"))?;
    Ok(format!("{:0PIN_DIGITS$}", random % 10_u64.pow(PIN_DIGITS as u32)))
}

impl WebHost<Room> for WebServer {
    fn open(&self, room: &Room) -> Result<(), String> {
        let mut serving = self.serving();
        if serving.is_none() {
            let kept = self.profiles.devices().map_or(Ok(None), |devices| devices.link());
            let pin = match &kept {
                Ok(Some(link)) => link.pin.clone(),
                _ => random_pin()?,
            };
            let seats =
                Arc::new(BrowserSeats::new(self.profiles.clone(), room.clone(), pin.clone()));
            let own_seats = Arc::clone(&seats);
            let listener = Listener::new(MAX_STRANGERS, move |it| entrance::serve(it, &own_seats));
            *serving =
                Some(Serving { pin, listener, seats, kept: kept.map_err(|why| why.to_string()) });
        }
        Ok(())
    }

    fn renew(&self) -> Result<(), String> {
        let mut serving = self.serving();
        let serving = serving.as_mut().ok_or("the room has closed")?;
        serving.pin = random_pin()?;
        serving.seats.set_pin(serving.pin.clone());
        if serving.kept.is_err() {
            serving.kept = Ok(None);
        }
        Ok(())
    }

    fn listen_beside(&self, room: SocketAddr) -> Result<(WebLink, Option<String>), String> {
        let mut serving = self.serving();
        let serving = serving.as_mut().ok_or("the room has closed")?;
        let port = match &serving.kept {
            Ok(Some(link)) => link.address.port(),
            _ => room.port().wrapping_add(1),
        };
        let address =
            serving.listener.listen_near(room.ip(), port).map_err(|why| why.to_string())?;
        let pin = serving.pin.clone();
        let link = ClassLink { address, pin: pin.clone() };
        let warning = self.profiles.devices().and_then(|devices| serving.keep(link, &devices));
        Ok((WebLink { address, pin }, warning))
    }

    fn close(&self) {
        let serving = self.serving().take();
        if let Some(Serving { listener, seats, .. }) = serving {
            listener.shut();
            seats.close();
        }
    }
}
