//! Telling the player something that is not a result.

use std::io::{self, IsTerminal, Write};

use crate::engine::text::printable;

/// A failure to write is not worth stopping for.
pub fn note(text: impl AsRef<str>) {
    for line in text.as_ref().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

pub fn note_all(texts: impl IntoIterator<Item: AsRef<str>>) {
    for text in texts {
        note(text);
    }
}

/// Shows how a long job stands `now`, over the line that showed it `before`. A file or a pipe gets
/// only the first line.
pub fn show_progress(before: Option<String>, now: Option<String>) {
    if !io::stderr().is_terminal() {
        if let (None, Some(first)) = (before, now) {
            note(first);
        }
    } else if before.is_some() || now.is_some() {
        let width = before.map_or(0, |line| line.len());
        let _ = write!(io::stderr(), "{:width$}\r", now.unwrap_or_default());
    }
}
