//! The thread that talks to the sound device, so that the event loop never waits for one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

#[cfg(any(windows, target_os = "macos"))]
use super::cpal::CpalDevice as Device;
#[cfg(not(any(windows, target_os = "macos")))]
use super::pulse::PulseDevice as Device;
use crate::ui::Note;

/// A device that has gone to sleep is slow to wake, so it is kept open through this much silence.
const CLOSE_AFTER: Duration = Duration::from_secs(20);
/// While a device is stuck, any more sounds than this are dropped.
const MOST_WAITING: usize = 2;

/// It has no thread until it first plays, and keeps the device open only while there are sounds.
pub struct Speaker<F> {
    sender: Option<SyncSender<Vec<Note>>>,
    /// Called, on any thread, when no device can be opened.
    on_failure: F,
}

impl<F: Fn() + Clone + Send + 'static> Speaker<F> {
    pub fn new(on_failure: F) -> Self {
        Self { sender: None, on_failure }
    }

    pub fn play(&mut self, notes: Vec<Note>) {
        if self.sender.is_none() {
            let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
            let on_failure = self.on_failure.clone();
            let thread = thread::Builder::new().spawn(move || play_each(&sounds, on_failure));
            self.sender = thread.is_ok().then_some(sender);
        }
        match &self.sender {
            Some(sender) => drop(sender.try_send(notes)),
            None => (self.on_failure)(),
        }
    }
}

fn play_each(sounds: &Receiver<Vec<Note>>, on_failure: impl Fn()) {
    let mut device: Option<Device> = None;
    loop {
        match sounds.recv_timeout(if device.is_some() { CLOSE_AFTER } else { Duration::MAX }) {
            Ok(notes) => {
                let play = |mut device: Device| device.play(&notes).is_ok().then_some(device);
                // One that has broken, as when headphones are pulled out, is opened again.
                device = device.and_then(play).or_else(|| play(Device::open().ok()?));
                if device.is_none() {
                    on_failure();
                }
            }
            Err(RecvTimeoutError::Timeout) => device = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
