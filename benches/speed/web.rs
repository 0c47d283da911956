//! A class of browsers on loopback, each answering once a second, with the host's screen on a
//! projector.

use std::sync::Barrier;
use std::time::{Duration, Instant};
use std::{fs, thread};

use itertools::Itertools;

use crate::page::{Link, Page};
use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::table::{millis, row};
use crate::usage::{Usage, resident_mib};

const RULES: &str = "[math]\nseed = 42\nseconds = 300\nquestions = 500";
const ANSWERS: u32 = 30;
const ANSWER_TIME: Duration = Duration::from_secs(1);
const KEY_TIME: Duration = Duration::from_millis(150);
/// A phone, a tablet and a laptop, in turn.
const WINDOWS: [(u16, u16); 3] = [(40, 22), (80, 41), (113, 28)];
const PROJECTOR: (u16, u16) = (160, 48);

fn listen_until(page: &mut Page, time: Instant) {
    while let Some(left) = time.checked_duration_since(Instant::now()) {
        assert!(page.listen(left));
    }
}

/// Gives how long each digit took to show, and the bytes a second that the page was sent.
fn play(page: &mut Page, answers: &[String], start: Instant) -> (Vec<Duration>, f64) {
    listen_until(page, start);
    let (bytes, mut delays) = (page.bytes, Vec::new());
    for (number, answer) in (1..=ANSWERS).zip(answers) {
        for typed in 1..=answer.len() {
            let (sent, shown) = (Instant::now(), format!("= {}▏", &answer[..typed]));
            page.press(&answer[typed - 1..typed]);
            page.wait_until(&shown, |page| page.text().contains(&shown));
            delays.push(sent.elapsed());
            listen_until(page, sent + KEY_TIME);
        }
        page.press("enter");
        listen_until(page, start + ANSWER_TIME * number);
    }
    (delays, (page.bytes - bytes) as f64 / start.elapsed().as_secs_f64())
}

fn link(host: &mut Pty) -> Link {
    host.wait_for("Plain HTTP");
    let text = host.text();
    let after = |word| text.split_once(word).unwrap().1.split_whitespace();
    Link::new(&format!("{}/#{}", after("Open ").next().unwrap(), after("PIN ").take(2).join("")))
}

fn measure(name: &str, browsers: usize, in_a_race: bool) {
    let sandbox = Sandbox::with_config(RULES);
    let answers = sandbox.answer_key("--questions 500");
    let start_at = if in_a_race { format!("--players {browsers}") } else { String::new() };
    let mut host = sandbox.spawn(&format!("host --web --listen 127.0.0.1:0 --watch {start_at}"));
    host.resize(PROJECTOR);
    let (link, all_in) = (link(&mut host), Barrier::new(browsers + 1));
    let pupil = |number: usize| {
        let mut page =
            Page::join(&link, &format!("Pupil {number}"), WINDOWS[number % WINDOWS.len()]);
        if !in_a_race {
            page.wait_for("Ladder").press("enter");
        }
        page.wait_for("3 × 10 × 2 = ");
        all_in.wait();
        play(&mut page, &answers, Instant::now() + ANSWER_TIME * number as u32 / browsers as u32)
    };
    thread::scope(|scope| {
        let pupils = (0..browsers).map(|number| scope.spawn(move || pupil(number))).collect_vec();
        let waiting = scope.spawn(|| all_in.wait());
        while !waiting.is_finished() {
            host.listen(KEY_TIME);
        }
        let usage = Usage::during(&mut host, |host| _ = host.listen(ANSWER_TIME * (ANSWERS - 1)));
        let files = fs::read_dir(format!("/proc/{}/fd", host.process.id())).unwrap().count();
        let memory = resident_mib(&host);
        let (delays, rates): (Vec<_>, Vec<_>) =
            pupils.into_iter().map(|it| it.join().unwrap()).unzip();
        let delays = delays.into_iter().flatten().sorted().collect_vec();
        let most = rates.into_iter().fold(0.0, f64::max);
        row(
            &format!("{name}: key to frame, 95th percentile"),
            millis(delays[delays.len() * 95 / 100]),
        );
        row(&format!("{name}: the busiest browser"), format!("{:.1} KB/s", most / 1e3));
        row(
            &format!("{name}: the host"),
            format!("{}, {memory:.1} MiB, {files} files", usage.cost()),
        );
    });
}

pub fn run() {
    measure("40 in a race", 40, true);
    measure("40 playing alone", 40, false);
    measure("64 in a race", 64, true);
}
