//! Keeping the history's record of one player's device in step with their seat.

use super::message::SeatEnding;
use crate::games::Player;
use crate::session::{ClassDevices, Jobs};

/// Each change is a job, so that a locked history delays no key.
#[derive(Clone)]
pub struct Device {
    /// It gets this seat back, and tomorrow it tells who the device's player was.
    pub token: String,
    /// The one that the device was last admitted with.
    pub old_token: Option<String>,
    /// The PIN that it came in with.
    pub pin: String,
    /// `None` outside a class's room, where nothing is remembered.
    pub devices: Option<ClassDevices>,
}

impl Device {
    pub fn admit(&self, player: Player, jobs: &mut Jobs) {
        self.store(jobs, move |devices, it| {
            devices.remember(&it.pin, &it.token, it.old_token.as_deref(), &player)
        });
    }

    pub fn rename(&self, player: Player, jobs: &mut Jobs) {
        self.store(jobs, move |devices, it| devices.pass(&it.token, &player));
    }

    pub fn end(&self, why: SeatEnding, player: Player, jobs: &mut Jobs) {
        match why {
            SeatEnding::SignedOut => self.store(jobs, |devices, it| devices.forget(&it.token)),
            SeatEnding::Removed => {
                self.store(jobs, move |devices, _| devices.forget_all_of(&player))
            }
            _ => {}
        }
    }

    fn store(&self, jobs: &mut Jobs, change: impl FnOnce(&ClassDevices, &Self) + Send + 'static) {
        if let Some(devices) = self.devices.clone() {
            let device = self.clone();
            jobs.store(move |_| change(&devices.waiting(Jobs::PATIENCE), &device));
        }
    }
}
