//! A program on a pseudo-terminal, and the screen that it draws there.

use std::io::{ErrorKind, Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{FileDescriptor, POLLIN, POLLOUT, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failure waits this long, so it can allow for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(60);
/// How often to look at what no output announces, such as an exit.
const GLANCE: Duration = Duration::from_millis(10);
const READ_BYTES: usize = 4096;

/// Columns and rows.
pub type Size = (u16, u16);
pub const USUAL_SIZE: Size = (80, 24);

/// What a full-screen program changes, and must put back.
#[derive(Debug, PartialEq)]
pub struct Modes {
    termios: String,
    pub alternate_screen: bool,
    pub hidden_cursor: bool,
    pub bracketed_paste: bool,
}

/// Killed when dropped, so that a failure leaves nothing running.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id().try_into().unwrap()).unwrap(), signal).unwrap();
    }

    /// The exit status. Dying of a signal is a failure.
    pub fn wait(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                assert_eq!(status.signal(), None, "the program was killed");
                return status.exit_code();
            }
            assert!(Instant::now() < deadline, "the program is still running");
            thread::sleep(GLANCE);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

/// Output is read only during a call, so there is no thread to race with or to skew a timing.
pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    /// portable-pty's own reader can't time out, and its writer types a line when dropped.
    line: FileDescriptor,
    parser: vt100::Parser,
    first_termios: String,
    has_ended: bool,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// When the last of them arrived.
    pub heard_at: Instant,
    pub process: Process,
}

fn pty_size((cols, rows): Size) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

fn termios(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

impl Pty {
    /// Runs `command` as the leader of a new session, with only the variables that it names.
    pub fn spawn(command: &Command) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        for (name, value) in command.get_envs() {
            builder.env(name, value.unwrap());
        }

        let pair = native_pty_system().openpty(pty_size(USUAL_SIZE)).unwrap();
        let mut line = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
        line.set_non_blocking(true).unwrap();
        Self {
            first_termios: termios(&*pair.master),
            process: Process(pair.slave.spawn_command(builder).unwrap()),
            master: pair.master,
            line,
            parser: vt100::Parser::new(cells(USUAL_SIZE.1), cells(USUAL_SIZE.0), 0),
            has_ended: false,
            output: Vec::new(),
            heard_at: Instant::now(),
        }
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    pub fn modes(&self) -> Modes {
        let screen = self.parser.screen();
        Modes {
            termios: termios(&*self.master),
            alternate_screen: screen.alternate_screen(),
            hidden_cursor: screen.hide_cursor(),
            bracketed_paste: screen.bracketed_paste(),
        }
    }

    /// The modes before the program ran.
    pub fn first_modes(&self) -> Modes {
        Modes {
            termios: self.first_termios.clone(),
            alternate_screen: false,
            hidden_cursor: false,
            bracketed_paste: false,
        }
    }

    /// Types as fast as the program takes it, reading meanwhile so that neither side blocks.
    #[track_caller]
    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        let (mut keys, deadline) = (keys.as_ref(), Instant::now() + PATIENCE);
        while !keys.is_empty() {
            match self.line.write(keys) {
                Ok(written) => keys = &keys[written..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.read(POLLOUT),
                Err(error) => panic!("can't type: {error}\n{}", self.text()),
            }
            assert!(Instant::now() < deadline, "the program stopped reading\n{}", self.text());
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.master.resize(pty_size(size)).unwrap();
        self.parser.set_size(cells(size.1), cells(size.0));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            let can_come = !self.has_ended && Instant::now() < deadline;
            assert!(can_come, "waited in vain for {what}\n{}", self.text());
            self.read(0);
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(&format!("{words:?}"), |pty| pty.shows(words));
    }

    /// The code in a host's lobby.
    pub fn race_code(&mut self) -> String {
        // The address is painted after the code.
        self.wait_until("a lobby", |pty| pty.shows("reckon join") && pty.shows("Listening on"));
        let text = self.text();
        text.split_once("reckon join").unwrap().1.split_whitespace().next().unwrap().into()
    }

    /// Types `keys`, and waits for `words` to be on the screen.
    #[track_caller]
    pub fn exchange(&mut self, keys: impl AsRef<[u8]>, words: &str) {
        self.send(keys);
        self.wait_for(words);
    }

    /// Lets `time` pass, and counts the bytes that came.
    pub fn listen(&mut self, time: Duration) -> usize {
        let (before, deadline) = (self.output.len(), Instant::now() + time);
        while !self.has_ended && Instant::now() < deadline {
            self.read(0);
        }
        self.output.len() - before
    }

    /// Lets `time` pass as a terminal that takes only so many bytes a second.
    pub fn sip(&mut self, time: Duration, bytes_a_second: usize) {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline {
            self.take((bytes_a_second as f64 * GLANCE.as_secs_f64()) as usize);
            thread::sleep(GLANCE);
        }
    }

    /// Reads all that the program has left to write, and gives its exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        self.wait_until("the program to end", |pty| pty.has_ended);
        self.process.wait()
    }

    /// Closes the terminal, as closing its window would.
    pub fn close(self) -> Process {
        self.process
    }

    /// Takes in any output that comes within a glance. Stops early for the poll events in `or`.
    fn read(&mut self, or: i16) {
        let fd = self.master.as_raw_fd().unwrap();
        // An interrupted poll is only a shorter glance.
        let _ = poll(&mut [pollfd { fd, events: POLLIN | or, revents: 0 }], Some(GLANCE));
        self.take(READ_BYTES);
    }

    /// Takes in up to `most` bytes of the output that has come.
    fn take(&mut self, most: usize) {
        let mut bytes = [0; READ_BYTES];
        match self.line.read(&mut bytes[..most]) {
            Ok(count @ 1..) => {
                self.heard_at = Instant::now();
                self.output.extend(&bytes[..count]);
                self.parser.process(&bytes[..count]);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            // Linux reports the end as an error, and macOS as no bytes.
            _ => self.has_ended = true,
        }
    }
}
