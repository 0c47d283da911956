//! Odd bytes, and floods of them.

use std::time::Duration;

use itertools::Itertools;

use crate::game::{GUESS, Game, MATH, SEED, WORD, in_every_game, quit};
use crate::sandbox::{Sandbox, entered};
use crate::words::FINISHED;

/// Halves of escape sequences, NUL, and bytes that are not UTF-8 or only start to be.
const NOISES: [&[u8]; 7] =
    [b"\x1b[", b"\x1b[1;", b"\x1bO", b"\0", b"\xff", b"\x80\xfe", b"\xe2\x82"];
/// Long enough, as a rule, for the game to give up on half a sequence.
const GAP: Duration = Duration::from_millis(50);
/// Ctrl-U, which gets through however soon it follows.
const AFTER_NOISE: &str = "\x15";

const PASTE_BYTES: usize = 1 << 20;
const TYPED_AHEAD: usize = 1000;
/// The most guesses that a word game allows.
const MOST_WORDS: usize = 100;

in_every_game!(noise_is_ignored, backspace_as_0x08_and_enter_as_lf, a_huge_paste_submits_nothing);

fn noise_is_ignored(game: Game) {
    let (sandbox, mut pty) = game.begin();
    for noise in NOISES {
        pty.send(noise);
        pty.listen(GAP);
        pty.send(AFTER_NOISE);
    }
    game.miss_once(&mut pty);
    game.assert_only_missed(&sandbox, &mut pty);
}

#[test]
fn noise_does_not_stop_the_clock() {
    /// More pictures than could have been on their way before the noise was read.
    const TICKS: usize = 2;

    let (_sandbox, mut pty) = Game { flags: "--seconds 3600", ..MATH }.begin();
    for noise in NOISES {
        pty.send(noise);
        for _ in 0..TICKS {
            let before = pty.text();
            pty.wait_until(&format!("a tick after {noise:?}"), |pty| pty.text() != before);
        }
        pty.send(AFTER_NOISE);
    }
    quit(&mut pty);
}

#[test]
fn ctrl_c_gets_through_half_a_sequence() {
    for noise in NOISES {
        let (_sandbox, mut pty) = MATH.begin();
        pty.send(noise);
        quit(&mut pty);
    }
}

fn backspace_as_0x08_and_enter_as_lf(game: Game) {
    let (sandbox, mut pty) = game.begin();
    let miss = game.miss;
    pty.exchange(format!("{}\x08{miss}\n", &miss[..1]), game.after_miss);
    game.assert_only_missed(&sandbox, &mut pty);
}

fn a_huge_paste_submits_nothing(game: Game) {
    let (sandbox, mut pty) = game.begin();
    let line = entered(&[game.miss.into()]);
    pty.send(format!("\x1b[200~{}\x1b[201~", line.repeat(PASTE_BYTES / line.len())));
    game.miss_once(&mut pty);
    game.assert_only_missed(&sandbox, &mut pty);
}

/// Types `misses` and then the solution in one burst.
fn assert_all_count(game: Game, flags: String, misses: impl Iterator<Item = String>) {
    let game = Game { flags: flags.leak(), ..game };
    let sandbox = Sandbox::new();
    let answers = misses.chain(game.solution(&sandbox, SEED)).collect_vec();
    let mut pty = game.start(&sandbox, SEED);
    pty.exchange(entered(&answers), FINISHED);
    quit(&mut pty);
    assert_eq!(game.saved_answers(&sandbox), answers);
}

#[test]
fn answers_typed_ahead_all_count() {
    assert_all_count(MATH, format!("--questions {TYPED_AHEAD}"), std::iter::empty());
}

#[test]
fn numbers_typed_ahead_all_count() {
    let misses = (1..TYPED_AHEAD).map(|number| number.to_string());
    assert_all_count(GUESS, "--set max=1000000000".into(), misses);
}

#[test]
fn words_typed_ahead_all_count() {
    let words = include_str!("../../assets/words/secrets-5.txt").lines().rev();
    let misses = words.take(MOST_WORDS - 1).map(String::from);
    assert_all_count(WORD, format!("--set max_guesses={MOST_WORDS}"), misses);
}
