//! Records, which only a round played on a terminal can set.

use crate::game::{Game, MATH, SEED, in_every_game_with_a_solution, quit};
use crate::sandbox::{Sandbox, entered};
use crate::words::{ENTER, ESC, PAUSED, PLAYING};

in_every_game_with_a_solution!(a_record_is_set_and_beaten);

fn a_record_is_set_and_beaten(game: Game) {
    let (sandbox, mut pty) = game.begin();
    game.miss_once(&mut pty);
    game.win(&sandbox, &mut pty, SEED);
    pty.wait_for("the score to beat");
    quit(&mut pty);
    assert!(!String::from_utf8_lossy(&pty.output).contains("record"));

    let mut pty = game.start(&sandbox, SEED + 1);
    game.win(&sandbox, &mut pty, SEED + 1);
    pty.wait_for("New high score! 1st place");
    quit(&mut pty);
    assert!(String::from_utf8_lossy(&pty.output).contains("New record! The old one was"));
}

#[test]
fn a_repeated_seed_in_plain_mode_says_nothing_of_records() {
    let sandbox = Sandbox::new();
    let said = [(); 2].map(|()| {
        let mut pty = sandbox.spawn(&format!("{} --plain", MATH.arguments(SEED)));
        pty.send(entered(&MATH.solution(&sandbox, SEED)));
        pty.wait_for_exit();
        pty.text()
    });
    assert!(said[0].contains("New record!"), "{}", said[0]);
    assert!(said[1].contains("You got") && !said[1].contains("record"), "{}", said[1]);
}

#[test]
fn pausing_the_countdown_bars_a_record() {
    let timed = Game { flags: "--questions 2 --seconds 3600", ..MATH };
    let (sandbox, mut pty) = timed.begin();
    pty.exchange(ESC, PAUSED);
    pty.wait_until("the question to be hidden", |pty| !pty.shows(MATH.prompt));
    pty.exchange(ENTER, PLAYING);
    timed.win(&sandbox, &mut pty, SEED);
    pty.wait_for("No record: the countdown was paused.");
}

#[test]
fn plain_mode_tells_of_stars_won_by_score() {
    let (sandbox, flags) = (Sandbox::new(), format!("--preset 80in8 --seed {SEED}"));
    let mut pty = sandbox.spawn(&format!("math {flags} --plain"));
    pty.send(entered(&sandbox.answer_key(&format!("{flags} --questions 80"))));
    pty.wait_for_exit();
    assert!(pty.shows("You win 3 stars!"), "{}", pty.text());
}
