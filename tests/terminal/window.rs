//! Losing the window for a while: to the shell, or to a resize.

use std::time::Duration;

use crate::game::{Game, SEED, in_every_game};
use crate::pty::{Pty, Size, USUAL_SIZE};
use crate::sandbox::{RECKON, Sandbox};
use crate::words::{CTRL_C, ENTER, PAUSED, PLAYING};

const CTRL_Z: &str = "\x1a";
const SHELL_PROMPT: &str = "ready>";

const LARGEST: Size = (500, 200);
const TOO_SMALL: Size = (30, 8);
const STORM_RESIZES: u16 = 300;
/// Every so many resizes the storm lets up, so that some sizes are drawn and others overtaken.
const GUST: u16 = 5;
const LULL: Duration = Duration::from_millis(10);

in_every_game!(ctrl_z_and_fg, ctrl_z_with_no_shell_only_pauses, a_storm_of_resizes);

fn resume_and_miss(game: Game, pty: &mut Pty) {
    pty.exchange(ENTER, PLAYING);
    game.miss_once(pty);
}

fn ctrl_z_and_fg(game: Game) {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.command("/bin/sh");
    let mut pty = Pty::spawn(shell.arg("-i").env("PS1", SHELL_PROMPT).env("RECKON", RECKON));
    pty.wait_for(SHELL_PROMPT);
    let at_prompt = pty.modes();
    pty.exchange(format!("\"$RECKON\" {}\n", game.arguments(SEED)), PLAYING);
    let in_play = pty.modes();

    pty.exchange(CTRL_Z, "Stopped");
    pty.wait_until("the shell's modes", |pty| pty.modes() == at_prompt);
    // The alternate screen comes back blank, so only a whole paint has the heading.
    pty.exchange("fg\n", PAUSED);
    assert!(pty.shows(&format!("seed {SEED}")), "{}", pty.text());
    assert_eq!(pty.modes(), in_play);

    resume_and_miss(game, &mut pty);
    pty.exchange(CTRL_C, "again:");
    pty.wait_until("the shell's modes", |pty| pty.modes() == at_prompt);
    assert_eq!(game.saved_answers(&sandbox), [game.miss]);
}

/// Nothing could bring a stopped session leader back.
fn ctrl_z_with_no_shell_only_pauses(game: Game) {
    let (sandbox, mut pty) = game.begin();
    pty.exchange(CTRL_Z, PAUSED);
    resume_and_miss(game, &mut pty);
    game.assert_only_missed(&sandbox, &mut pty);
}

/// The extremes, then sizes scattered between them.
fn storm() -> impl Iterator<Item = Size> {
    const STRIDE: Size = (137, 61);
    let scattered = (0..STORM_RESIZES)
        .map(|step| (1 + step * STRIDE.0 % LARGEST.0, 1 + step * STRIDE.1 % LARGEST.1));
    [(1, 1), (1, LARGEST.1), (LARGEST.0, 1)].into_iter().chain(scattered)
}

fn a_storm_of_resizes(game: Game) {
    let (sandbox, mut pty) = game.begin();
    pty.resize(TOO_SMALL);
    pty.wait_for("Needs");
    pty.resize(LARGEST);
    pty.wait_for("Resume");
    for (count, size) in (0..).zip(storm()) {
        pty.resize(size);
        if count % GUST == 0 {
            pty.listen(LULL);
        }
    }

    // The storm never has this size, so the game names it only once it has caught up.
    pty.resize(TOO_SMALL);
    pty.wait_for(&format!("{}×{}.", TOO_SMALL.0, TOO_SMALL.1));
    pty.resize(USUAL_SIZE);
    pty.wait_for("Resume");
    resume_and_miss(game, &mut pty);
    game.assert_only_missed(&sandbox, &mut pty);
}
