//! What a running program has used, as Linux counts it in /proc.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::pty::Pty;

const KIB_PER_MIB: f64 = 1024.0;
const NANOS_A_SECOND: f64 = 1e9;

/// A number from the status file of the process or thread at `folder`.
fn status(folder: impl AsRef<Path>, field: &str) -> f64 {
    let text = fs::read_to_string(folder.as_ref().join("status")).unwrap();
    let value = text.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn resident_mib(pty: &Pty) -> f64 {
    status(format!("/proc/{}", pty.process.id()), "VmRSS:") / KIB_PER_MIB
}

/// A thread that the terminal displaces has to be woken again, so both kinds count.
fn switches(thread: &Path) -> f64 {
    status(thread, "voluntary_ctxt_switches:") + status(thread, "nonvoluntary_ctxt_switches:")
}

fn seconds_run(thread: &Path) -> f64 {
    let text = fs::read_to_string(thread.join("schedstat")).unwrap();
    text.split(' ').next().unwrap().parse::<f64>().unwrap() / NANOS_A_SECOND
}

fn over_all_threads(pty: &Pty, figure: fn(&Path) -> f64) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", pty.process.id())).unwrap();
    threads.map(|thread| figure(&thread.unwrap().path())).sum()
}

/// What is used in each second.
pub struct Usage {
    bytes: f64,
    cores: f64,
    wake_ups: f64,
}

impl Usage {
    pub fn during(pty: &mut Pty, play: impl FnOnce(&mut Pty)) -> Self {
        let totals = |pty: &Pty| {
            let [run, switched] = [seconds_run, switches].map(|of| over_all_threads(pty, of));
            [pty.output.len() as f64, run, switched]
        };
        let (before, start) = (totals(pty), Instant::now());
        play(pty);
        let (after, time) = (totals(pty), start.elapsed().as_secs_f64());
        let [bytes, cores, wake_ups] = [0, 1, 2].map(|at| (after[at] - before[at]) / time);
        Self { bytes, cores, wake_ups }
    }

    pub fn cost(&self) -> String {
        format!("{:.1} KB/s, {:.1}% of a core", self.bytes / 1e3, self.cores * 1e2)
    }

    pub fn wake_ups(&self) -> String {
        format!("{:.1}", self.wake_ups)
    }
}
