//! Work that may wait on the disk. It is done in order on a thread of its own, which wakes the
//! event loop after each job.

use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use crate::session::Session;

/// The player plays on meanwhile, so a lock on the history can be waited out.
const PATIENCE: Duration = Duration::from_secs(24 * 60 * 60);

/// What a job comes to, once it has been run.
pub type Later<T> = Arc<OnceLock<T>>;

type BoxedJob = Box<dyn FnOnce(&Session) + Send>;

pub struct Jobs {
    jobs: mpsc::Sender<BoxedJob>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs {
    /// Jobs wait until the job that comes with them is given a thread.
    pub fn new<Wake: Fn() + Send + Sync + 'static>(
        session: &Session,
        wake: Wake,
    ) -> (Self, impl FnOnce() + Send + use<Wake>) {
        let (session, (sender, queue)) = (session.waiting(PATIENCE), mpsc::channel::<BoxedJob>());
        let jobs = Self { jobs: sender, wake: Arc::new(wake) };
        let wake = jobs.waker();
        (jobs, move || {
            for job in queue {
                job(&session);
                wake();
            }
        })
    }

    /// Wakes the event loop, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = Arc::clone(&self.wake);
        move || wake()
    }

    pub fn run<T: Send + Sync + 'static>(
        &self,
        job: impl FnOnce(&Session) -> T + Send + 'static,
    ) -> Later<T> {
        let later = Later::default();
        let result = Arc::clone(&later);
        // The thread ends only by a panic, which ends the program too.
        let _ = self.jobs.send(Box::new(move |session| _ = result.set(job(session))));
        later
    }

    /// Waits for every job so far, and says if they were done in time.
    pub fn finish(&self, patience: Duration) -> bool {
        let (done, finished) = mpsc::channel();
        self.run(move |_| done.send(()));
        finished.recv_timeout(patience).is_ok()
    }
}
