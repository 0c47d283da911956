//! A class in one room on loopback, each pupil a process, with the host's board on a projector.

use std::io::Write;
use std::process::{Child, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::sandbox::Sandbox;
use crate::table::{median, millis, row};
use crate::usage::{Usage, resident_mib};

const GUESTS: usize = 40;
const SPRINT: &str = "--seed 42 --seconds 300 --questions 500";
const ANSWER_TIME: Duration = Duration::from_millis(333);
const ANSWERS: usize = 45;
/// The guest whose hits are timed starts this far ahead, so their lane is on every screen, with a
/// score that nothing else there can be taken for.
const HEAD_START: usize = 400;
const PROJECTOR: (u16, u16) = (160, 48);

fn answer(guest: &Child, answer: &str) {
    writeln!(guest.stdin.as_ref().unwrap(), "{answer}").unwrap();
}

pub fn run() {
    let sandbox = Sandbox::new();
    let answers = sandbox.answer_key(SPRINT);
    let mut host = sandbox
        .spawn(&format!("host --listen 127.0.0.1:0 --watch --players {GUESTS} math {SPRINT}"));
    host.resize(PROJECTOR);
    let join = format!("join {} --no-save --player Pupil", host.race_code());
    let mut onlooker = sandbox.spawn(&join);
    let plain = |_| {
        let mut guest = sandbox.reckon(&join);
        guest.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let mut guests = (1..GUESTS).map(plain).collect_vec();
    let (leader, crowd) = guests.split_first().unwrap();
    host.wait_for("Still racing");
    for line in answers[..HEAD_START].iter() {
        answer(leader, line);
    }
    onlooker.wait_for(&HEAD_START.to_string());

    let mut delays = Vec::new();
    let usage = thread::scope(|scope| {
        scope.spawn(|| {
            for (line, guest) in answers[..ANSWERS].iter().cartesian_product(crowd) {
                answer(guest, line);
                thread::sleep(ANSWER_TIME / crowd.len() as u32);
            }
        });
        Usage::during(&mut host, |host| {
            for (done, line) in answers.iter().enumerate().skip(HEAD_START).take(ANSWERS) {
                onlooker.listen(Duration::from_millis(5));
                let sent = Instant::now();
                answer(leader, line);
                onlooker.wait_for(&(done + 1).to_string());
                delays.push(sent.elapsed());
                host.listen(ANSWER_TIME.saturating_sub(sent.elapsed()));
            }
        })
    });
    row("a hit to another guest's screen, median", millis(median(delays.iter().copied())));
    row("a hit to another guest's screen, slowest", millis(*delays.iter().max().unwrap()));
    row("the host, with its board at 160×48", usage.cost());
    row("the host, resident", format!("{:.1} MiB", resident_mib(&host)));
    for guest in &mut guests {
        guest.kill().and_then(|()| guest.wait()).unwrap();
    }
}
