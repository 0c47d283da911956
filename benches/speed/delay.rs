//! How soon the screen answers a launch or a key, beside the least that any program could take.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::pty::Pty;
use crate::sandbox::{RECKON, Sandbox};
use crate::table::row_with_floor;
use crate::words::{AT_HOME, PLAYING};

const LAUNCHES: usize = 51;
const KEYS: usize = 201;
/// Each key finds the program asleep, as a player's does.
const BETWEEN_KEYS: Duration = Duration::from_millis(5);

const SPRINT: &str = "math --seed 42 --seconds 3600";
const READY: &str = "ready";
pub const BACKSPACE: &str = "\x7f";

pub fn run() {
    let sandbox = Sandbox::new();
    launch_row("launch to first paint, title screen", &sandbox, "", AT_HOME);
    launch_row("launch to first paint, sprint", &sandbox, SPRINT, PLAYING);
    key_row("key to paint", &sandbox, &mut sandbox.spawn(SPRINT), |_| ());
    option_row(&sandbox);
}

/// Each of these keys reads the config file again, checks the rules and deals a new preview.
fn option_row(sandbox: &Sandbox) {
    const RIGHT: &str = "\x1b[C";

    let (mut game, mut cat) = (sandbox.spawn(""), cat(sandbox));
    game.wait_for(AT_HOME);
    game.exchange("o", "Preview");
    let pair = |_| {
        game.listen(BETWEEN_KEYS);
        let time = time_to_show(&mut game, RIGHT, "120 s");
        game.exchange("r", "60 s");
        cat.listen(BETWEEN_KEYS);
        (time, time_to_show(&mut cat, "7", "7"))
    };
    row_with_floor("key to paint, changing an option", (0..KEYS).map(pair));
}

fn cat(sandbox: &Sandbox) -> Pty {
    let mut cat = Pty::spawn(&shell(sandbox, &format!("stty raw -echo; echo {READY}; exec cat")));
    cat.wait_for(READY);
    cat
}

/// The time from typing `keys` until the output that puts `words` on the screen arrives.
pub fn time_to_show(pty: &mut Pty, keys: &str, words: &str) -> Duration {
    let (before, start) = (pty.output.len(), Instant::now());
    pty.send(keys);
    // Searching the screen takes time too, so it waits until something has come.
    pty.wait_until("any output", |pty| pty.output.len() > before);
    pty.wait_for(words);
    pty.heard_at - start
}

fn shell(sandbox: &Sandbox, script: &str) -> Command {
    let mut command = sandbox.command("/bin/sh");
    command.env("PATH", "/usr/bin:/bin").args(["-c", script]);
    command
}

/// A waiting shell becomes the program, which leaves the harness's own start-up out of the time.
pub fn launch(sandbox: &Sandbox, program: &str, arguments: &str, words: &str) -> Duration {
    let script = format!("stty -echo; echo {READY}; read go; exec \"$0\" {arguments}");
    let mut pty = Pty::spawn(shell(sandbox, &script).arg(program));
    pty.wait_for(READY);
    pty.listen(BETWEEN_KEYS);
    time_to_show(&mut pty, "\n", words)
}

pub fn launch_row(name: &str, sandbox: &Sandbox, arguments: &str, words: &str) {
    let pair =
        |_| (launch(sandbox, RECKON, arguments, words), launch(sandbox, "/bin/echo", words, words));
    row_with_floor(name, (0..LAUNCHES).map(pair));
}

/// Types a digit into `game`, after `prepare`, and into `cat`, by turns.
pub fn key_row(name: &str, sandbox: &Sandbox, game: &mut Pty, mut prepare: impl FnMut(&mut Pty)) {
    /// The digit, and the caret after it.
    const TYPED: &str = "7▏";

    game.wait_for(PLAYING);
    let mut cat = cat(sandbox);
    let pair = |_| {
        prepare(game);
        game.listen(BETWEEN_KEYS);
        let time = time_to_show(game, "7", TYPED);
        game.send(BACKSPACE);
        game.wait_until("the digit to go", |pty| !pty.shows(TYPED));
        cat.listen(BETWEEN_KEYS);
        (time, time_to_show(&mut cat, "7", "7"))
    };
    row_with_floor(name, (0..KEYS).map(pair));
}
