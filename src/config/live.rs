//! The config file while the game is open, when it may be saved again at any time.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::{Config, read_text, user_file};
use super::find::find;

/// The last good settings, and what is wrong with the file if it has not given those.
#[derive(Clone)]
pub struct Latest {
    pub config: Arc<Config>,
    pub fault: Option<String>,
}

/// Copies share what they have read, so everyone in a room plays under the same settings.
#[derive(Clone)]
pub struct LiveConfig {
    /// The file that `--config` named.
    named: Option<PathBuf>,
    state: Arc<Mutex<LastRead>>,
}

struct LastRead {
    latest: Latest,
    /// The file and its text when last read, so that it is parsed only when it has changed.
    seen: Option<(PathBuf, String)>,
}

impl LiveConfig {
    pub fn new(named: Option<PathBuf>, config: Arc<Config>) -> Self {
        let state = LastRead { latest: Latest { config, fault: None }, seen: None };
        Self { named, state: Arc::new(Mutex::new(state)) }
    }

    fn state(&self) -> MutexGuard<'_, LastRead> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn latest(&self) -> Latest {
        self.state().latest.clone()
    }

    /// The file in force, or else where the user's own would be.
    pub fn path_to_write(&self) -> Option<PathBuf> {
        self.path().or_else(user_file)
    }

    /// A `./config.toml` in force stays so, even if a slip makes it look like another program's.
    fn path(&self) -> Option<PathBuf> {
        let in_force = self.latest().config.path.clone();
        let local = in_force.filter(|path| path.is_relative() && path.exists());
        self.named.clone().or(local).or_else(|| find(None).path)
    }

    /// Looks at the file again.
    pub fn reread(&self) -> Latest {
        let path = self.path();
        let mut state = self.state();
        match state.read(path.as_deref()) {
            Ok(None) => {}
            Ok(Some(config)) => state.take(config),
            Err(fault) => state.latest.fault = Some(fault),
        }
        state.latest.clone()
    }
}

impl LastRead {
    /// `None` if there is nothing new.
    fn read(&mut self, path: Option<&Path>) -> Result<Option<Config>, String> {
        let before = self.seen.take();
        let Some(path) = path else { return Ok(Some(Config::default())) };
        // A pipe has been read to its end already, and opening it again could wait for ever.
        if path.exists() && !path.is_file() {
            return Ok(None);
        }
        let text = read_text(path).map_err(|why| why.to_string())?;
        self.seen = Some((path.into(), text.clone()));
        if self.seen == before {
            return Ok(None);
        }
        Config::from_text(path, &text).map(Some).map_err(|why| why.to_string())
    }

    fn take(&mut self, config: Config) {
        let config = if self.latest.config.is_partial { config.appearance_only() } else { config };
        self.latest.fault = None;
        if config != *self.latest.config {
            self.latest.config = config.into();
        }
    }
}
