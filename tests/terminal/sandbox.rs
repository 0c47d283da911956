//! A scratch home folder, and commands that can see nothing else.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::pty::Pty;

pub const RECKON: &str = env!("CARGO_BIN_EXE_reckon");

pub struct Sandbox(TempDir);

impl Sandbox {
    /// Sprints start at once here, as the other games do.
    pub fn new() -> Self {
        Self::with_config("")
    }

    /// As [`Self::new`], with more `lines` that begin in `[ui]`.
    pub fn with_config(lines: &str) -> Self {
        let (sandbox, config) =
            (Self::untouched(), format!("[guess]\n[ui]\ncount_in = 0\n{lines}"));
        fs::write(sandbox.path("config.toml"), config).unwrap();
        sandbox
    }

    /// As a newcomer's home is.
    pub fn untouched() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_clear();
        command.env("HOME", self.0.path()).env("TERM", "xterm-256color");
        command
    }

    /// `reckon` with `arguments`, which are split at spaces.
    pub fn reckon(&self, arguments: &str) -> Command {
        let mut command = self.command(RECKON);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn spawn(&self, arguments: &str) -> Pty {
        Pty::spawn(&self.reckon(arguments))
    }

    /// What `reckon` prints with no terminal and no input.
    pub fn stdout(&self, arguments: &str) -> String {
        self.reply(arguments, "")
    }

    /// What `reckon` prints with no terminal, given `input`.
    pub fn reply(&self, arguments: &str, input: &str) -> String {
        let output = assert_cmd::Command::from_std(self.reckon(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The right answers to the sprint that `flags` give.
    pub fn answer_key(&self, flags: &str) -> Vec<String> {
        let sheet = self.stdout(&format!("sheet --answers {flags}"));
        let (_, key) = sheet.split_once("Answers").unwrap();
        key.lines().filter_map(last_word).collect()
    }
}

pub fn last_word(line: &str) -> Option<String> {
    line.split_whitespace().next_back().map(String::from)
}

/// The keys that hand in each of `answers`.
pub fn entered(answers: &[String]) -> String {
    answers.iter().map(|answer| format!("{answer}\r")).collect()
}
