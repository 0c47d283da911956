//! Wake-ups and memory, as Linux counts them in /proc.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::table::row;
use crate::words::{AT_HOME, ENTER, PLAYING};

/// Lets the threads start, and the last keys be dealt with.
const SETTLING: Duration = Duration::from_millis(500);
const WATCHED: Duration = Duration::from_secs(5);

/// An hour's worth, at one a second.
const ANSWERS: usize = 3600;
const KIB_PER_MIB: f64 = 1024.0;

pub fn run() {
    let sandbox = Sandbox::new();
    row("wake-ups a second, still screen", wake_ups(&mut settled(&sandbox, "", AT_HOME)));

    // One more question than is answered keeps the round open.
    let flags = format!("--seed 42 --seconds 3600 --questions {}", ANSWERS + 1);
    let mut sprint = settled(&sandbox, &format!("math {flags}"), PLAYING);
    row("wake-ups a second, waiting round", wake_ups(&mut sprint));

    let before = resident_mib(&sprint);
    row("resident in a sprint", format!("{before:.2} MiB"));
    for answer in &sandbox.answer_key(&flags)[..ANSWERS] {
        sprint.exchange(answer, &format!("= {answer}"));
        sprint.send(ENTER);
    }
    sprint.wait_for(&format!(" {ANSWERS} "));
    sprint.listen(SETTLING);
    let growth = resident_mib(&sprint) - before;
    row(&format!("growth over {ANSWERS} answers"), format!("{growth:.2} MiB"));
}

fn settled(sandbox: &Sandbox, arguments: &str, words: &str) -> Pty {
    let mut pty = sandbox.spawn(arguments);
    pty.wait_for(words);
    pty.listen(SETTLING);
    pty
}

/// A number from the status file of the process or thread at `folder`.
fn status(folder: impl AsRef<Path>, field: &str) -> f64 {
    let text = fs::read_to_string(folder.as_ref().join("status")).unwrap();
    let value = text.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}

fn resident_mib(pty: &Pty) -> f64 {
    status(format!("/proc/{}", pty.process.id()), "VmRSS:") / KIB_PER_MIB
}

/// How often any of the threads has gone to sleep, and so has been woken.
fn sleeps(pty: &Pty) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", pty.process.id())).unwrap();
    threads.map(|thread| status(thread.unwrap().path(), "voluntary_ctxt_switches:")).sum()
}

fn wake_ups(pty: &mut Pty) -> String {
    let before = sleeps(pty);
    pty.listen(WATCHED);
    format!("{:.1}", (sleeps(pty) - before) / WATCHED.as_secs_f64())
}
