//! Opening the history file safely: one that is damaged, foreign or too new is never written to.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::error::{HistoryError, HistoryFault};
use super::migrations::{self, LATEST_VERSION};
use crate::files;

/// SQLite takes a file shorter than its header for an empty database, and would write over it.
const HEADER_BYTES: u64 = 100;

/// A file up to this size is quick enough to check in full before every write.
const SMALL_FILE_BYTES: u64 = 4 << 20;

/// How long another program's lock is waited for, unless the caller says otherwise.
const LOCK_WAIT: Duration = Duration::from_secs(2);

/// The history file. It is opened for each call, so no lock is held while a player thinks.
#[derive(Clone, Debug)]
pub struct History {
    path: Option<PathBuf>,
    lock_wait: Duration,
    /// Whether this run has found the file undamaged. Copies share it.
    was_checked: Arc<AtomicBool>,
    is_for_browser: bool,
}

impl History {
    /// The history in `folder`, which is `None` for a user who has no home.
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        let path = folder.map(|folder| folder.join("history.db"));
        Self { path, lock_wait: LOCK_WAIT, was_checked: Arc::default(), is_for_browser: false }
    }

    /// The same history, with this long a wait for another program's lock.
    pub fn waiting(&self, lock_wait: Duration) -> Self {
        Self { lock_wait, ..self.clone() }
    }

    /// The same history for a player on another device, whose errors name no file.
    pub fn for_browser(self) -> Self {
        Self { is_for_browser: true, ..self }
    }

    pub fn is_for_browser(&self) -> bool {
        self.is_for_browser
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.path.as_deref()?.parent()
    }

    /// Whether this run has checked the file already, so that a write is quick.
    pub(super) fn was_checked(&self) -> bool {
        self.was_checked.load(Ordering::Relaxed)
    }

    /// Runs `query` on one consistent view. Where nothing has been saved yet, gives the default.
    pub(super) fn read<T: Default>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        self.with_path(|path| {
            if size(path)? == 0 {
                return Ok(T::default());
            }
            // Opened for writing where allowed, so that SQLite can undo a write that was killed.
            let mut connection = self.open(path, OpenFlags::empty())?;
            let view = connection.transaction()?;
            match migrations::version(&view)? {
                0 => return Ok(T::default()),
                LATEST_VERSION => return query(&view),
                _ => drop(view),
            }
            match migrate_and_change(&mut connection, Some(Check::Full), |_| Ok(())) {
                Ok(()) => query(&*connection.transaction()?),
                Err(HistoryFault::ReadOnly) => {
                    migrate_and_change(&mut copy_in_memory(&connection)?, None, query)
                }
                Err(cause) => Err(cause),
            }
        })
    }

    /// Makes all of `change` or none of it, creating the file if need be.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        self.with_path(|path| {
            let check = match size(path)? {
                ..=SMALL_FILE_BYTES => Some(Check::Full),
                _ if self.was_checked.load(Ordering::Relaxed) => None,
                _ => Some(Check::Quick),
            };
            path.parent().map(files::make_private).transpose()?;
            let mut connection = self.open(path, OpenFlags::SQLITE_OPEN_CREATE)?;
            let result = migrate_and_change(&mut connection, check, change)?;
            self.was_checked.store(true, Ordering::Relaxed);
            Ok(result)
        })
    }

    /// Writes the file afresh, so that nothing deleted is left in its unused pages.
    pub fn compact(&self) -> Result<(), HistoryError> {
        self.with_path(|path| match size(path)? {
            0 => Ok(()),
            _ => Ok(self.open(path, OpenFlags::empty())?.execute_batch("VACUUM")?),
        })
    }

    /// Checks the whole file, however large it is.
    pub(super) fn is_damaged(&self) -> Result<bool, HistoryError> {
        match self.read(|connection| Check::Full.run(connection)) {
            Err(HistoryError { cause: HistoryFault::Damaged, .. }) => Ok(true),
            checked => checked.map(|()| false),
        }
    }

    fn open(&self, path: &Path, flags: OpenFlags) -> Result<Connection, HistoryFault> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(self.lock_wait)?;
        Ok(connection)
    }

    /// Runs `work` on the file's path, and names that path in any error.
    pub(super) fn with_path<T>(
        &self,
        work: impl FnOnce(&Path) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        let result = self.path.as_deref().ok_or(HistoryFault::NoHome).and_then(work);
        result.map_err(|cause| HistoryError {
            path: if self.is_for_browser { None } else { self.path.clone() },
            cause,
        })
    }
}

/// One of SQLite's own checks for damage.
#[derive(Clone, Copy)]
enum Check {
    /// Every page, and every index entry against its row.
    Full,
    /// Every page.
    Quick,
}

impl Check {
    fn run(self, connection: &Connection) -> Result<(), HistoryFault> {
        let sql = match self {
            Self::Full => "PRAGMA integrity_check(1)",
            Self::Quick => "PRAGMA quick_check(1)",
        };
        let verdict: String = connection.query_row(sql, [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(HistoryFault::Damaged) }
    }
}

/// 0 for a file that isn't there.
fn size(path: &Path) -> Result<u64, HistoryFault> {
    match fs::metadata(path) {
        Ok(file) if !file.is_file() => Err(HistoryFault::Other("it is not a file".into())),
        Ok(file) if (1..HEADER_BYTES).contains(&file.len()) => Err(HistoryFault::Damaged),
        Ok(file) => Ok(file.len()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(0),
        Err(error) => Err(error.into()),
    }
}

fn copy_in_memory(connection: &Connection) -> Result<Connection, HistoryFault> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(connection, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    Ok(copy)
}

/// Checks the file, brings it up to date and makes `change`, in one transaction.
fn migrate_and_change<T>(
    connection: &mut Connection,
    check: Option<Check>,
    change: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
) -> Result<T, HistoryFault> {
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = migrations::version(&transaction)?;
    if let Some(check) = check {
        check.run(&transaction)?;
    }
    migrations::migrate(&transaction, version)?;
    let result = change(&transaction)?;
    transaction.commit()?;
    Ok(result)
}
