//! One player's thread. It outlives their connections, so that they come back to the same place.

use std::sync::mpsc::{Receiver, SyncSender};
use std::time::{Duration, Instant};

use super::limits::{MAX_SWIPED_ROWS, WAITING_WHILE_AWAY};
use super::message::{Ending, FromPage, ToPage, Window};
use super::socket::PageWriter;
use super::view::PageView;
use crate::games::Player;
use crate::games::race::Presence;
use crate::room::{ClientId, Room};
use crate::session::{BrowserProfiles, Jobs, Profile, Request, SAVE_PATIENCE};
use crate::ui::{Abilities, Access, App, Context, Key, Route};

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
    token: String,
    /// The connection that is theirs just now.
    page: Option<(ClientId, PageView)>,
    window: Window,
}

impl Browser {
    pub fn new(
        profiles: BrowserProfiles,
        room: Room,
        name: Player,
        token: String,
        window: Window,
    ) -> Self {
        Self { profiles, room, name, token, page: None, window }
    }

    /// Runs until the player is out of the room, and all that they played is saved.
    pub fn run(mut self, events: &Receiver<BrowserEvent>, sender: SyncSender<BrowserEvent>) {
        // If the queue is full, the thread is about to wake anyway.
        let wake = move || drop(sender.try_send(BrowserEvent::Wake));
        self.room.wake_with(wake.clone());
        // Until the host has admitted them, nothing of their record is within reach.
        let saving = self.wait_to_be_admitted(events).and_then(|()| {
            let profile = self.profiles.profile_of(self.name.clone());
            let jobs = Jobs::start(profile.clone(), wake).ok()?;
            Some(self.play(events, &profile, jobs))
        });
        let status = self.room.status();
        let why = status.closed.as_ref().map_or(Ending::SignedOut, Ending::from);
        self.room.leave();
        if let Some(jobs) = saving {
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
            token: self.token.clone(),
            is_waiting,
        });
    }

    /// Follows the player's connections, and passes on what the current one says.
    fn follow(&mut self, event: BrowserEvent) -> Option<(Instant, FromPage)> {
        let current = self.connection();
        match event {
            BrowserEvent::Connected(id, writer, window) => {
                self.send(&Ending::OtherWindow.into());
                (self.page, self.window) = (Some((id, PageView::new(writer))), window);
            }
            BrowserEvent::Disconnected(id) if Some(id) == current => self.page = None,
            BrowserEvent::Input(id, at, message) if Some(id) == current => {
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
            if self.connection() != before {
                self.say_seated(true);
            }
        }
    }

    /// Gives the jobs that may still be saving.
    fn play(&mut self, events: &Receiver<BrowserEvent>, profile: &Profile, jobs: Jobs) -> Jobs {
        let (epoch, access) = (jobs.epoch, Access::Browser(self.room.clone()));
        let cx = Context::new(jobs, Abilities::FULL);
        let mut app = App::new(cx, access, Route::Title(Request::default()), self.window.size());
        self.greet(&mut app);
        let mut activity = None;
        while !app.is_done() {
            let (status, now) = (self.room.status(), Instant::now());
            app.advance((now - epoch).into());
            if status.closed.is_some() {
                break;
            }
            if let Some(me) =
                status.me().filter(|me| me.player.to_string() != self.name.to_string())
            {
                self.name = me.player.clone();
                BrowserProfiles::rename(profile, me.player.clone());
                app.follow_renaming();
                self.say_seated(false);
            }
            // A race that they never finished would keep their name from another device.
            let is_gone = status.me().is_some_and(|me| me.presence == Presence::Gone);
            if is_gone && self.page.is_none() && !app.can_pause() {
                app.go_home();
            }
            let view = self.page.as_mut().map(|(_, view)| view).filter(|_| !app.is_loading());
            let picture = view.and_then(|view| {
                if view.due.is_some_and(|due| due <= now) {
                    view.show(&app, epoch);
                    if std::mem::replace(&mut activity, app.activity()) != activity {
                        self.room.set_activity(activity.clone());
                    }
                }
                view.due
            });
            let deadline = app.next_deadline().map(|due| epoch + Duration::from(due));
            let wake = picture.into_iter().chain(deadline).min();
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
            _ => {}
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
