//! How long a teacher's largest lists take to read.

use std::fs;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::sandbox::Sandbox;
use crate::table::{median, millis, row};

const RUNS: usize = 5;

pub fn run() {
    for pupils in [500, 5000] {
        let list = format!("First name,Last name\n{}", "Sam,Lee\n".repeat(pupils));
        row(
            &format!("import {pupils} equal names"),
            millis(time("players import list.csv", &list)),
        );
    }
    let mut rows = (1..=2000).map(|half| format!("Half of {},{half},{},A", 2 * half, half + 1));
    let quiz = format!("Question,A,B,Answer\n{}", rows.join("\n"));
    row("worksheet from a quiz of 2000 questions", millis(time("sheet --list list.csv", &quiz)));
}

/// The median time of `command`, each time in a new home that has `list`.
fn time(command: &str, list: &str) -> Duration {
    median((0..RUNS).map(|_| {
        let sandbox = Sandbox::new();
        fs::write(sandbox.path("list.csv"), list).unwrap();
        let start = Instant::now();
        assert!(sandbox.reckon(command).output().unwrap().status.success());
        start.elapsed()
    }))
}
