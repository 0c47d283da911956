//! Why a command can't be carried out.

use crate::settings::SettingError;
use crate::store::HistoryError;

#[derive(Debug, thiserror::Error)]
pub enum SessionError {
    /// The flags, settings or input files are at fault.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    History(#[from] HistoryError),
}

impl From<SettingError> for SessionError {
    fn from(error: SettingError) -> Self {
        Self::Refused(error.message)
    }
}

pub fn refuse<T>(why: impl Into<String>) -> Result<T, SessionError> {
    Err(SessionError::Refused(why.into()))
}
