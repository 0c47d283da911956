//! What is heard, recorded from a PulseAudio server of its own that has no speaker.

use std::io::{BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::table::{median, millis, row};
use crate::words::{ENTER, PLAYING};

const ROUND: &str = "--seed 42 --questions 41";
/// Longer than a hit's tune.
const BETWEEN_HITS: Duration = Duration::from_millis(400);
/// A null sink takes this long to start recording with a short delay.
const SETTLING: Duration = Duration::from_millis(2500);
/// This many samples of 0 are a silence, and not a wave passing through.
const SILENCE: usize = 48;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Each sample, and when it arrived.
fn listen(mut recording: impl Read + Send + 'static) -> Receiver<(Instant, f32)> {
    let (sender, samples) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4];
        while recording.read_exact(&mut bytes).is_ok()
            && sender.send((Instant::now(), f32::from_le_bytes(bytes))).is_ok()
        {}
    });
    samples
}

pub fn run() {
    let sandbox = Sandbox::with_config("sound = true");
    let socket = sandbox.path("pulse").display().to_string();
    let server = format!("unix:{socket}");
    let start = |program: &str, arguments: &[&str]| {
        let mut command = sandbox.command(program);
        command.env("PATH", "/usr/bin").env("PULSE_SERVER", &server).args(arguments);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        let running = Running(child);
        thread::sleep(SETTLING);
        Some(running)
    };
    let sink = "-Lmodule-null-sink rate=48000 channels=1 format=float32le";
    let door = format!("-Lmodule-native-protocol-unix auth-anonymous=1 socket={socket}");
    let format = ["--format=float32le", "--rate=48000", "--channels=1", "--latency-msec=5"];
    let (Some(_server), Some(mut recorder)) =
        (start("pulseaudio", &["-n", "--exit-idle-time=-1", sink, &door]), start("parec", &format))
    else {
        return println!("Skipped: this needs pulseaudio and parec.");
    };
    let samples = listen(BufReader::new(recorder.0.stdout.take().unwrap()));

    let mut game =
        Pty::spawn(sandbox.reckon(&format!("math {ROUND}")).env("PULSE_SERVER", &server));
    game.wait_for(PLAYING);
    let (mut heard, mut delays) = (Vec::new(), Vec::new());
    for answer in sandbox.answer_key(ROUND) {
        game.send(answer);
        game.listen(BETWEEN_HITS);
        heard.extend(samples.try_iter().map(|(_, sample)| sample));
        let pressed = Instant::now();
        game.send(ENTER);
        for (at, sample) in &samples {
            heard.push(sample);
            if sample != 0.0 {
                delays.push(at.saturating_duration_since(pressed));
                break;
            }
        }
    }
    let loudest =
        |samples: &mut dyn Iterator<Item = f32>| samples.map(f32::abs).fold(0.0, f32::max);
    let is_silent = |samples: &[f32]| samples.iter().all(|&sample| sample == 0.0);
    let edges =
        heard.windows(SILENCE + 1).filter(|it| is_silent(&it[1..]) || is_silent(&it[..SILENCE]));
    let worst = millis(delays.iter().copied().max().unwrap());
    row("key to a hit's first sample", format!("{}, at worst {worst}", millis(median(delays))));
    row("loudest sample, of 1", format!("{:.2}", loudest(&mut heard.iter().copied())));
    row(
        "largest step into or out of silence",
        format!("{:.4}", loudest(&mut edges.map(|it| it[0] + it[SILENCE]))),
    );
}
