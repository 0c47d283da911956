//! How a command can fail, and the exit status for each way.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::files;
use crate::session::SessionError;
use crate::stderr::note;
use crate::store::HistoryError;

const FAILED: u8 = 1;
const REFUSED: u8 = 2;

pub enum CommandError {
    /// From clap, which treats `--help` and `--version` as errors too.
    Usage(clap::Error),
    /// Bad flags, settings or input files.
    Refused(String),
    Failed(String),
    /// Whoever was reading has gone, and there is nobody to tell.
    ClosedPipe,
}

impl CommandError {
    pub fn refused(why: impl Display) -> Self {
        Self::Refused(why.to_string())
    }

    /// For a command that changes the history all at once, or else not at all.
    pub fn nothing_changed(error: SessionError) -> Self {
        match error {
            SessionError::Refused(why) => Self::Refused(why),
            SessionError::History(why) => Self::Failed(format!("nothing was changed: {why}")),
        }
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(help) if !help.use_stderr() => {
                return help
                    .print()
                    .map_or_else(|error| Self::from(error).report(), |()| ExitCode::SUCCESS);
            }
            Self::Usage(error) => (error.render().to_string(), REFUSED),
            Self::Refused(why) => (format!("error: {why}"), REFUSED),
            Self::Failed(why) => (format!("error: {why}"), FAILED),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        note(&message);
        status.into()
    }
}

/// Prints the `account` of a change that has been made. If that fails, the error says that it was.
pub fn tell_done(out: &mut impl Write, account: &str) -> Result<(), CommandError> {
    let account = account.trim_end();
    match writeln!(out, "{account}").and_then(|()| out.flush()).map_err(CommandError::from) {
        Err(CommandError::Failed(why)) => {
            note(account);
            Err(CommandError::Failed(format!("{why}; what is said above was still done")))
        }
        told => told,
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Self::Failed(format!("can't write the output: {}", files::explain(&error)))
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<SessionError> for CommandError {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Refused(why) => Self::Refused(why),
            SessionError::History(error) => Self::Failed(error.to_string()),
        }
    }
}

impl From<HistoryError> for CommandError {
    fn from(error: HistoryError) -> Self {
        SessionError::from(error).into()
    }
}
