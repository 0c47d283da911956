//! What the last release's manual promised to scripts, which every later release must keep.
//!
//! The expected values were recorded from that release. Change one only where its result was wrong,
//! and then say so in CHANGELOG.md. The wording of errors, results, reviews and statistics is no
//! promise, and is not compared here. `fixtures.rs` has more tests of stored files.

mod dialogue;
mod fields;
mod seeds;
mod statuses;
mod stored;
mod third_history;

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::Home;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// A home whose history has 35 games of every kind, by four players.
fn home_with_history() -> Home {
    let home = Home::new();
    home.write(home.database(), fs::read(fixtures().join("history-v1-rounds.db")).unwrap());
    home
}
