//! One player's thread. It outlives their connections, so that they come back to the same place.

use std::sync::mpsc::{Receiver, SyncSender};
use std::time::{Duration, Instant};

use super::device::Device;
use super::limits::{MAX_SWIPED_ROWS, WAITING_WHILE_AWAY};
use super::message::{FromPage, SeatEnding, ToPage, Window};
use super::socket::PageWriter;
use super::view::PageView;
use crate::games::Player;
use crate::room::{ClientId, Room};
use crate::session::{BrowserProfiles, Jobs, Profile, SAVE_PATIENCE};
use crate::ui::{Abilities, Access, App, Audio, Context, Key, Route};

/// A page speaks every second, so after this long without a word it is taken to be cut off.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

pub enum BrowserEvent {
    Connected(ClientId, PageWriter, Window),
    Input(ClientId, Instant, FromPage),
    Disconnected(ClientId),
    /// A job is done, or the room has news.
    Wake,
}

pub struct Browser {
    profiles: BrowserProfiles,
    room: Room,
    /// The name that they go by in the room.
    name: Player,
    device: Device,
    /// The connection that is theirs just now.
    page: Option<(ClientId, PageView)>,
    window: Window,
    last_heard: Instant,
    /// Whether the page has gone, or fallen silent. A race's clock waits for it meanwhile.
    is_cut_off: bool,
}

impl Browser {
    pub fn new(
        profiles: BrowserProfiles,
        room: Room,
        name: Player,
        device: Device,
        window: Window,
    ) -> Self {
        Self {
            profiles,
            room,
            name,
            device,
            page: None,
            last_heard: Instant::now(),
            is_cut_off: false,
            window,
        }
    }

    /// Runs until the player is out of the room, and all that they played is saved.
    pub fn run(mut self, events: &Receiver<BrowserEvent>, sender: SyncSender<BrowserEvent>) {
        // If the queue is full, the thread is about to wake anyway.
        let wake = move || drop(sender.try_send(BrowserEvent::Wake));
        self.room.wake_with(wake.clone());
        // Until the host has admitted them, nothing of their record is within reach.
        let saving = self.wait_to_be_admitted(events).and_then(|()| {
            let profile = self.profiles.profile_of(self.name.clone());
            let mut jobs = Jobs::start(profile.clone(), wake).ok()?;
            self.device.admit(self.name.clone(), &mut jobs);
            Some(self.play(events, &profile, jobs))
        });
        let status = self.room.status();
        let why = status.closed.as_ref().map_or(SeatEnding::SignedOut, SeatEnding::from);
        self.room.leave();
        if let Some(mut jobs) = saving {
            self.device.end(why, self.name.clone(), &mut jobs);
            jobs.has_stored_all(SAVE_PATIENCE);
        }
        self.send(&ToPage::Ended { why, has_podium: status.has_standings });
    }

    fn send(&self, message: &ToPage) {
        if let Some((_, view)) = &self.page {
            view.writer.send(message);
        }
    }

    fn say_seated(&self, is_waiting: bool) {
        self.send(&ToPage::Seated {
            name: self.name.clone(),
            token: self.device.token.clone(),
            is_waiting,
        });
    }

    /// Follows the player's connections, and passes on what the current one says.
    fn follow(&mut self, event: BrowserEvent) -> Option<(Instant, FromPage)> {
        let current = self.connection();
        match event {
            BrowserEvent::Connected(id, writer, window) => {
                self.send(&SeatEnding::OtherWindow.into());
                (self.page, self.window) = (Some((id, PageView::new(writer))), window);
                self.last_heard = Instant::now();
            }
            BrowserEvent::Disconnected(id) if Some(id) == current => self.page = None,
            BrowserEvent::Input(id, at, message) if Some(id) == current => {
                self.last_heard = at;
                if let FromPage::Window { window } = message {
                    self.window = window;
                }
                return Some((at, message));
            }
            BrowserEvent::Disconnected(_) | BrowserEvent::Input(..) | BrowserEvent::Wake => {}
        }
        None
    }

    fn connection(&self) -> Option<ClientId> {
        self.page.as_ref().map(|(id, _)| *id)
    }

    /// `None` if they are turned away, or give up.
    fn wait_to_be_admitted(&mut self, events: &Receiver<BrowserEvent>) -> Option<()> {
        loop {
            let status = self.room.status();
            if status.closed.is_some() {
                return None;
            }
            // The host may have renamed them while they waited.
            if let Some(me) = status.me() {
                self.name = me.player.clone();
                return Some(());
            }
            let before = self.connection();
            let patience = before.map_or(WAITING_WHILE_AWAY, |_| Duration::MAX);
            if let Some((_, FromPage::NotMe)) = self.follow(events.recv_timeout(patience).ok()?) {
                return None;
            }
            if self.connection() != before && status.is_waiting {
                self.say_seated(true);
            }
        }
    }

