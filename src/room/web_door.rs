//! Showing the host the link for browsers. A class's link is in the history, which may be locked, so
//! each change to it is made on a thread of its own.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::news::Inbox;
use super::web_host::WebHost;

pub struct WebDoor<R> {
    web: Arc<dyn WebHost<R>>,
    inbox: Arc<Inbox>,
    /// The latest change, which waits for the one before it.
    changing: Mutex<Option<JoinHandle<()>>>,
}

impl<R: 'static> WebDoor<R> {
    pub fn new(web: Arc<dyn WebHost<R>>, inbox: Arc<Inbox>) -> Self {
        Self { web, inbox, changing: Mutex::default() }
    }

    /// Starts to make `change`. Browsers are then listened for beside the address on show, and the
    /// host is told where, or why not.
    pub fn change(
        &self,
        change: impl FnOnce(&dyn WebHost<R>) -> Result<(), String> + Send + 'static,
    ) {
        let (web, inbox) = (Arc::clone(&self.web), Arc::clone(&self.inbox));
        let mut changing = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = changing.take();
        *changing = Some(thread::spawn(move || {
            if let Some(earlier) = earlier {
                earlier.join().ok();
            }
            let Some(address) = inbox.status().host.map(|host| host.code.address) else { return };
            let link = change(&*web).and_then(|()| web.listen_beside(address));
            inbox.update_host(|host| match link {
                Ok((link, warning)) => {
                    (host.web, host.warning) = (Some(link), warning.or(host.warning.take()))
                }
                Err(why) => host.warning = Some(format!("Browsers can't join: {why}.")),
            });
        }));
    }

    /// Waits for every change that has been started.
    pub fn settle(&self) {
        let latest = self.changing.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(latest) = latest {
            latest.join().ok();
        }
    }

    pub fn close(&self) {
        self.settle();
        self.web.close();
    }
}
