//! Whole visits, from the command to what is left in the terminal.

use std::time::Duration;

use itertools::Itertools;

use crate::game::{
    Game, MATH, SEED, STORM, WORD, in_every_game_with_a_solution, leave_results, quit,
};
use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered};
use crate::words::{AT_HOME, ENTER, ESC, FINISHED, PAUSED, PLAYING};

const COUNTING_IN: &str = "start now";

in_every_game_with_a_solution!(a_replay_plays_on_the_play_screen);

/// The answer to the question on the screen.
fn work_out(pty: &Pty) -> Option<i128> {
    let text = pty.text();
    let (before, _) = text.split_once(MATH.prompt)?;
    let is_arithmetic = |c: char| c.is_ascii_digit() || " +-×".contains(c);
    let question = before.rsplit(|c| !is_arithmetic(c)).next()?;
    question.trim().parse::<reckon::Equation>().ok()?.evaluate()
}

/// Skips the count-in, answers once, and ends the round from the pause menu.
fn play_briefly(pty: &mut Pty) {
    pty.wait_for(COUNTING_IN);
    // Keys are lost during the count-in, so this miss counts only if Enter skipped it.
    pty.send(ENTER);
    MATH.miss_once(pty);
    pty.exchange(format!("{}{ENTER}{ESC}", work_out(pty).unwrap()), PAUSED);
    pty.exchange("e", "You got 1 correct in");
    pty.wait_for("Fastest answer:");
}

#[test]
fn a_newcomer_plays_twice_and_quits() {
    let sandbox = Sandbox::untouched();
    let mut pty = sandbox.spawn("");
    pty.wait_for(AT_HOME);
    pty.send(ENTER);
    play_briefly(&mut pty);
    leave_results(&mut pty, ENTER);
    play_briefly(&mut pty);
    leave_results(&mut pty, "q");
    assert_eq!(pty.wait_for_exit(), 0);
    assert_eq!(pty.modes(), pty.first_modes());

    let (left, transcript) = (pty.text(), sandbox.stdout("replay last --plain"));
    assert_eq!(left.lines().take(2).collect_vec(), transcript.lines().tail(2).collect_vec());
    let (_, command) = left.split_once("Play these questions again: reckon").unwrap();
    let first_question = |dialogue: &str| dialogue.split_once('=').unwrap().0.to_string();
    assert_eq!(first_question(&sandbox.stdout(command)), first_question(&transcript));
}

#[test]
fn a_seed_asks_the_same_questions_as_in_plain_mode() {
    let game = Game { flags: "--questions 10", ..MATH };
    let (sandbox, mut full_screen) = game.begin();
    let mut plain = sandbox.spawn(&format!("{} --plain", game.arguments(SEED)));
    for (asked, answer) in game.solution(&sandbox, SEED).iter().enumerate() {
        plain.wait_until("a question", |pty| pty.text().matches(game.prompt).count() > asked);
        let question = plain.text().lines().next_back().unwrap().replace('*', "×");
        full_screen.wait_for(question.trim_end());
        for pty in [&mut plain, &mut full_screen] {
            pty.send(format!("{answer}{ENTER}"));
        }
    }
    for pty in [&mut plain, &mut full_screen] {
        pty.wait_for("You got 10 correct");
    }
}

#[test]
fn a_storm_is_lost_and_then_replayed() {
    let sandbox = Sandbox::new();
    let mut played = sandbox.spawn("storm --seed 1 --wave 50 --set pace=400 --set lives=1");
    played.wait_for(PLAYING);
    played.exchange(entered(&[STORM.miss.into()]), FINISHED);
    quit(&mut played);
    assert!(played.shows("Game over. 0 points, wave 50."), "{}", played.text());

    let mut watched = sandbox.spawn("replay last");
    watched.wait_until("the landing", |pty| pty.shows("Replay") && pty.shows("Landed: "));
    watched.exchange(ENTER, "Game over. 0 points, wave 50.");
}

#[test]
fn the_word_game_leaves_a_grid_to_share() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.spawn("word --secret crane");
    pty.wait_for(PLAYING);
    pty.exchange(entered(&[WORD.miss.into(), "crane".into()]), FINISHED);
    quit(&mut pty);

    let left = pty.text();
    let (_, grid) = left.split_once("2/6").unwrap();
    assert_eq!(grid.split_whitespace().take(2).collect_vec(), ["🟡🟡🟩🟡➖", "🟩🟩🟩🟩🟩"]);
}

fn a_replay_plays_on_the_play_screen(game: Game) {
    /// Keeps the miss on the replay's screen for long enough to be seen on a busy machine.
    const THINKING: Duration = Duration::from_millis(1200);

    let (sandbox, mut played) = game.begin();
    game.miss_once(&mut played);
    played.listen(THINKING);
    game.win(&sandbox, &mut played, SEED);
    quit(&mut played);

    let mut watched = sandbox.spawn("replay last");
    watched.wait_until("the miss", |pty| pty.shows("Replay") && pty.shows(game.after_miss));
    watched.wait_for("watch again");
    quit(&mut watched);
    let ending = |pty: &Pty| pty.text().lines().take(2).join("\n");
    assert_eq!(ending(&watched), ending(&played));
}
