//! Work that may wait on the disk. It is done in order on a thread of its own, which wakes the
//! event loop after each job.

use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::error::SessionError;
use super::notes::Notes;
use super::plan::Plan;
use super::profile::{Autosave, HowPlayed, Profile};
use super::request::Request;
use super::time::today;
use super::work::Work;
use crate::config::{Config, Latest, LiveConfig};
use crate::engine::Millis;
use crate::games::{Player, Round};

/// What a job comes to, once it has been run.
pub type Later<T> = Arc<OnceLock<T>>;

type Job = Box<dyn FnOnce() + Send>;

/// The screens' only way to the player's profile, so that none of them can wait on the history.
pub struct Jobs {
    profile: Profile,
    queue: mpsc::Sender<Job>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Set once the latest job that stores something is done, and so all of them are.
    last_write: Option<Later<()>>,
    /// The screens' time is counted from here.
    pub epoch: Instant,
}

impl Jobs {
    /// How long a job may wait for a lock on the history. The player plays on meanwhile.
    pub const PATIENCE: Duration = Duration::from_secs(24 * 60 * 60);

    pub fn start(profile: Profile, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let (queue, waiting) = mpsc::channel::<Job>();
        let wake = Arc::new(wake);
        let mut jobs = Self { profile, queue, wake, last_write: None, epoch: Instant::now() };
        jobs.take_config(jobs.profile.live_config.as_ref().map(LiveConfig::latest));
        let wake = jobs.waker();
        thread::Builder::new().spawn(move || {
            for job in waiting {
                job();
                wake();
            }
        })?;
        Ok(jobs)
    }

    /// Wakes the event loop, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = Arc::clone(&self.wake);
        move || wake()
    }

    /// A moment that another thread has named, in the screens' time.
    pub fn time_of(&self, moment: Instant) -> Millis {
        moment.saturating_duration_since(self.epoch).into()
    }

    pub fn run<T: Send + Sync + 'static>(
        &self,
        job: impl FnOnce(&Profile) -> T + Send + 'static,
    ) -> Later<T> {
        let later = Later::default();
        let (result, profile) = (Arc::clone(&later), self.profile.clone());
        // The thread ends only by a panic, which ends the program too.
        let _ = self.queue.send(Box::new(move || _ = result.set(job(&profile))));
        later
    }

    /// Runs a job that stores something, which is waited for on quitting.
    pub fn store<T: Send + Sync + 'static>(
        &mut self,
        job: impl FnOnce(&Profile) -> T + Send + 'static,
    ) -> Later<T> {
        let later = self.run(job);
        self.last_write = Some(self.run(|_| ()));
        later
    }

    /// Waits for every job so far, and says if they were done in time.
    pub fn finish(&self, patience: Duration) -> bool {
        let (done, finished) = mpsc::channel();
        self.run(move |_| done.send(()));
        finished.recv_timeout(patience).is_ok()
    }

    /// Waits for whatever has yet to be stored, and says if that is all done.
    pub fn has_stored_all(&self, patience: Duration) -> bool {
        self.last_write.as_ref().is_none_or(|write| write.get().is_some() || self.finish(patience))
    }

    /// Who is playing, once a job has asked the history.
    pub fn known_player(&self) -> Option<Player> {
        self.profile.known_player()
    }

    pub fn plan(&self, request: &Request) -> Result<Plan, SessionError> {
        self.profile.plan(request)
    }

    /// The same, with none of the notes that go with the start of a round.
    pub fn plan_quietly(&self, request: &Request) -> Result<Plan, SessionError> {
        Plan::new(request, &self.profile.config, &Notes::default(), today)
    }

    pub fn plan_of_work(&self, work: &Work) -> Result<Plan, SessionError> {
        self.profile.plan_of_work(work)
    }

    pub fn name_of_work(&self, work: &Work) -> String {
        self.profile.name_of_work(work)
    }

    /// Deals a round at once, unless `plan` needs the history and so must be a job.
    pub fn start_now(&self, plan: &Plan) -> Option<Result<Round, SessionError>> {
        (!plan.reads_history()).then(|| self.profile.start(plan))
    }

    pub fn autosave(&self, round: &Round, how_played: HowPlayed) -> Autosave {
        self.profile.autosave(round, how_played)
    }

    pub fn notes(&self) -> &Notes {
        &self.profile.notes
    }

    pub fn config(&self) -> Arc<Config> {
        Arc::clone(&self.profile.config)
    }

    /// Whether the player is on another device.
    pub fn is_for_browser(&self) -> bool {
        self.profile.history.is_for_browser()
    }

    /// Takes in any change to the config file, and gives its fault if it has one. This is not a job,
    /// because the key in hand needs the answer, and a job may wait for a locked history.
    pub fn reread_config(&mut self) -> Option<String> {
        self.take_config(self.profile.live_config.as_ref().map(LiveConfig::reread))
    }

    fn take_config(&mut self, latest: Option<Latest>) -> Option<String> {
        let Latest { mut config, mut fault } = latest?;
        // Another device learns nothing of the host's files.
        if self.is_for_browser() {
            (Arc::make_mut(&mut config).path, fault) = (None, None);
        }
        self.profile.config = config;
        fault
    }
}
