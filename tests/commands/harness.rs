//! Running the binary in a scratch home, with nothing of the real environment.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub const MIB: usize = 1 << 20;

/// Asks `3 * 10 * 2` and `8 - 8 * 4`, with no clock.
pub const SPRINT: &str = "math --seed 42 --questions 2";
pub const SPRINT_ANSWERS: &str = "60\n-24\n";

pub struct Home {
    root: TempDir,
    variables: Vec<(&'static str, String)>,
}

impl Home {
    pub fn new() -> Self {
        let home = Self { root: TempDir::new().unwrap(), variables: Vec::new() };
        fs::create_dir(home.path("")).unwrap();
        home
    }

    /// With `text` as `./config.toml`.
    pub fn with_config(text: &str) -> Self {
        let home = Self::new();
        home.write("config.toml", text);
        home
    }

    #[cfg(unix)]
    pub fn set_variable(&mut self, name: &'static str, value: String) {
        self.variables.push((name, value));
    }

    /// A path in the working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn user_config(&self) -> PathBuf {
        self.own_folder(".config").join("config.toml")
    }

    pub fn database(&self) -> PathBuf {
        self.own_folder(".local/share").join("history.db")
    }

    fn own_folder(&self, on_unix: &str) -> PathBuf {
        self.root.path().join(if cfg!(windows) { "" } else { on_unix }).join("reckon")
    }

    /// A relative `path` is in the working folder.
    pub fn write(&self, path: impl Into<PathBuf>, contents: impl AsRef<[u8]>) {
        let path = self.path("").join(path.into());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// `arguments` are split at spaces outside double quotes.
    pub fn command(&self, arguments: &str) -> Command {
        let words = arguments.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let mut command = self.program(env!("CARGO_BIN_EXE_reckon"));
        command.args(words);
        command
    }

    /// Any program, run in this home.
    pub fn program(&self, path: &str) -> Command {
        let mut command = Command::new(path);
        command.current_dir(self.path("")).env_clear();
        command.envs(["HOME", "USERPROFILE", "APPDATA"].map(|name| (name, self.root.path())));
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Runs to the end with `input`, whatever the exit status.
    pub fn attempt(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(arguments), input.as_ref())
    }

    /// Runs to the end under `ulimit LIMIT`. A write past `-f` fails, as it would on a full disk.
    #[cfg(unix)]
    pub fn attempt_within(&self, limit: &str, arguments: &str) -> Ran {
        let mut shell = self.program("/bin/sh");
        let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {arguments}");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_reckon")]);
        Ran::of(shell, b"")
    }

    #[track_caller]
    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let ran = self.attempt(arguments, input);
        assert_eq!(ran.status, Some(0), "reckon {arguments}: {}", ran.err);
        ran
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Ran {
        self.play(arguments, "")
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).out).unwrap()
    }

    /// The named columns of every saved game, newest first.
    #[track_caller]
    pub fn saved(&self, columns: &str) -> Value {
        rows(&self.json("history"), columns)
    }

    /// Asserts status 2, no results, and a message that holds `cause`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let ran = self.attempt(arguments, "");
        assert_eq!((ran.status, &*ran.out), (Some(2), ""), "reckon {arguments}: {}", ran.err);
        assert_has(&ran.err, cause);
    }

    /// The answers to the first `count` questions of `math FLAGS`, a line each.
    pub fn answer_key(&self, flags: &str, count: usize) -> String {
        let sheet = self.run(&format!("sheet {flags} --answers")).out;
        let key = sheet.split_once("\nAnswers\n\n").unwrap().1.lines().take(count);
        key.map(|line| line.rsplit(' ').next().unwrap().to_string() + "\n").collect()
    }

    pub fn start(&self, arguments: &str) -> Running {
        let errors = NamedTempFile::new_in(self.root.path()).unwrap();
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(File::create(&errors).unwrap()).spawn().unwrap();
        let (mut stdout, (sender, output)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = stdout.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Running { child, output, unread: Vec::new(), errors }
    }

    /// Holds a whole dialogue, typing what is in `«»` only once its prompt has come. Input stays
    /// open, so the game must end by itself.
    #[track_caller]
    pub fn converse(&self, arguments: &str, script: &str) {
        let mut game = self.start(arguments);
        let mut rest = script;
        while let Some((shown, after)) = rest.split_once('«') {
            let (typed, after) = after.split_once("»\n").unwrap();
            assert_eq!(game.read_until(shown.rsplit('\n').next().unwrap()), shown);
            game.send(typed);
            rest = after;
        }
        let ran = game.wait();
        assert_eq!((ran.status, &*ran.timeless()), (Some(0), rest));
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    fn of(command: Command, input: &[u8]) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status.code(), out, err }
    }

    /// The output, with each time such as `12.731 seconds` as `#.### seconds`.
    pub fn timeless(&self) -> String {
        let is_time = |word: &str| word.parse::<f64>().is_ok_and(|n| format!("{n:.3}") == word);
        let mask = |piece: &str| match piece.rsplit_once(' ') {
            Some((before, time)) if is_time(time) => format!("{before} #.###"),
            _ => piece.to_string(),
        };
        self.out.split(" seconds.").map(mask).join(" seconds.")
    }

    /// The arguments of the command that a game offers for playing it again.
    pub fn repeat_command(&self) -> &str {
        self.err.split_once(" again: reckon ").expect(&self.err).1.lines().next().unwrap()
    }
}

