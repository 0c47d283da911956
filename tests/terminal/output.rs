//! What is written to the terminal, and what is not.

use std::time::Duration;

use crate::game::{GUESS, Game, SEED, WORD, in_every_game, in_every_game_with_a_solution};
use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered};
use crate::words::{AT_HOME, ESC, PAUSED, PLAYING};

/// Longer than the slowest beat of anything that moves.
const STILL_FOR: Duration = Duration::from_millis(500);
/// An opening flourish, on a busy machine, takes no more than this many of those.
const SETTLING: usize = 20;

in_every_game!(a_pause_is_still);
in_every_game_with_a_solution!(results_are_still, a_dumb_terminal_gets_plain_mode);

#[track_caller]
fn assert_still(pty: &mut Pty) {
    assert!((0..SETTLING).any(|_| pty.listen(STILL_FOR) == 0), "{}", pty.text());
}

#[test]
fn the_title_screen_is_still() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.spawn("");
    pty.wait_for(AT_HOME);
    assert_still(&mut pty);
}

#[test]
fn the_guessing_games_are_still_between_keys() {
    for game in [GUESS, WORD] {
        let (_sandbox, mut pty) = game.begin();
        game.miss_once(&mut pty);
        assert_still(&mut pty);
    }
}

fn a_pause_is_still(game: Game) {
    let (_sandbox, mut pty) = game.begin();
    pty.exchange(ESC, PAUSED);
    assert_still(&mut pty);
    pty.exchange(ESC, PLAYING);
}

fn results_are_still(game: Game) {
    let (sandbox, mut pty) = game.begin();
    game.win(&sandbox, &mut pty, SEED);
    assert_still(&mut pty);
}

fn a_dumb_terminal_gets_plain_mode(game: Game) {
    const CTRL_D: &str = "\x04";

    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.reckon(&game.arguments(SEED)).env("TERM", "dumb"));
    pty.wait_for(game.prompt.trim_end());
    pty.exchange(entered(&game.solution(&sandbox, SEED)) + CTRL_D, "You got");
    assert_eq!(pty.wait_for_exit(), 0);
    assert!(!String::from_utf8_lossy(&pty.output).contains(ESC), "{:?}", pty.output);
}
