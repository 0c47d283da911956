//! Measures the release binary from outside, as a player meets it.
//!
//! `cargo bench` runs every section, and `cargo bench -- coach` those whose name has that in it.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a failed measurement ends the run")]
#![allow(clippy::print_stdout, reason = "the table is the result")]

#[cfg(unix)]
#[path = "../../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(unix)]
#[path = "../../tests/terminal/sandbox.rs"]
mod sandbox;
#[cfg(unix)]
#[path = "../../tests/terminal/words.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod words;

#[cfg(target_os = "linux")]
#[path = "../../tests/support/page.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod page;

#[cfg(unix)]
mod coach;
#[cfg(unix)]
mod delay;
#[cfg(target_os = "linux")]
mod effects;
#[cfg(unix)]
mod history;
#[cfg(unix)]
mod lists;
#[cfg(target_os = "linux")]
mod race;
#[cfg(target_os = "linux")]
mod resources;
#[cfg(unix)]
mod slips;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(unix)]
mod table;
#[cfg(unix)]
mod train;
#[cfg(target_os = "linux")]
mod usage;
#[cfg(target_os = "linux")]
mod web;

const SECTIONS: &[(&str, fn())] = &[
    #[cfg(unix)]
    ("delay", delay::run),
    #[cfg(target_os = "linux")]
    ("resources", resources::run),
    #[cfg(target_os = "linux")]
    ("effects", effects::run),
    #[cfg(target_os = "linux")]
    ("sound", sound::run),
    #[cfg(target_os = "linux")]
    ("race", race::run),
    #[cfg(target_os = "linux")]
    ("web", web::run),
    #[cfg(unix)]
    ("coach", coach::run),
    #[cfg(unix)]
    ("history", history::run),
    #[cfg(unix)]
    ("commands", history::run_commands),
    #[cfg(unix)]
    ("class", history::run_class),
    #[cfg(unix)]
    ("lists", lists::run),
    #[cfg(unix)]
    ("slips", slips::run),
    #[cfg(unix)]
    ("train", train::run),
];

fn main() {
    // Cargo passes `--bench`, except under `cargo test --all-targets`, which is no time to measure.
    let (flags, filters): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let is_wanted = |name: &str| filters.is_empty() || filters.iter().any(|f| name.contains(f));
    let wanted: Vec<_> = SECTIONS.iter().filter(|(name, _)| is_wanted(name)).collect();
    if wanted.is_empty() {
        let names: Vec<_> = SECTIONS.iter().map(|(name, _)| name).collect();
        println!("Nothing to measure. The sections on this platform are {names:?}.");
    }
    for (name, run) in wanted {
        println!("\n{name}");
        run();
    }
}