/// A game in progress. It is killed if a test leaves it running.
pub struct Running {
    pub child: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    errors: NamedTempFile,
}

impl Running {
    pub fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// False once the output is closed.
    #[track_caller]
    fn read_more(&mut self) -> bool {
        let chunk = self.output.recv_timeout(PATIENCE);
        let shown = String::from_utf8_lossy(&self.unread);
        assert_ne!(chunk, Err(RecvTimeoutError::Timeout), "stuck after {shown:?}");
        chunk.map(|chunk| self.unread.extend(chunk)).is_ok()
    }

    /// The output up to and including the next `text`.
    #[track_caller]
    pub fn read_until(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|w| w == text.as_bytes()) {
                return String::from_utf8(self.unread.drain(..at + text.len()).collect()).unwrap();
            }
            assert!(self.read_more(), "no {text:?} in {:?}", String::from_utf8_lossy(&self.unread));
        }
    }

    /// Waits for `text` to be on standard error.
    #[track_caller]
    pub fn await_note(&self, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !String::from_utf8_lossy(&fs::read(&self.errors).unwrap()).contains(text) {
            assert!(Instant::now() < deadline, "no note of {text:?}");
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for the end, with input still open, and gives the output not yet read.
    #[track_caller]
    pub fn wait(mut self) -> Ran {
        while self.read_more() {}
        Ran {
            status: self.child.wait().unwrap().code(),
            out: String::from_utf8_lossy(&self.unread).into(),
            err: fs::read_to_string(&self.errors).unwrap(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// The named fields of a JSON object, as an array.
pub fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object.get(name).expect(name).clone()).collect()
}

pub fn rows(objects: &Value, names: &str) -> Value {
    objects.as_array().unwrap().iter().map(|object| fields(object, names)).collect()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// A replay of a sprint that ends at `elapsed_ms` with every question right. As a ghost, it is the
/// way to be asked chosen questions.
pub fn replay_file(rules: Value, questions: &[&str], inputs: &[&str], elapsed_ms: u64) -> String {
    let result = json!({"ending": "completed", "score": questions.len(), "elapsed_ms": elapsed_ms});
    let recording = json!({
        "game": "math", "seed": "1", "mode": "seeded", "preset": null, "daily": null,
        "rules": rules, "own_words": false, "questions": questions, "inputs": inputs,
        "result": result,
    });
    let file = json!({
        "format": "reckon replay", "version": 1, "player": "Ada",
        "played_at": "2026-01-01T09:30:00+00:00", "recording": recording,
    });
    file.to_string()
}
