//! Why the history can't be used, in words that say what to do about it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::engine::text::excerpt;

#[derive(Debug, thiserror::Error)]
#[error("the history{} {cause}", .path.as_ref().map(|path| format!(" in {}", path.display())).unwrap_or_default())]
pub struct HistoryError {
    pub(super) path: Option<PathBuf>,
    pub(super) cause: HistoryFault,
}

#[derive(Debug, thiserror::Error)]
pub enum HistoryFault {
    #[error("has nowhere to live: there is no home folder")]
    NoHome,
    #[error(
        "is damaged, and has been left as it is; `reckon history --mend` makes a new one of the games that can be read"
    )]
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
