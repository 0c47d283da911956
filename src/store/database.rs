//! Opening the history file safely: one that is damaged, foreign or too new is never written to.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::soundness::is_sound;
use crate::engine::text::excerpt;
use crate::files::{self, Limit};

/// Entry `n` takes a file from version `n` to the next. Never edit one that has been released.
const MIGRATIONS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];

/// "RCKN": marks the file as ours.
const APPLICATION_ID: i32 = 0x5243_4b4e;

/// SQLite takes a file shorter than its header for an empty database, and would write over it.
const HEADER_BYTES: u64 = 100;

/// A file up to this size is checked all through before each write. That would hold up
/// the results with a larger one.
const FULL_CHECK: Limit = Limit { mib: 4 };

/// How long another program's lock is waited for, unless the caller says otherwise.
const PATIENCE: Duration = Duration::from_secs(2);

/// The history file. It is opened for each call, so no lock is held while a player thinks.
#[derive(Clone, Debug)]
pub struct History {
    path: Option<PathBuf>,
    patience: Duration,
}

#[derive(Debug, thiserror::Error)]
#[error("the history{} {cause}", .path.as_ref().map(|path| format!(" in {}", path.display())).unwrap_or_default())]
pub struct HistoryError {
    path: Option<PathBuf>,
    cause: HistoryFault,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum HistoryFault {
    #[error("has nowhere to live: there is no home folder")]
    Homeless,
    #[error("is damaged, and has been left as it is; move it aside to start a new one")]
    Damaged,
    #[error("is from a newer release (format {0}), and has been left as it is")]
    Newer(usize),
    #[error("has a game that can't be read: {}", excerpt(.0))]
    BadGame(String),
    #[error("is locked by another program")]
    Locked,
    #[error("is read-only; allow writing to it and to its folder, or play with --no-save")]
    ReadOnly,
    #[error("can't be opened; allow reading and writing of it and of its folder")]
    Forbidden,
    #[error("can't be written, because the disk is full; free some space")]
    Full,
    #[error("can't be read or written; check the disk, and any quota on it")]
    Disk,
    #[error("can't be used: {0}")]
    Other(String),
}

impl From<rusqlite::Error> for HistoryFault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::Forbidden,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::SystemIoFailure) => Self::Disk,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for HistoryFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied => Self::Forbidden,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl HistoryError {
    pub fn is_locked(&self) -> bool {
        matches!(self.cause, HistoryFault::Locked)
    }
}

impl History {
    /// The history in `folder`, which is `None` for a user who has no home.
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { path: folder.map(|folder| folder.join("history.db")), patience: PATIENCE }
    }

    /// The same history, with this long a wait for another program's lock.
    pub fn waiting(&self, patience: Duration) -> Self {
        Self { path: self.path.clone(), patience }
    }

    /// Runs `query` on one consistent view. Where nothing has been saved yet, gives the default.
    pub(super) fn read<T: Default>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        self.attempt(|path| {
            if size(path)? == 0 {
                return Ok(T::default());
            }
            // Opened for writing where allowed, so that SQLite can undo a write that was killed.
            let mut connection = self.open(path, OpenFlags::empty())?;
            let view = connection.transaction()?;
            match version(&view)? {
                0 => return Ok(T::default()),
                version if version == MIGRATIONS.len() => return query(&view),
                _ => drop(view),
            }
            if let Err(cause) = change_up_to_date(&mut connection, true, |_| Ok(())) {
                let HistoryFault::ReadOnly = cause else { return Err(cause) };
                let mut copy = Connection::open_in_memory()?;
                Backup::new(&connection, &mut copy)?.run_to_completion(
                    i32::MAX,
                    Duration::ZERO,
                    None,
                )?;
                return change_up_to_date(&mut copy, false, query);
            }
            query(&*connection.transaction()?)
        })
    }

    /// Makes all of `change` or none of it, creating the file if need be.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        self.attempt(|path| {
            let is_small = FULL_CHECK.check(size(path)?).is_ok();
            path.parent().map(files::make_private).transpose()?;
            change_up_to_date(
                &mut self.open(path, OpenFlags::SQLITE_OPEN_CREATE)?,
                is_small,
                change,
            )
        })
    }

    fn open(&self, path: &Path, flags: OpenFlags) -> Result<Connection, HistoryFault> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(self.patience)?;
        Ok(connection)
    }

    fn attempt<T>(
        &self,
        work: impl FnOnce(&Path) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        let result = self.path.as_deref().ok_or(HistoryFault::Homeless).and_then(work);
        result.map_err(|cause| HistoryError { path: self.path.clone(), cause })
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

/// Migrates the file and makes `change`, in one transaction.
fn change_up_to_date<T>(
    connection: &mut Connection,
    check_all: bool,
    change: impl FnOnce(&Connection) -> Result<T, HistoryFault>,
) -> Result<T, HistoryFault> {
    connection.pragma_update(None, "foreign_keys", true)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = version(&transaction)?;
    if version > 0 && !is_sound(&transaction, &MIGRATIONS, check_all)? {
        return Err(HistoryFault::Damaged);
    }
    MIGRATIONS[version..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    if pragma::<usize>(&transaction, "user_version")? != MIGRATIONS.len() {
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    }
    let result = change(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

fn pragma<T: rusqlite::types::FromSql>(
    connection: &Connection,
    name: &str,
) -> Result<T, HistoryFault> {
    Ok(connection.pragma_query_value(None, name, |row| row.get(0))?)
}

/// The file's format version; 0 if it is still empty.
fn version(connection: &Connection) -> Result<usize, HistoryFault> {
    let version: usize = pragma(connection, "user_version")?;
    let owner: i32 = pragma(connection, "application_id")?;
    match version {
        _ if version > MIGRATIONS.len() => Err(HistoryFault::Newer(version)),
        1.. if owner == APPLICATION_ID => Ok(version),
        0 if pragma::<i64>(connection, "schema_version")? == 0 => Ok(0),
        0 if owner == 0 => restored_version(connection),
        _ => Err(HistoryFault::Damaged),
    }
}

/// A file restored from `sqlite3 .dump` has lost its marks, so its columns must tell.
fn restored_version(connection: &Connection) -> Result<usize, HistoryFault> {
    let columns = |connection: &Connection| -> rusqlite::Result<Option<String>> {
        let sql = "SELECT group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name, c.cid)
                   FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
                   WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'";
        connection.query_row(sql, [], |row| row.get(0))
    };
    let (found, model) = (columns(connection)?, Connection::open_in_memory()?);
    for (version, migration) in (1..).zip(MIGRATIONS) {
        model.execute_batch(migration)?;
        if columns(&model)? == found {
            return Ok(version);
        }
    }
    Err(HistoryFault::Damaged)
}