    /// Gives the jobs that may still be saving.
    fn play(&mut self, events: &Receiver<BrowserEvent>, profile: &Profile, jobs: Jobs) -> Jobs {
        let (epoch, access) = (jobs.epoch, Access::Browser);
        let cx = Context::new(jobs, Abilities::FULL);
        let mut app = App::new(cx, access, Route::Room(self.room.clone()), self.window.size());
        self.greet(&mut app);
        while !app.is_done() {
            let (status, now) = (self.room.status(), Instant::now());
            app.advance((now - epoch).into());
            if let Some(me) = status.me()
                && me.player.to_string() != self.name.to_string()
            {
                self.name = me.player.clone();
                BrowserProfiles::rename(profile, me.player.clone());
                self.device.rename(me.player.clone(), app.jobs());
                app.follow_renaming();
                self.say_seated(false);
            }
            // After the renaming, which may have been the last thing that the host did.
            if status.closed.is_some() {
                break;
            }
            let silent_at = self.last_heard + LONGEST_GAP;
            self.set_cut_off(&mut app, self.page.is_none() || now >= silent_at);
            // Notes wait for no picture.
            if let Some(Audio::Notes(notes)) = app.take_audio() {
                self.send(&ToPage::Notes { notes });
            }
            let mut picture = None;
            if let Some((_, view)) = &mut self.page
                && !app.is_loading()
            {
                if view.due.is_some_and(|due| due <= now) {
                    view.show(&app, epoch);
                }
                picture = view.due;
            }
            let deadline = app.next_deadline().map(|due| epoch + Duration::from(due));
            let wake = [picture, deadline, (!self.is_cut_off).then_some(silent_at)]
                .into_iter()
                .flatten()
                .min();
            let time =
                wake.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            if let Ok(event) = events.recv_timeout(time) {
                self.handle(event, &mut app, epoch);
            }
        }
        // The last picture stays on the page, so it is drawn with every effect finished.
        if let Some((_, view)) = &mut self.page
            && !app.is_done()
        {
            app.reduce_motion(true);
            view.show(&app, epoch);
        }
        app.close(epoch.elapsed().into()).jobs
    }

    fn handle(&mut self, event: BrowserEvent, app: &mut App, epoch: Instant) {
        let before = self.connection();
        let input = self.follow(event);
        if self.connection() != before {
            app.advance(epoch.elapsed().into());
            app.interrupt();
            return self.greet(app);
        }
        // What a page sent while it was silent is played at the moment that it fell silent.
        if self.is_cut_off && input.is_some() {
            app.advance(epoch.elapsed().into());
            self.set_cut_off(app, false);
        }
        let Some((_, view)) = &mut self.page else { return };
        if matches!(input, Some((_, FromPage::Beat))) {
            return;
        }
        let Some((at, message)) = input else { return view.note_news() };
        view.due = Some(at);
        app.advance(at.saturating_duration_since(epoch).into());
        match message {
            FromPage::Key { key } if let Some(key) = Key::named(&key) => app.press(key),
            FromPage::Tap { id } => app.tap(&id),
            FromPage::Swipe { key, rows, is_start } if let Some(key) = Key::named(&key) => {
                app.swipe(key, rows.min(MAX_SWIPED_ROWS), is_start);
            }
            FromPage::Window { .. } => self.fit(app),
            FromPage::NoVoice => {
                app.show_notice("This device has no voice of its own to read with.")
            }
            _ => {}
        }
    }

    fn set_cut_off(&mut self, app: &mut App, is_cut_off: bool) {
        if std::mem::replace(&mut self.is_cut_off, is_cut_off) != is_cut_off {
            app.set_cut_off(is_cut_off);
            if let Some((_, view)) = &mut self.page {
                view.due = Some(Instant::now());
            }
        }
    }

    /// The player has come, or gone.
    fn greet(&self, app: &mut App) {
        self.room.set_reachable(self.page.is_some());
        self.say_seated(false);
        self.fit(app);
    }

    fn fit(&self, app: &mut App) {
        app.use_touch(self.window.is_touch);
        app.resize(self.window.size());
        app.reduce_motion(self.window.reduced_motion);
    }
}
