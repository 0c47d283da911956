//! What it costs while things move: a quick sprint, and a storm with a full sky.

use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::delay::{BACKSPACE, key_row};
use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered};
use crate::table::{median, row};
use crate::usage::Usage;
use crate::words::{ENTER, PLAYING};

/// Each with its value of `COLORTERM`.
const PALETTES: [(&str, &str); 2] = [("256 colours", ""), ("true colour", "truecolor")];

const SPRINT: &str = "--seed 42 --seconds 60 --questions 500";
/// Three a second, for long enough that the fire is at its height for most of it.
const ANSWER_TIME: Duration = Duration::from_millis(333);
const ANSWERS: usize = 45;
/// A burst is under way by then, and has most of its frames to come.
const INTO_EFFECT: Duration = Duration::from_millis(45);

/// Meteors come as fast as there is room for them, and a fall takes four seconds.
const STORM: &str = "storm --seed 42 --wave 21 --table 2-12 --set lives=9";
const FULL_SKY: usize = 5;
const WATCHED: Duration = Duration::from_secs(10);

pub fn run() {
    for (palette, colorterm) in PALETTES {
        let (sandbox, name) = (Sandbox::new(), |what| format!("{palette}: {what}"));
        let start = |arguments: &str| {
            let mut pty = Pty::spawn(sandbox.reckon(arguments).env("COLORTERM", colorterm));
            pty.wait_for(PLAYING);
            pty
        };
        let (answers, sprint) = (sandbox.answer_key(SPRINT), || start(&format!("math {SPRINT}")));
        row(&name("bytes for the costliest digit"), digit_bytes(&mut sprint()));
        let usage = Usage::during(&mut sprint(), |pty| {
            for answer in answers[..ANSWERS].iter() {
                type_in_time(pty, answer);
            }
        });
        row(&name("sprint, 3 answers a second"), usage.cost());
        let mut answers = answers.chunks(1);
        key_row(&name("key to paint, in a burst"), &sandbox, &mut sprint(), |pty| {
            pty.send(entered(answers.next().unwrap()));
            pty.listen(INTO_EFFECT);
        });

        let storm = || {
            let mut pty = start(STORM);
            pty.wait_until("a full sky", |pty| products(pty).len() == FULL_SKY);
            pty
        };
        let usage = Usage::during(&mut storm(), |pty| _ = pty.listen(WATCHED));
        row(&name("full sky, left to land"), usage.cost());
        let usage = Usage::during(&mut storm(), |pty| {
            while let Some(lowest) = products(pty).pop() {
                type_in_time(pty, &lowest);
            }
        });
        row(&name("full sky, 3 hits a second"), usage.cost());
        key_row(&name("key to paint, full sky"), &sandbox, &mut storm(), |_| ());
    }
}

/// Types `answer` and Enter, with the keys spread evenly over an answer's time.
fn type_in_time(pty: &mut Pty, answer: &str) {
    let (keys, start) = (format!("{answer}{ENTER}"), Instant::now());
    for (count, key) in (1..).zip(keys.bytes()) {
        pty.send([key]);
        pty.listen((ANSWER_TIME * count / keys.len() as u32).saturating_sub(start.elapsed()));
    }
}

/// The median for each digit leaves out the ticks of the clock.
fn digit_bytes(pty: &mut Pty) -> usize {
    const TRIES: usize = 5;
    const PAINTED: Duration = Duration::from_millis(30);
    let mut bytes = |digit: u8| {
        pty.listen(PAINTED);
        pty.send([digit]);
        let bytes = pty.listen(PAINTED);
        pty.send(BACKSPACE);
        bytes
    };
    (b'0'..=b'9').map(|digit| median([digit; TRIES].map(&mut bytes))).max().unwrap()
}

/// The answers to the products in the sky, from the top down.
fn products(pty: &Pty) -> Vec<String> {
    let number = |word: &str| word.parse::<u32>().ok();
    let product = |(a, sign, b)| (sign == "×").then_some((number(a)? * number(b)?).to_string());
    pty.text().split_whitespace().tuple_windows().filter_map(product).collect()
}
