//! Telling the player something that is not a result.

use std::io::{self, Write};

use crate::engine::text::printable;

/// A failure to write is not worth stopping for.
pub fn note(text: impl AsRef<str>) {
    for line in text.as_ref().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
