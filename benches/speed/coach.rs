//! How well the word game's coach plays, and how long it thinks.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::sandbox::{Sandbox, last_word};
use crate::table::{millis, row};

const SECRETS: &str = include_str!("../../assets/words/secrets-5.txt");
const LENGTHS: [u32; 4] = [4, 5, 6, 7];
const GAMES_PER_LENGTH: usize = 40;
const LARGEST_LIST_BYTES: usize = 16 << 20;
const LIST_LENGTHS: [u32; 2] = [5, 7];

pub fn run() {
    let sandbox = Sandbox::new();
    let guesses = solve(&sandbox, &[], &SECRETS.lines().collect_vec());
    let mean = guesses.iter().sum::<usize>() as f64 / guesses.len() as f64;
    let worst = guesses.iter().max().unwrap();
    let name = format!("guesses over all {} five-letter secrets", guesses.len());
    row(&name, format!("mean {mean:.3}, worst {worst}"));

    for length in LENGTHS {
        let game = |seed| slowest_hint(&sandbox, &format!("--length {length} --seed {seed}"));
        let slowest = (0..GAMES_PER_LENGTH).map(game).max().unwrap();
        row(&format!("slowest hint, {length} letters, {GAMES_PER_LENGTH} games"), millis(slowest));
    }
    for length in LIST_LENGTHS {
        fs::write(sandbox.path("list.txt"), largest_list(length)).unwrap();
        let slowest = slowest_hint(&sandbox, "--words list.txt --seed 42");
        row(&format!("slowest hint, {length} letters, 16 MiB list"), millis(slowest));
    }
}

/// A word game in plain mode, through pipes.
struct Dialogue {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Dialogue {
    fn start(sandbox: &Sandbox, flags: &str) -> Self {
        // With guesses to spare, a coach that needs more than six is counted and not cut short.
        let mut command =
            sandbox.reckon(&format!("word --plain --no-save --set max_guesses=100 {flags}"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut dialogue = Self { replies: BufReader::new(child.stdout.take().unwrap()), child };
        while !dialogue.reply().contains("for a hint") {}
        dialogue
    }

    fn reply(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(self.replies.read_line(&mut line).unwrap(), 0, "the game ended early");
        line
    }

    /// The last word of the reply: a hint, or a row of marks.
    fn ask(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        last_word(&self.reply()).unwrap()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// How many guesses the coach takes for each of `secrets`, which all mark `played` alike. A hint
/// depends only on the marks, so one game answers for them all.
fn solve(sandbox: &Sandbox, played: &[&str], secrets: &[&str]) -> Vec<usize> {
    let mut game = Dialogue::start(sandbox, &format!("--secret {}", secrets[0]));
    for guess in played.iter() {
        drop(game.ask(guess));
    }
    let hint = game.ask("?");
    assert!(!played.contains(&hint.as_str()), "the coach repeats {hint} after {played:?}");

    let played = [played, &[&hint]].concat();
    let by_marks = secrets
        .iter()
        .copied()
        .into_group_map_by(|secret| reckon::mark_word(secret, &hint).unwrap());
    let finish = |group: Vec<&str>| match group == [&hint] {
        true => vec![played.len()],
        false => solve(sandbox, &played, &group),
    };
    by_marks.into_values().flat_map(finish).collect()
}

/// Follows the coach through one game.
fn slowest_hint(sandbox: &Sandbox, flags: &str) -> Duration {
    let mut game = Dialogue::start(sandbox, flags);
    let mut slowest = Duration::ZERO;
    loop {
        let start = Instant::now();
        let hint = game.ask("?");
        slowest = slowest.max(start.elapsed());
        if game.ask(&hint).chars().all(|mark| mark == '2') {
            return slowest;
        }
    }
}

/// As many different strings of letters as the largest list holds.
fn largest_list(length: u32) -> Vec<u8> {
    const LETTERS: u64 = 26;
    /// A prime, so its multiples scatter over all the strings and repeat none.
    const STRIDE: u64 = 2_654_435_761;

    let line = |index: u64| {
        let letter = move |place| b'a' + (index * STRIDE / LETTERS.pow(place) % LETTERS) as u8;
        (0..length).map(letter).chain([b'\n'])
    };
    (0..).take(LARGEST_LIST_BYTES / (length as usize + 1)).flat_map(line).collect()
}
