//! Wake-ups and memory.

use std::time::Duration;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered};
use crate::table::row;
use crate::usage::{Usage, resident_mib};
use crate::words::{AT_HOME, ENTER, ESC, FINISHED, PAUSED, PLAYING};

/// Lets the threads start, and any effect or verdict pass.
const SETTLING: Duration = Duration::from_millis(2200);
/// Lets a pause reach the autosave file.
const AUTOSAVING: Duration = Duration::from_secs(5);
const WATCHED: Duration = Duration::from_secs(4);

/// Enough to keep a fire burning.
const STREAK: usize = 12;
/// An hour's worth, at one a second.
const ANSWERS: usize = 3600;

pub fn run() {
    let sandbox = Sandbox::new();
    wake_row("title screen", &mut started(&sandbox, "", AT_HOME));
    let mut sprint = started(&sandbox, "math --seed 42", PLAYING);
    wake_row("waiting sprint", &mut sprint);
    sprint.send(entered(&sandbox.answer_key(&format!("--seed 42 --questions {STREAK}"))));
    wake_row("waiting sprint, with a fire", &mut sprint);
    sprint.exchange(ESC, PAUSED);
    sprint.listen(AUTOSAVING);
    wake_row("pause", &mut sprint);
    sprint.exchange("e", FINISHED);
    wake_row("results", &mut sprint);
    wake_row("waiting storm", &mut started(&sandbox, "storm --seed 42", PLAYING));
    memory_rows(&sandbox);
}

fn started(sandbox: &Sandbox, arguments: &str, words: &str) -> Pty {
    let mut pty = sandbox.spawn(arguments);
    pty.wait_for(words);
    pty
}

fn wake_row(name: &str, pty: &mut Pty) {
    pty.listen(SETTLING);
    let usage = Usage::during(pty, |pty| _ = pty.listen(WATCHED));
    row(&format!("wake-ups a second, {name}"), usage.wake_ups());
}

fn memory_rows(sandbox: &Sandbox) {
    // One more question than is answered keeps the round open.
    let flags = format!("--seed 43 --seconds 3600 --questions {}", ANSWERS + 1);
    let mut sprint = started(sandbox, &format!("math {flags}"), PLAYING);
    sprint.listen(SETTLING);
    let before = resident_mib(&sprint);
    row("resident in a sprint", format!("{before:.2} MiB"));
    for answer in &sandbox.answer_key(&flags)[..ANSWERS] {
        sprint.exchange(answer, &format!("= {answer}"));
        sprint.send(ENTER);
    }
    sprint.wait_for(&format!("Correct {ANSWERS}"));
    sprint.listen(SETTLING);
    let growth = resident_mib(&sprint) - before;
    row(&format!("growth over {ANSWERS} answers"), format!("{growth:.2} MiB"));
}
