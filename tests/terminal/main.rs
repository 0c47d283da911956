//! The real binary, played on a pseudo-terminal.
//!
//! Tests wait for words on the screen and never assert how long anything took, so that neither a
//! new layout nor a busy machine fails them.

#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers fail a test by panicking")]

mod abilities;
mod endings;
mod game;
mod input;
mod journeys;
mod output;
mod pty;
mod race;
mod records;
mod sandbox;
mod settings;
mod slow;
mod sound;
mod window;
mod words;
