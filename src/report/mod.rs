//! Putting things into words, for both front ends and for the commands that only print.

mod command;
mod detail;
pub mod games;
pub mod lines;
pub mod review;
pub mod sheet;
pub mod stats;

use std::io::{self, Write};

use crate::game::text::printable;

/// Tells the player something that is not a result. A failure to do so is not worth stopping for.
pub fn note(text: &str) {
    for line in text.lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
