//! The file beside the history that holds a round while it is in play, or if it couldn't be saved.
//!
//! Each round has `ID.json`, which is replaced whole at each write, and `ID.lock`, which its program
//! keeps locked. The system lets go of a lock when a program dies, however it dies, so a lock that
//! can be taken shows that the round has been left behind.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::database::History;
use crate::files::{self, Limit};
use crate::games::{Player, Recording};

const FOLDER: &str = "autosave";
const VERSION: u64 = 1;
/// Room for a round of a million inputs, which is the most that one may have.
const LIMIT: Limit = Limit { mib: 512 };

/// A round as it would be saved if play stopped now.
#[derive(Serialize, Deserialize)]
pub struct UnsavedRound {
    /// `None` if a locked history has not yet said who is playing.
    pub player: Option<Player>,
    /// The name that a room's guest joined with, if the round is theirs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_as: Option<Player>,
    pub label: String,
    pub played_at: String,
    pub piped: bool,
    pub in_race: bool,
    pub recording: Recording,
}

#[derive(Serialize, Deserialize)]
struct Contents<R> {
    version: u64,
    round: R,
}

/// Dropping it leaves whatever was written for the next launch to take in.
pub struct AutosaveFile {
    folder: PathBuf,
    id: String,
    lock: Option<File>,
}

impl AutosaveFile {
    pub fn id(&self) -> &str {
        &self.id
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.id))
    }

    /// Fails if another program, or another round of this one, has the lock.
    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let file =
                File::options().create(true).append(true).read(true).open(self.path("lock"))?;
            file.try_lock()?;
            self.lock = Some(file);
        }
        Ok(())
    }

    /// Replaces the file in one step, so that a power cut leaves the old round or the new one.
    pub fn write(&mut self, round: &UnsavedRound) -> io::Result<()> {
        self.folder.parent().map(files::make_private).transpose()?;
        fs::create_dir_all(&self.folder)?;
        self.lock()?;
        let mut file = File::create(self.path("new"))?;
        file.write_all(&serde_json::to_vec(&Contents { version: VERSION, round })?)?;
        file.sync_all()?;
        fs::rename(self.path("new"), self.path("json"))
    }

    /// `None` if the file is gone, damaged, or from a newer release.
    pub fn read(&self) -> Option<UnsavedRound> {
        let text = files::read_text(&self.path("json"), LIMIT).ok()?;
        let contents: Contents<UnsavedRound> = serde_json::from_str(&text).ok()?;
        (contents.version == VERSION).then_some(contents.round)
    }

    pub fn exists(&self) -> bool {
        self.path("json").exists()
    }

    /// For a round that is in the history. If this fails, the history still knows the file by its id.
    pub fn remove(self) {
        if self.lock.is_some() {
            for extension in ["json", "new", "lock"] {
                let _ = fs::remove_file(self.path(extension));
            }
        }
    }
}

impl History {
    /// The file for a new round, which is not made until it is written. `id` is unique, and sorts by
    /// time. `None` for a user who has no home.
    pub fn autosave_file(&self, id: String) -> Option<AutosaveFile> {
        Some(AutosaveFile { folder: self.folder()?.join(FOLDER), id, lock: None })
    }

    /// The files that no running program holds, oldest first. Each is locked as it is reached, so
    /// of two launches at once only one gets it.
    pub fn autosaves_left_behind(&self) -> impl Iterator<Item = AutosaveFile> {
        let entries = self.folder().and_then(|folder| fs::read_dir(folder.join(FOLDER)).ok());
        let id = |path: &Path| Some(path.file_name()?.to_str()?.strip_suffix(".json")?.to_owned());
        let ids = entries.into_iter().flatten().filter_map(|entry| id(&entry.ok()?.path()));
        ids.sorted().filter_map(|id| {
            let mut file = self.autosave_file(id)?;
            file.lock().ok().map(|()| file)
        })
    }
}
