//! What is written to the terminal, and what is not.

use std::time::Duration;

use crate::game::{GUESS, Game, SEED, WORD, in_every_game, quit};
use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered};
use crate::words::{AT_HOME, ESC, PAUSED, PLAYING};

/// Longer than the slowest thing that moves: the count-in, once a second.
const STILL_FOR: Duration = Duration::from_millis(1200);

in_every_game!(pause_and_results_are_still, no_color_is_obeyed, a_dumb_terminal_gets_plain_mode);

#[track_caller]
fn assert_still(pty: &mut Pty) {
    // The rest of the last paint may still be on its way.
    pty.listen(STILL_FOR);
    assert_eq!(pty.listen(STILL_FOR), 0, "{}", pty.text());
}

#[test]
fn home_is_still() {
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

fn pause_and_results_are_still(game: Game) {
    let (sandbox, mut pty) = game.begin();
    pty.exchange(ESC, PAUSED);
    assert_still(&mut pty);
    pty.exchange(ESC, PLAYING);
    game.win(&sandbox, &mut pty, SEED);
    assert_still(&mut pty);
}

/// Whether any "select graphic rendition" sequence picks a colour. 39 and 49 only reset one.
fn has_colour(output: &[u8]) -> bool {
    let is_colour = |code: &str| matches!(code.parse(), Ok(30..=38 | 40..=48 | 58 | 90..=107));
    String::from_utf8_lossy(output).split("\x1b[").skip(1).any(|sequence| {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic());
        end.is_some_and(|end| {
            sequence[end..].starts_with('m') && sequence[..end].split([';', ':']).any(is_colour)
        })
    })
}

fn no_color_is_obeyed(game: Game) {
    // An empty value counts as none, and shows that the colours would be noticed.
    for (no_color, is_coloured) in [("1", false), ("", true)] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::spawn(sandbox.reckon(&game.arguments(SEED)).env("NO_COLOR", no_color));
        pty.wait_for(PLAYING);
        game.miss_once(&mut pty);
        game.win(&sandbox, &mut pty, SEED);
        quit(&mut pty);
        assert_eq!(has_colour(&pty.output), is_coloured, "NO_COLOR={no_color}");
    }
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
