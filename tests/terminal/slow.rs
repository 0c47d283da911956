//! A terminal that can't keep up.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::game::{Game, MATH, SEED, quit};
use crate::sandbox::Sandbox;
use crate::words::{ENTER, FINISHED};

const BYTES_A_SECOND: usize = 10_000;
/// One paint of a window this large keeps the program waiting for seconds.
const VAST: (u16, u16) = (500, 200);
const THINKING: Duration = Duration::from_millis(200);
/// How long the terminal stays slow after the last key. A busy machine is allowed half of it.
const BEHIND: Duration = Duration::from_secs(2);

#[test]
fn a_slow_terminal_loses_no_keys_and_no_time() {
    let game = Game { flags: "--questions 5", ..MATH };
    let (sandbox, launched) = (Sandbox::new(), Instant::now());
    let (answers, mut pty) = (game.solution(&sandbox, SEED), game.start(&sandbox, SEED));
    pty.resize(VAST);
    for answer in &answers {
        pty.sip(THINKING, BYTES_A_SECOND);
        pty.send(format!("{answer}{ENTER}"));
    }
    let typed_by = launched.elapsed();
    pty.sip(BEHIND, BYTES_A_SECOND);
    assert!(!pty.shows(FINISHED), "the terminal kept up");
    pty.wait_for(FINISHED);
    quit(&mut pty);

    assert_eq!(game.saved_answers(&sandbox), answers);
    let saved: Value = serde_json::from_str(&sandbox.stdout("history --json")).unwrap();
    let elapsed = Duration::from_millis(saved[0]["elapsed_ms"].as_u64().unwrap());
    assert!((5 * THINKING..typed_by + BEHIND / 2).contains(&elapsed), "{elapsed:?}");
}
