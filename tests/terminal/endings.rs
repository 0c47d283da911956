//! However a game ends, the terminal is put back and what was played is kept.

use std::time::Duration;

use rustix::process::Signal;

use crate::game::{Game, SEED, in_every_game};
use crate::pty::Pty;
use crate::sandbox::{RECKON, Sandbox};
use crate::words::{CTRL_C, PLAYING};

/// Shells report a program that a signal ended as this plus the signal's number.
const SIGNAL_STATUS: u32 = 128;

in_every_game!(ctrl_c, sigint, sigterm, sighup, closed_terminal, closed_terminal_with_no_sighup);
#[cfg(debug_assertions)]
in_every_game!(panic);

fn assert_ends_cleanly(game: Game, end: impl FnOnce(&mut Pty), status: u32) {
    let (sandbox, mut pty) = game.begin();
    game.miss_once(&mut pty);
    let taken = pty.modes();
    assert!(taken.alternate_screen && taken.hidden_cursor && taken.bracketed_paste, "{taken:?}");

    end(&mut pty);
    assert_eq!(pty.wait_for_exit(), status);
    assert_eq!(pty.modes(), pty.first_modes());
    assert_eq!(game.saved_answers(&sandbox), [game.miss]);
}

fn assert_obeys(game: Game, signal: Signal) {
    let status = SIGNAL_STATUS + signal.as_raw().unsigned_abs();
    assert_ends_cleanly(game, |pty| pty.process.signal(signal), status);
}

#[test]
fn a_kill_that_cannot_be_caught_still_keeps_the_round() {
    let game = crate::game::MATH;
    let (sandbox, mut pty) = game.begin();
    game.miss_once(&mut pty);
    let is_written = || {
        let files = std::fs::read_dir(sandbox.path(".local/share/reckon/autosave")).into_iter();
        files.flatten().flatten().any(|file| file.path().extension().is_some_and(|it| it == "json"))
    };
    let mut waits = (0..600).map(|_| pty.listen(Duration::from_millis(50)));
    assert!(waits.any(|_| is_written()), "the round was never written");
    pty.process.signal(Signal::KILL);
    drop(pty);
    assert_eq!(game.saved_answers(&sandbox), [game.miss]);
}

fn ctrl_c(game: Game) {
    assert_ends_cleanly(game, |pty| pty.send(CTRL_C), 0);
}

fn sigint(game: Game) {
    assert_obeys(game, Signal::INT);
}

fn sigterm(game: Game) {
    assert_obeys(game, Signal::TERM);
}

fn sighup(game: Game) {
    assert_obeys(game, Signal::HUP);
}

/// Only a debug build can be asked to panic.
#[cfg(debug_assertions)]
fn panic(game: Game) {
    const PANIC_STATUS: u32 = 101;

    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.reckon(&game.arguments(SEED)).env("RECKON_PANIC_ON_KEY", "!"));
    pty.wait_for(PLAYING);
    game.miss_once(&mut pty);
    pty.send("!");
    assert_eq!(pty.wait_for_exit(), PANIC_STATUS);
    assert_eq!(pty.modes(), pty.first_modes());
    assert!(pty.shows("asked to panic"), "the message was lost\n{}", pty.text());
    assert_eq!(game.saved_answers(&sandbox), [game.miss]);
}

fn assert_ends_with_its_terminal(game: Game, sandbox: &Sandbox, mut pty: Pty) {
    game.miss_once(&mut pty);
    assert_eq!(pty.close().wait(), SIGNAL_STATUS + Signal::HUP.as_raw().unsigned_abs());
    assert_eq!(game.saved_answers(sandbox), [game.miss]);
}

fn closed_terminal(game: Game) {
    let (sandbox, pty) = game.begin();
    assert_ends_with_its_terminal(game, &sandbox, pty);
}

/// The signal goes to the session's leader, and this one doesn't pass it on.
fn closed_terminal_with_no_sighup(game: Game) {
    let sandbox = Sandbox::new();
    let script = format!("trap '' HUP; \"$0\" {}; exit $?", game.arguments(SEED));
    let mut pty = Pty::spawn(sandbox.command("/bin/sh").args(["-c", &script, RECKON]));
    pty.wait_for(PLAYING);
    assert_ends_with_its_terminal(game, &sandbox, pty);
}
